"""Whether a big database slows replies, and whether memory stays flat."""

import contextlib
import random
import statistics
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from typing import Any

from sqlalchemy.orm import Session

from benchmarks.load import harness
from benchmarks.load.harness import bot_process, milliseconds, print_table, reply_time, settle
from bot.games.daily_game import WORDLE
from bot.games.turns import Turn
from bot.store.base import Base
from bot.store.boards import Board
from bot.store.db.database import Database
from bot.store.games import Game
from bot.store.groups import Group
from bot.store.people import Person
from bot.store.results.scores import Score
from bot.store.upkeep.migrate import upgrade
from solver import score
from words import classic_answers

GROUP_SIZE = 10
BOARDS, SCORES = 5, 4
"""For each person, who also has one game: ten rows besides their own."""
SAMPLES = 100
CHUNK = 1000


def report(people: int) -> None:
    """The two bots take turns, so that whatever else the machine does falls on both."""
    chance = random.Random(0)
    times: dict[tuple[str, int], list[float]] = defaultdict(list)
    sizes = (people // 10, people)
    with _stocked_bot(sizes[0]) as small, _stocked_bot(sizes[1]) as large:
        for text in harness.first_rows(SAMPLES):
            for size, bot in zip(sizes, (small, large), strict=True):
                person, member = _stored_person(bot.telegram, chance.randrange(size))
                asks = [("a row", person, text), ("/stats", person, "/stats")]
                for kind, who, words in [*asks, ("/leaderboard", member, "/leaderboard")]:
                    times[kind, size].append(reply_time(who, partial(who.sends, words)))
                    bot.wait_until_idle()
        settle(small)
        settle(large)
    rows = []
    for kind in ("a row", "/stats", "/leaderboard"):
        few, many = (statistics.median(times[kind, size]) for size in sizes)
        rows.append([kind, milliseconds(few), milliseconds(many), f"{many / few:.2f}"])
    headings = ["Reply to", *(f"{size:,} people" for size in sizes), "Ratio"]
    print_table("Median reply times, with ten rows stored for each person.", headings, rows)


def report_memory(people: int, updates: int) -> None:
    chance, rows = random.Random(0), []
    with _stocked_bot(people) as bot:
        for tenth in range(1, 11):
            for _ in range(updates // 10):
                person, member = _stored_person(bot.telegram, chance.randrange(people))
                _act(person, member, chance)
            settle(bot)
            rows.append([f"{tenth * updates // 10:,}", harness.resident(bot)])
            print(*rows[-1], sep=" updates: ", file=sys.stderr, flush=True)
    print_table(f"Memory, with {people:,} people stored.", ["After updates", "Resident"], rows)


def _act(person: Any, member: Any, chance: random.Random) -> None:
    answer, roll = chance.choice(classic_answers()), chance.random()
    if roll < 0.02:
        member.sends("/leaderboard")
    elif roll < 0.04:
        person.sends("/stats")
    elif roll < 0.3:
        person.sends("/new")
    else:
        # A second row makes a position that is new to the advice cache.
        guesses = [chance.choice(harness.OPENERS), chance.choice(classic_answers())]
        person.sends("\n".join(harness.row(guess, answer) for guess in guesses[: 1 + (roll > 0.7)]))


def _stored_person(telegram: Any, number: int) -> tuple[Any, Any]:
    """In their private chat, and in their group."""
    person = telegram.person(f"Player {number}", number + 1)
    group = telegram.group(person, bot=None, chat_id=_group_of(number))
    return person, person.within(group)


def _group_of(number: int) -> int:
    return -1 - number // GROUP_SIZE


@contextlib.contextmanager
def _stocked_bot(people: int) -> Iterator[Any]:
    with tempfile.TemporaryDirectory() as folder:
        url = f"sqlite:///{Path(folder, 'wordler.db')}"
        _stock(url, people)
        with bot_process(url) as bot:
            bot.start()
            yield bot


def _stock(url: str, people: int) -> None:
    chance = random.Random(0)
    with Database(url) as database:
        upgrade(database)
        for first in range(0, people, CHUNK):
            numbers = range(first, min(first + CHUNK, people))
            records = [each for number in numbers for each in _records(number, people, chance)]
            with database.transaction() as connection, Session(connection) as session:
                session.add_all(records)
                session.flush()


def _records(number: int, people: int, chance: random.Random) -> Iterator[Base]:
    """Ids run day by day, so a person's boards lie far apart, as they would in real use."""
    person, now = number + 1, datetime.now(UTC)
    yield Person(id=person, name=f"Player {number}", seen_at=now, zone="UTC")
    if number % GROUP_SIZE == 0:
        yield Group(id=_group_of(number))
    for days in range(1, BOARDS + 1):
        at, guesses = now - timedelta(days), chance.sample(classic_answers(), 4)
        yield Board(
            id=(BOARDS - days) * people + person,
            person_id=person,
            started_at=at,
            touched_at=at,
            day=at.date(),
            answers="daily",
            hard=False,
            turns=tuple(Turn(guess, (score(guess, guesses[-1]),)) for guess in guesses),
            status="won",
            guesses=len(guesses),
        )
        if days <= SCORES:
            yield Score(
                chat_id=_group_of(number),
                puzzle=WORDLE.puzzle_on(at.date()),
                person_id=person,
                guesses=chance.randint(2, 6),
                hard=False,
                helped=False,
                message_id=None,
                shared_at=at,
            )
    yield Game(
        chat_id=person,
        starter_id=person,
        touched_at=now,
        answer=guesses[-1],
        hard=False,
        guesses=guesses,
        status="won",
    )
