"""The daily games' puzzles and results, as their players know them."""

from typing import SupportsFloat

from bot.chat.widgets.advice import HELP_MARK
from bot.games.daily_game import DailyGame
from bot.games.scoring import Unit
from bot.locales import _, ngettext, number
from bot.locales.formats import full_date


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


def mean(game: DailyGame, value: float) -> str:
    return _clock(round(value)) if game.scoring.unit is Unit.SECONDS else number(value, 2)


def mean_over(game: DailyGame, value: SupportsFloat, games: int) -> str:
    """Such as "3.71 in 7 games": a mean says little without the number behind it."""
    shown = mean(game, float(value))
    return ngettext("{mean} in {count} game", "{mean} in {count} games", games, mean=shown)


def help_key() -> str:
    return _("<i>{mark} had my help</i>", mark=HELP_MARK)


def turned_off() -> str:
    return _("That game is turned off here. An admin can turn it on in /settings.")


def _clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
