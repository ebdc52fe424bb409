"""Periods in chat: what follows a command, their names, and the buttons that step through them."""

from collections.abc import Callable, Collection, Iterator
from datetime import date
from typing import TypeVar

from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.widgets import text
from bot.games.daily_game import GAMES, DailyGame
from bot.games.periods import EARLIEST_DAY, Period, Span
from bot.games.zones import local_date
from bot.locales import _
from bot.locales.formats import and_list, date_range, full_date, month_and_year, month_name
from bot.messages.replies import Button
from bot.services.scores.roster import letters_of

When = TypeVar("When")
_MOST_WORDS = 12


def today_in(context: Context) -> date:
    return local_date(context.now, (context.group or context.person).zone)


def game_and(
    typed: str, read: Callable[[str], When | None]
) -> tuple[DailyGame | None, When | None] | None:
    """A game's name and what `read` reads, in either order. Both are optional. None if neither."""
    words = typed.split()
    if not words:
        return None, None
    for name, rest in _splits(words) if len(words) <= _MOST_WORDS else ():
        game, when = _game_named(name), read(rest)
        if (game or not name) and (when is not None or not rest):
            return game, when
    return None


def not_understood(command: str, *examples: str, played: Collection[DailyGame] = ()) -> ErrorReply:
    names = [game.name for game in played]
    return ErrorReply(
        text.lines(
            _("I don't know that game or period. Try:"),
            *(text.code(f"/{command} {example.lower()}") for example in examples),
            _("This group has tables for {games}.", games=and_list(names)) if names else None,
        ),
        public=True,
    )


def packed(period: Period) -> tuple[str, int]:
    return period.span, period.first.toordinal()


def unpacked(span: str, day: int, today: date) -> Period:
    """From a button, which may hold any number."""
    if span in (Span.SEVEN_DAYS, Span.ALL):
        return Period.of(Span(span), today)
    day = max(EARLIEST_DAY.toordinal(), min(day, today.toordinal() + 1))
    return Period.of(Span(span), date.fromordinal(day))


def title(period: Period) -> str:
    match period.span:
        case Span.DAY:
            return full_date(period.first)
        case Span.SEVEN_DAYS:
            return _("Last seven puzzles")
        case Span.WEEK:
            return date_range(period.first, period.last)
        case Span.MONTH:
            return month_and_year(period.first)
        case Span.YEAR:
            return str(period.first.year)
        case Span.ALL:
            return _("All time")


def steps(
    period: Period, since: date, today: date, button: Callable[[str, Period], Button]
) -> list[Button]:
    """To the periods before and after, while they lie between the first result and today."""
    if period.span is Span.ALL or period.first > today:
        return []
    before, after = period.before, period.after
    if period.span is Span.SEVEN_DAYS:  # Champions are crowned for Monday to Sunday.
        after = Period.of(Span.WEEK, today)
        before = after.before
    return [
        *[button(f"‹ {_label(before, today)}", before)] * (before.last >= since),
        *[button(f"{_label(after, today)} ›", after)] * (after.first <= today),
    ]


def _label(period: Period, today: date) -> str:
    running = Period.of(period.span, today)
    if period.span is Span.WEEK and period in (running, running.before):
        return _("This week") if period == running else _("Last week")
    if period.span is Span.MONTH:
        return month_name(period.first)
    if period.span is Span.YEAR:
        return title(period)
    return date_range(period.first, period.last, with_year=False)


def _splits(words: list[str]) -> Iterator[tuple[str, str]]:
    """Into a name and the rest. The shortest name comes first, so `oct` is a month."""
    for length in range(len(words) + 1):
        yield " ".join(words[:length]), " ".join(words[length:])
        yield " ".join(words[len(words) - length :]), " ".join(words[: len(words) - length])


def _game_named(name: str) -> DailyGame | None:
    """By its key or its name, or the start of either."""
    letters = letters_of(name)
    names = {each: game for game in GAMES.values() for each in (game.key, letters_of(game.name))}
    begun = (game for each, game in names.items() if letters and each.startswith(letters))
    return names.get(letters) or next(begun, None)
