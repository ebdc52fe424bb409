"""`wordler why`: what a guess leads to, alone or beside the advice."""

from dataclasses import asdict
from typing import Annotated

import typer

from bot.cli.console import InputError, counted, print_json, show_row
from bot.cli.options import GameOptions, Json, grouped
from bot.cli.player import NoBook, wait_for
from bot.cli.playing.rows import AnyWord, Given, check_known, names_a_picture, read_given
from bot.cli.stored import last_used
from bot.locales import percent
from bot.reading.text import Hints, Words, read
from solver import Outlook, Position, Solver
from solver.review.rating import GuessToRate, Rating, rate

_HINTS_SHOWN = 3


@grouped
def why(
    game: GameOptions,
    typed: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[GUESS HINT]... [WORD]", help="The rows or a screenshot, then your own idea."
        ),
    ] = None,
    any_word: AnyWord = False,
    no_book: NoBook = False,
    json: Json = False,
) -> None:
    """Explain the advised guess, or compare a word of your own with it."""
    given, idea = _rows_and_idea(typed or [], game)
    position = given.position(game, "daily", any_word, len(idea) if idea else None)
    if idea:
        _check_idea(idea, position, any_word)
    solver = Solver(use_book=not no_book)
    [rating] = wait_for(
        solver, lambda: rate(solver, [GuessToRate(position, idea or solver.choose(position))])
    )
    if json:
        print_json(_record(rating))
        return
    for row in position.rows:
        show_row(row)
    _show_outlook(rating.played)
    if idea:
        _show_comparison(rating)


def _rows_and_idea(arguments: list[str], game: GameOptions) -> tuple[Given, str | None]:
    """The rows, and the word to explain: a last word with no hint."""
    if names_a_picture(arguments[:1]):
        parts = [arguments[0], *" ".join(arguments[1:]).split()]
    else:
        parts = " ".join(arguments).split()
    if parts and not names_a_picture(parts):
        last = read(parts[-1])
        if isinstance(last, Words) or (parts[-1].isalpha() and not isinstance(last, Hints)):
            return read_given(parts[:-1], game), game.word(parts[-1])
    return read_given(arguments, game), None


def _check_idea(idea: str, position: Position, any_word: bool) -> None:
    position.check_length(idea)
    if not any_word:
        check_known(idea, position.answers)
    if position.rules.hard and (fault := position.hard_mode_fault(idea)):
        raise InputError(f"Hard mode forbids {idea.upper()}: {fault}.")


def _record(rating: Rating) -> dict[str, object]:
    return {
        **_outlook_record(rating.played),
        "remaining": rating.played.position.remaining,
        "skill": rating.skill,
        "given_up": round(rating.given_up, 4),
        "lesson": rating.lesson,
        "best": _outlook_record(rating.best),
    }


def _outlook_record(outlook: Outlook) -> dict[str, object]:
    return {
        "guess": outlook.guess,
        "expected": outlook.expected,
        "risk": outlook.risk,
        "finishes": outlook.finishes,
        "branches": [asdict(branch) for branch in outlook.branches],
    }


def _show_outlook(outlook: Outlook) -> None:
    position, word = outlook.position, outlook.guess.upper()
    if position.remaining == 1 and outlook.chance_now:
        print(f"{word} is the only word that fits.")
        return
    print(
        f"{word} splits {counted(position.remaining, 'word')} into "
        f"{counted(len(outlook.branches), 'group')}, the largest of {outlook.worst.words:,}."
    )
    if outlook.chance_now:
        print(f"Chance that it is the answer: {percent(outlook.chance_now)}.")
        if day := last_used(position.answers, outlook.guess):
            print(f"It was the answer on {day}, which makes it less likely.")
    else:
        print("It can't be the answer: it only tests letters.")
    hints = (
        f"{branch.hint} {percent(branch.chance)}"
        + (f" (leaves {branch.words:,})" if branch.needed else "")
        for branch in outlook.branches[:_HINTS_SHOWN]
    )
    print("Likeliest hints:", ", ".join(hints))
    in_time = enumerate(outlook.finishes[: position.guesses_left], len(position.rows) + 1)
    finishes = {f"in {turn}": chance for turn, chance in in_time} | {"not in time": outlook.risk}
    print("Finishes:", ", ".join(f"{when} {percent(p)}" for when, p in finishes.items() if p))
    print(f"Expected guesses from here: {outlook.expected:.2f}.")


def _show_comparison(rating: Rating) -> None:
    best = rating.best.guess.upper()
    if rating.best.guess == rating.played.guess:
        print("\nIt is the advised guess.")
        return
    print(f"\nSkill {rating.skill} of 99: it gives up {rating.given_up:.2f} guesses to {best}.")
    if rating.lesson:
        print(rating.lesson)
    print()
    _show_outlook(rating.best)
