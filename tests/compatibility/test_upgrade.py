"""The real process takes over from release d1275a0, which stopped with work in both queues.

record.py shows what each chat had said by then. The clock is set back to that moment, since
boards, challenges and unsent replies all expire.
"""

import contextlib
import itertools
import json
import re
import shutil
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.games.variant import Variant
from bot.pictures import board_picture
from solver import Row
from tests.cli.shell import wordler
from tests.databases import POSTGRES_URL, postgres_database
from tests.standin.chats import BOT
from tests.standin.people import Telegram
from tests.standin.process import WORDLER, BotProcess

pytestmark = pytest.mark.database

RELEASED = json.loads(Path(__file__).with_name("d1275a0.json").read_text(encoding="utf-8"))
THEN = RELEASED["time"]
SET_CLOCK = f"import time_machine; time_machine.travel({THEN}).start()"
SERVE = (sys.executable, "-c", f"{SET_CLOCK}; {WORDLER[-1]}", "serve")


@pytest.fixture(scope="module")
def released_url(tmp_path_factory):
    file = shutil.copy(Path(__file__).with_name("d1275a0.db"), tmp_path_factory.mktemp("released"))
    with postgres_database() if POSTGRES_URL else contextlib.nullcontext() as url:
        if url:
            with pytest.MonkeyPatch.context() as patch:
                patch.setenv("WORDLER_DATABASE_URL", url)
                assert wordler(["restore", file]).status == 0
        yield url or f"sqlite:///{file}"


def restore_chats(telegram):
    """People and groups by name, with the messages that they already had."""
    chats = RELEASED["chats"] | {"supergroup": {"id": -2000, "posts": []}}
    found = {name: telegram.person(name, c["id"]) for name, c in chats.items() if c["id"] > 0}
    admin = found["Admin"]
    for name, chat in chats.items():
        if chat["id"] < 0:
            group = telegram.group(admin, found["Exporter"], bot=None, chat_id=chat["id"])
            group.chat.members[BOT["id"]] = "administrator"
            found[name] = admin.within(group)
        for by_bot, keyboard, link in chat["posts"]:
            author = BOT if by_bot else found[name].user
            found[name].room.chat.add(author, THEN, text=link or "earlier", keyboard=keyboard)
    return found


@pytest.fixture(scope="module")
def world(released_url):
    with Telegram() as telegram:
        started = time.monotonic()
        telegram.now = lambda: THEN + time.monotonic() - started
        telegram.update_ids = itertools.count(900_000)
        telegram.answers["77"] = None
        telegram.files["board"] = board_picture([Row("learn", ".g.y.")], Variant())
        chats = restore_chats(telegram)
        with BotProcess(telegram, released_url, command=SERVE) as bot:
            telegram.settle()
            caught_up = {name: list(each.room.chat.changes) for name, each in chats.items()}
            yield SimpleNamespace(bot=bot, chats=chats, caught_up=caught_up)


def test_nothing_waiting_is_set_aside_or_dropped(world):
    for kind in ("handling", "dropped_reply"):
        assert world.bot.metric(f'wordler_errors_total{{kind="{kind}"}}') == 0


@pytest.mark.parametrize(
    ("chat", "expected"),
    [("Writer", "LEARN"), ("Editor", "CRANE"), ("recap", "Exporter"), ("joined", "/")],
)
def test_a_waiting_event_is_answered(world, chat, expected):
    assert expected in world.caught_up[chat][0].text


def test_a_waiting_picture_is_fetched(world):
    assert "getFile" in {call.method for call in world.bot.telegram.calls}
    assert world.caught_up["Photographer"]


def test_a_waiting_press_is_carried_out(world):
    assert world.bot.telegram.answers["77"] is not None
    assert "LEARN" not in world.chats["Presser"].says("/next").text


def test_a_waiting_upgrade_moves_the_scores(world):
    assert "Exporter" in world.chats["supergroup"].says("/today").text


def test_waiting_replies_are_sent_in_order(world):
    edited, text, picture, document, _ = posts = world.caught_up["Receiver"]
    assert [post.text for post in posts] == ["edited", "text", "picture", "document", "no reaction"]
    assert (edited.id, text.reply_to.id, list(text.buttons)) == (2, 1, ["A", "B", "C"])
    assert (picture.upload, document.upload) == (b"\x89PNG", b"{}")
    earlier = world.chats["Receiver"].room.chat.posts
    assert (earlier[1].reaction, earlier[3].deleted) == ("👍", True)


def press(person, action):
    """Presses the newest button of that action that the release left in the chat."""
    for post in reversed(person.room.posts):
        for button in post.buttons.values():
            if (data := button.get("callback_data", "")).partition(":")[0] == action:
                return person.presses(on=post, data=data)
    raise AssertionError(f"there is no {action} button")


@pytest.mark.parametrize(
    ("chat", "action", "expected"),
    [
        ("Reader", "more", "LEARN"),
        ("Winner", "won", "🟩🟩🟩🟩🟩"),
        ("Reviewer", "review", "BERET"),
        ("Mistyper", "fix", "⬛🟩⬛🟨⬛ LEARN"),
        ("Player", "giveup", "CRANE"),
        ("Tuner", "set", "Hard mode"),
    ],
)
def test_a_button_already_sent_works(world, chat, action, expected):
    assert expected in press(world.chats[chat], action).text


def test_an_undo_button_already_sent_works(world):
    person = world.chats["Undoer"]
    assert press(person, "undo").posts
    assert "LEARN" not in person.says("/next").text


def test_a_challenge_link_already_sent_works(world):
    link = world.chats["Setter"].room.posts[-1].text
    friend = world.bot.telegram.person("Friend")
    assert "Setter" in friend.says(f"/start {link.partition('?start=')[2]}").text
    assert "🟩🟩🟩🟩🟩 FJORD" in friend.says("fjord").text


def test_every_kind_of_button_works_or_says_that_it_is_old(world):
    person = world.bot.telegram.person("Stranger")
    for data in {data.partition(":")[0]: data for data in RELEASED["buttons"]}.values():
        [post] = person.says("/id").posts
        heard = person.presses(on=post, data=data)
        assert heard.posts or heard.toast, data
    assert world.bot.metric('wordler_errors_total{kind="handling"}') == 0


def test_an_export_holds_what_was_stored(world):
    [export] = world.chats["Exporter"].says("/export").posts
    kept = {name for name, rows in json.loads(export.upload).items() if rows}
    assert {"people", "boards", "games", "challenges", "scores", "skills"} <= kept


def test_no_metric_is_gone(world):
    series = re.findall(r"^(wordler_\S+) ", world.bot.get("/metrics").text, re.MULTILINE)
    assert set(RELEASED["metrics"]) <= {re.sub(r'le="[^"]*"', "le", each) for each in series}
