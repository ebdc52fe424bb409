"""The daily games' puzzles and results, as their players know them."""

from typing import SupportsFloat

from bot.chat.actions import Action
from bot.games.daily_game import GAMES, DailyGame
from bot.games.scoring import Unit
from bot.locales import _, ngettext, number
from bot.locales.formats import full_date

HELP_MARK = "💡"
LATE_MARK = "⏰"
MOST_PLAYED = "any"
OWN_YEAR = Action("ownyear", [*GAMES, MOST_PLAYED], int)


def label(game: DailyGame, puzzle: int) -> str:
    """Its number, or its date."""
    return number(puzzle) if game.is_numbered else full_date(game.day_of(puzzle))


def title(game: DailyGame, puzzle: int) -> str:
    """Such as "Wordle 2,015"."""
    return f"{game.name}{' ' if game.is_numbered else ' · '}{label(game, puzzle)}"


def result(game: DailyGame, value: int | None, hard: bool = False) -> str:
    """Such as 4/6, 2 mistakes or 0:47."""
    unit = game.scoring.unit
    if unit is Unit.GUESSES:
        return f"{value or 'X'}/{game.scoring.steps[-1]}{'*' * hard}"
    if value is None:
        return _("lost")
    if unit is Unit.MISTAKES:
        return ngettext("{count} mistake", "{count} mistakes", value)
    if unit is Unit.HINTS:
        return ngettext("{count} hint", "{count} hints", value)
    return _clock(value) if unit is Unit.SECONDS else number(value)


def up_to(game: DailyGame, step: int) -> str:
    """The results that a step of the points covers: 3/6, or ≤ 0:30."""
    return f"{'≤ ' * (game.scoring.steps.step > 1)}{result(game, step)}"


def points(count: int) -> str:
    return ngettext("{count} pt", "{count} pts", count)


def mean(game: DailyGame, value: SupportsFloat, extra_places: int = 0) -> str:
    if game.scoring.unit is Unit.SECONDS:
        return _clock(float(value), extra_places)
    return number(float(value), 2 + extra_places)


def mean_over(game: DailyGame, value: SupportsFloat, games: int, extra_places: int = 0) -> str:
    """Such as "3.71 in 7 games": a mean says little without the number behind it."""
    shown = mean(game, value, extra_places)
    return ngettext("{mean} in {count} game", "{mean} in {count} games", games, mean=shown)


def help_key() -> str:
    return _("<i>{mark} had my help</i>", mark=HELP_MARK)


def turned_off() -> str:
    return _("That game is turned off here. An admin can turn it on in /settings.")


def _clock(seconds: float, places: int = 0) -> str:
    minutes, rest = divmod(round(seconds, places), 60)
    return f"{minutes:.0f}:{'0' * (rest < 10)}{number(rest, places)}"
