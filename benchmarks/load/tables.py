"""How long a large group waits for each page of its scores, and whether anyone else does."""

import itertools
import random
import statistics
import time
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial
from typing import Any

from sqlalchemy import insert

from benchmarks.load import harness
from benchmarks.load.harness import bot_process, milliseconds, print_table, reply_time, settle
from bot.games.daily_game import WORDLE
from bot.store.db.database import Database
from bot.store.people import Person
from bot.store.results.scores import Score
from bot.store.upkeep.migrate import upgrade

GROUP = -1
PAGES = (
    "/today",
    "/today yesterday",
    "/leaderboard",
    "/leaderboard last month",
    "/leaderboard last year",
    "/leaderboard all time",
    "/year last year",
    "/stats",
)
SAMPLES = 9


def report(members: int, days: int) -> None:
    with bot_process() as bot:
        _stock(bot.database_url, members, days)
        bot.start()
        people = [bot.telegram.person(f"Player {n}", n) for n in range(1, members + 1)]
        group = bot.telegram.group(people[0], bot=None, chat_id=GROUP)
        # They take turns, so that none meets the limit on one person's messages.
        askers = itertools.cycle([person.within(group) for person in people])
        admin = people[0].within(group)
        rows = [[f"`{page}`", _time(bot, askers, page, SAMPLES)] for page in PAGES]
        rows.append(["`/export`", _time(bot, itertools.repeat(admin), "/export", 1)])
        title = f"A group of {members} members, who have all played for {days:,} days. Medians."
        print_table(title, ["Page", "Reply"], rows)

        loads: dict[str, Callable[[], object]] = {
            "alone": lambda: None,
            "beside all time": lambda: next(askers).sends("/leaderboard all time"),
            "beside a year's card": lambda: next(askers).sends("/year last year"),
            "beside an export": lambda: admin.sends("/export"),
        }
        _time_stranger(bot, loads["alone"])  # fills the cache
        waits = {name: _time_stranger(bot, load) for name, load in loads.items()}
        rows = [[name, milliseconds(t), f"{t / waits['alone']:.1f}"] for name, t in waits.items()]
        print_table("A stranger's cached row.", ["", "Reply", "Ratio"], rows)


def _time(bot: Any, askers: Any, text: str, samples: int) -> str:
    times = []
    for asker in itertools.islice(askers, samples):
        times.append(reply_time(asker, partial(asker.sends, text)))
        settle(bot)
    return milliseconds(statistics.median(times))


def _time_stranger(bot: Any, load: Callable[[], object]) -> float:
    times = []
    for text in harness.first_rows(SAMPLES):
        load()
        time.sleep(0.03)
        stranger = bot.telegram.person()
        times.append(reply_time(stranger, partial(stranger.sends, text)))
        settle(bot)
    return statistics.median(times)


def _stock(url: str, members: int, days: int) -> None:
    """Everyone wins every day, which makes the longest streaks."""
    chance, now = random.Random(0), datetime.now(UTC)
    today, ids = WORDLE.puzzle_on(now.date()), range(1, members + 1)
    people = [{"id": n, "name": f"Player {n}", "seen_at": now, "version": 1} for n in ids]
    alike = {"chat_id": GROUP, "hard": False, "helped": False, "shared_at": now}
    scores = [
        alike | {"puzzle": puzzle, "person_id": person, "guesses": chance.randint(2, 6)}
        for puzzle in range(today - days + 1, today + 1)
        for person in ids
    ]
    with Database(url) as database:
        upgrade(database)
        with database.transaction() as connection:
            connection.execute(insert(Person), people)
            connection.execute(insert(Score), scores)
