"""A made-up group's years of results, as the messages of its chat export."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.games.daily_game import WORDLE
from tests import exports

_MISS, _WIN = "⬛⬛🟨⬛⬛", "🟩" * 5


@dataclass(frozen=True)
class Member:
    id: int
    name: str
    zone: str
    keenness: float
    """The chance that they play on a day."""
    lateness: float = 0.0
    """The chance that they post it a day or more after, claiming 1/6."""


MEMBERS = (
    Member(9001, "Ann", "Europe/London", 0.95),
    Member(9002, "Sam", "America/Los_Angeles", 0.9),
    Member(9003, "Sam", "Pacific/Auckland", 0.93, lateness=0.03),
    Member(9004, "Александра Константинопольская", "Europe/Moscow", 0.94),
    Member(9005, "=Eve, the; @best", "Europe/Berlin", 0.9, lateness=0.4),
    Member(9006, "Maximilian Featherstonehaugh-Cholmondeley 🎩", "America/New_York", 0.92),
)


@dataclass(frozen=True)
class Post:
    member: Member
    day: date
    guesses: int | None
    at: datetime

    @property
    def message(self) -> dict[str, object]:
        rows = [_MISS] * ((self.guesses or 7) - 1) + [_WIN] * bool(self.guesses)
        heading = f"Wordle {WORDLE.puzzle_on(self.day):,} {self.guesses or 'X'}/6"
        text = "\n".join([heading, "", *rows])
        return exports.message(self.member.id, self.member.name, self.at, text)


def posts(last_day: date, days: int, members: tuple[Member, ...] = MEMBERS) -> Iterator[Post]:
    """Each is made at some hour of its member's own clock, summer time included."""
    chance = random.Random(0)
    for day in (last_day - timedelta(days=ago) for ago in reversed(range(days))):
        difficulty = chance.gauss(3.9, 0.5)
        for member in (each for each in members if chance.random() < each.keenness):
            guesses, posted_on = max(round(chance.gauss(difficulty, 0.9)), 1), day
            if chance.random() < member.lateness:
                guesses, posted_on = 1, day + timedelta(days=chance.randint(1, 4))
            clock = time(chance.randrange(24), chance.randrange(60))
            at = datetime.combine(posted_on, clock, ZoneInfo(member.zone)).astimezone(UTC)
            if posted_on <= last_day:
                yield Post(member, day, guesses if guesses <= 6 else None, at)
