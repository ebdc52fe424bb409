import contextlib
import os
import signal
from datetime import UTC, datetime, time, timedelta

import httpx
import pytest
from sqlalchemy import update

from bot.games.daily_game import WORDLE
from bot.store.db.database import Database
from bot.store.groups import Group
from tests.process.traffic import (
    SCRIPT,
    boards_shown,
    expected_boards,
    sends_step,
    without_repeats,
)
from tests.standin.people import Telegram
from tests.standin.process import BotProcess, eventually, free_port
from tests.standin.server import HANG
from tests.standin.webhooks import forwarding

WEBHOOK = {"webhook_url": "https://bot.example.org/telegram", "webhook_secret": "a-long_secret"}


@contextlib.contextmanager
def instances(count, database_url):
    """Started in turn, so the first one leads."""
    ports = [free_port() for _ in range(count)]
    with Telegram() as telegram, contextlib.ExitStack() as stack:
        bots = []
        for port in ports:
            bot = BotProcess(telegram, database_url, webhook_port=port, **WEBHOOK)
            bots.append(stack.enter_context(bot))
            telegram.wait_for(lambda: telegram.webhook)
        with forwarding(telegram, *ports):
            yield telegram, *bots


def send_steps(people, steps):
    for person in people:
        for step in steps:
            sends_step(person, step)


def test_a_conversation_by_webhook(database_url):
    with instances(1, database_url) as (telegram, bot):
        assert telegram.webhook["url"] == WEBHOOK["webhook_url"]
        ann = telegram.person()
        assert "Try " in ann.says("learn .g.y.").text
        assert "LEARN" not in ann.presses("Undo").text

        address = f"http://127.0.0.1:{bot.environment['WORDLER_WEBHOOK_PORT']}"
        with httpx.Client(base_url=address, trust_env=False) as stranger:
            assert stranger.post("/telegram", json={"update_id": 1}).status_code == 403
            assert stranger.get("/metrics").status_code == 405
        assert "getUpdates" not in {call.method for call in telegram.calls}
        assert bot.stop() == 0 or os.name != "posix"
        assert WEBHOOK["webhook_secret"] not in bot.log


def test_two_instances_keep_each_chat_in_order_and_take_over_from_the_dead(postgres_url):
    with instances(2, postgres_url) as (telegram, first, second):
        people = [telegram.person() for _ in range(20)]
        send_steps(people, SCRIPT)
        telegram.settle()
        assert [boards_shown(person) for person in people] == [expected_boards()] * len(people)
        for bot in (first, second):
            assert bot.metric('wordler_updates_total{outcome="accepted"}') == 10 * len(SCRIPT)

        people = [telegram.person() for _ in range(20)]
        send_steps(people, SCRIPT)
        telegram.wait_for(lambda: people[5].room.posts)
        first.kill()
        telegram.settle()
        for person in people:
            assert without_repeats(boards_shown(person)) == expected_boards()
            assert len(boards_shown(person)) <= len(SCRIPT) + 1


@pytest.mark.slow
def test_a_chat_that_a_frozen_instance_holds_is_taken_over(postgres_url):
    with instances(1, postgres_url) as (telegram, first):
        ann = telegram.person()
        with telegram.failing(HANG, "getFile", times=1) as fault:
            ann.sends(photo=[telegram.keep_file(b"no picture") | {"width": 1, "height": 1}])
            send_steps([ann], SCRIPT)
            telegram.wait_for(lambda: fault.hits and not telegram.updates)
            os.kill(first.pid, signal.SIGSTOP)
            with BotProcess(telegram, postgres_url, webhook_port=free_port(), **WEBHOOK):
                telegram.settle()
                replies = len(ann.room.posts)
                os.kill(first.pid, signal.SIGCONT)
                assert first.stop() == 0
                telegram.settle()
        assert boards_shown(ann) == expected_boards()
        assert len(ann.room.posts) == replies


def test_a_recap_goes_out_once_from_two_instances(postgres_url):
    def make_recap_due(group_id, now):
        due = {"zone": "UTC", "recap_time": time(0), "next_recap_at": now - timedelta(seconds=1)}
        with Database(postgres_url) as database, database.transaction() as connection:
            connection.execute(update(Group).where(Group.id == group_id).values(due))

    with instances(2, postgres_url) as (telegram, first, second):
        now = datetime.now(UTC)
        ann = telegram.person("Ann")
        group = telegram.group(ann, bot="administrator")
        yesterday = WORDLE.puzzle_on(now.date()) - 1
        ann.within(group).says(f"Wordle {yesterday:,} 2/6\n\n⬛🟩⬛🟨⬛\n🟩🟩🟩🟩🟩")
        before = len(group.posts)
        make_recap_due(group.id, now)

        # An instance looks for recaps as soon as it leads, so have each of them lead in turn.
        for leader, successor in ((first, second), (second, first)):
            registered = sum(call.method == "setWebhook" for call in telegram.calls)
            leader.restart()
            eventually(
                lambda n=registered: sum(c.method == "setWebhook" for c in telegram.calls) > n
            )
            telegram.wait_for(lambda: len(group.posts) > before)
            successor.wait_until_idle()
        [recap] = group.posts[before:]
        assert "Ann" in recap.text
