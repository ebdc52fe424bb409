"""From the fetch to the alert, in the real process."""

import re
from datetime import UTC, datetime

from tests.cli.hosting.test_history_sources import web  # noqa: F401 (a fixture)
from tests.standin.people import Telegram
from tests.standin.process import BotProcess, eventually


def test_a_fetched_word_gives_a_group_clues_and_shows_nowhere_else(web, database_url):  # noqa: F811
    sources = {"history_list_url": f"{web.url}/list", "history_nyt_url": f"{web.url}/nyt"}
    with (
        Telegram() as telegram,
        BotProcess(telegram, database_url, fetch_history="on", log_level="debug", **sources) as bot,
    ):
        eventually(lambda: "/list" in web.asked)
        ann, bob = telegram.person("Ann"), telegram.person("Bob")
        group = telegram.group(ann, bob)
        ann.within(group).says(f"/timezone UTC{12 - datetime.now(UTC).hour:+}")  # far from midnight
        for each in (ann, bob):
            each.within(group).says("/hint")
        telegram.settle()
        assert sum("Anyone can tap" in post.text for post in group.standing) == 1
        assert "It starts with S." in ann.within(group).presses("First letter").toast
        heard = bob.within(group).presses("Reveal the answer")
        assert (heard.alert, heard.posts) == (True, [])
        assert "The answer is SLATE." in heard.toast
        public = " ".join(post.text for post in group.posts)
        assert not re.search(r"\bslate\b", f"{public} {bot.log} {bot.get('/metrics').text}".lower())
