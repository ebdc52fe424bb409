"""Runs of days, and the time by which a day's result must be posted."""

from calendar import monthrange
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from enum import StrEnum, auto

from bot.games.daily_game import DailyGame
from bot.games.zones import earliest_date

EARLIEST_DAY = date(2000, 1, 1)
"""Before any of the games began."""
GRACE_HOURS = 3
_DAY = timedelta(days=1)


class Span(StrEnum):
    """The values are sent in buttons."""

    DAY = auto()
    SEVEN_DAYS = auto()
    WEEK = auto()
    """Monday to Sunday."""
    MONTH = auto()
    YEAR = auto()
    ALL = auto()


@dataclass(frozen=True, slots=True)
class Period:
    """A puzzle belongs to its own date, so no zone or change of clocks moves it to another."""

    span: Span
    first: date
    last: date

    @classmethod
    def of(cls, span: Span, day: date) -> "Period":
        """The one that holds `day`. Seven days and all time end on it."""
        match span:
            case Span.DAY:
                return cls(span, day, day)
            case Span.SEVEN_DAYS:
                return cls(span, day - 6 * _DAY, day)
            case Span.WEEK:
                monday = day - day.weekday() * _DAY
                return cls(span, monday, monday + 6 * _DAY)
            case Span.MONTH:
                length = monthrange(day.year, day.month)[1]
                return cls(span, day.replace(day=1), day.replace(day=length))
            case Span.YEAR:
                return cls(span, date(day.year, 1, 1), date(day.year, 12, 31))
            case Span.ALL:
                return cls(span, EARLIEST_DAY, day)

    @property
    def before(self) -> "Period":
        return Period.of(self.span, self.first - _DAY)

    @property
    def after(self) -> "Period":
        return Period.of(self.span, self.last + _DAY)

    @property
    def months(self) -> list["Period"]:
        """Of a year."""
        return [Period.of(Span.MONTH, self.first.replace(month=month)) for month in range(1, 13)]

    def puzzles(self, game: DailyGame, today: date = date.max) -> range:
        """Up to today's, so that nobody leads a table by living further east."""
        return range(game.puzzle_on(self.first), game.puzzle_on(min(self.last, today)) + 1)


def last_closed_day(now: datetime) -> date:
    """The latest whose results no longer count: it has been over everywhere for some hours."""
    return earliest_date(now - timedelta(hours=GRACE_HOURS)) - _DAY


def is_late(day: date, posted_at: datetime) -> bool:
    return day <= last_closed_day(posted_at)
