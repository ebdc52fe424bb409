import os
import random
import signal
import sys
from pathlib import Path

import pytest

from bot.telegram.incoming.crashes import MOST_TRIES
from tests.process.traffic import (
    SCRIPT,
    boards_shown,
    expected_boards,
    sends_step,
    without_repeats,
)
from tests.standin.people import Telegram
from tests.standin.process import BotProcess, eventually
from tests.standin.server import HANG

needs_signals = pytest.mark.skipif(os.name != "posix", reason="Windows has no SIGTERM to catch")


@pytest.mark.parametrize(
    ("boards", "kills"), [(20, 2), pytest.param(120, 12, marks=pytest.mark.slow)]
)
def test_every_board_stays_whole_through_kills(telegram, bot, boards, kills):
    chance = random.Random(kills)
    people = [telegram.person() for _ in range(boards)]
    traffic = [(person, step) for step in SCRIPT for person in people]
    for burst in range(kills):
        size = len(traffic) // kills
        moment = len(telegram.calls) + chance.randrange(1, size // 2)
        for person, step in traffic[burst * size : (burst + 1) * size]:
            sends_step(person, step)
        telegram.wait_for(lambda moment=moment: len(telegram.calls) >= moment)
        bot.kill()
        bot.start()
    telegram.settle()

    for person in people:
        assert without_repeats(boards_shown(person)) == expected_boards()
        assert len(boards_shown(person)) <= len(SCRIPT) + kills


@needs_signals
def test_sigterm_finishes_what_was_accepted_and_repeats_nothing(telegram, bot):
    people = [telegram.person() for _ in range(5)]
    with telegram.failing(HANG, "sendMessage"):
        for step in SCRIPT:
            for person in people:
                sends_step(person, step)
        telegram.wait_for(lambda: not telegram.updates)
        eventually(lambda: bot.health()["inbox"] == 0)
        stops = bot.log.count("Stopping")
        bot.terminate()
        eventually(lambda: bot.log.count("Stopping") > stops)
    assert bot.wait() == 0
    assert [boards_shown(person) for person in people] == [expected_boards()] * len(people)

    bot.start()
    assert "DURST" in people[0].says("/next").text
    assert boards_shown(people[1]) == expected_boards()


@needs_signals
@pytest.mark.slow
def test_sigterm_does_not_wait_for_ever_for_telegram(telegram, bot, ann):
    with telegram.failing(HANG, "sendMessage") as fault:
        sends_step(ann, "LEARN")
        telegram.wait_for(lambda: fault.hits)
        assert bot.stop() == 0
    bot.start()
    telegram.settle()
    assert boards_shown(ann) == [("LEARN",)]


WITH_A_STUCK_THREAD = """
import threading
from bot.cli.main import run
from bot.telegram import startup

startup.EXIT_SECONDS = 0.5
threading.Thread(target=threading.Event().wait).start()
run(["serve"])
"""


@needs_signals
@pytest.mark.slow
def test_sigterm_ends_the_process_even_if_a_thread_is_stuck(home):
    url, command = f"sqlite:///{home / 'bot.db'}", (sys.executable, "-c", WITH_A_STUCK_THREAD)
    with Telegram() as telegram, BotProcess(telegram, url, command=command) as bot:
        assert bot.stop() == 0


WITH_FATAL_WORDS = """
import asyncio, os, sys
from bot.chat.conversation import Conversation
from bot.cli.main import run
from bot.telegram import watchdog

watchdog.KILL_SECONDS, watchdog.FROZEN_SECONDS = 0.5, int(sys.argv[1])
respond = Conversation.respond

async def respond_or_die(self, event, *rest):
    if event.text == "die":
        await asyncio.sleep(0.2)
        os._exit(1)
    if event.text == "freeze":
        print("Freezing", flush=True)
        sum(range(10**15))  # Holds the interpreter, and lets no signal handler run.
    await asyncio.sleep(0.5)  # So it is under way at the death.
    return await respond(self, event, *rest)

Conversation.respond = respond_or_die
run(["serve"])
"""


def fatal_bot(telegram, url, frozen_seconds=60):
    command = sys.executable, "-c", WITH_FATAL_WORDS, str(frozen_seconds)
    return BotProcess(telegram, url, command=command)


@pytest.mark.slow
def test_a_fatal_update_is_set_aside_and_those_beside_it_are_not(database_url):
    with Telegram() as telegram, fatal_bot(telegram, database_url) as bot:
        ann, bob = telegram.person(), telegram.person()
        with telegram.changed:
            ann.sends("die")
            sends_step(bob, "LEARN")
            sends_step(ann, "LEARN")
        for _ in range(1 + MOST_TRIES):
            assert bot.wait() == 1
            bot.launch()
        telegram.settle()
        assert ann.room.posts[0].text.startswith("Sorry")
        assert boards_shown(ann) == boards_shown(bob) == [("LEARN",)]


def is_alive(pid):
    try:
        return ") Z" not in Path(f"/proc/{pid}/stat").read_text()
    except OSError:
        return False


@pytest.mark.skipif(sys.platform != "linux", reason="finds its children in /proc")
@pytest.mark.slow
@pytest.mark.parametrize("sigterm", [True, False])
def test_a_frozen_bot_is_ended_and_leaves_no_process(home, sigterm):
    url = f"sqlite:///{home / 'bot.db'}"
    with Telegram() as telegram, fatal_bot(telegram, url, 600 if sigterm else 4) as bot:
        children = Path(f"/proc/{bot.pid}/task/{bot.pid}/children").read_text().split()
        telegram.person().sends("freeze")
        eventually(lambda: "Freezing" in bot.log)
        assert (bot.stop() if sigterm else bot.wait()) == -signal.SIGKILL
        assert "in respond_or_die" in bot.log
        assert children
        eventually(lambda: not any(map(is_alive, children)))
