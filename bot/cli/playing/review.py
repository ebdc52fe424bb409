"""`wordler review`: a game's guesses rated for skill and luck."""

from typing import Annotated

import typer

from bot.cli.console import print_json, show_row
from bot.cli.options import GameOptions, Json, clean_word, grouped, unreadable
from bot.cli.player import NoBook, Threads, wait_for
from bot.cli.playing.rows import AnyWord, Given, names_a_picture, read_given
from bot.games.turns import turns_of
from bot.reading.text import Problem, Rows, read
from solver import Position, RatedRow, Review, Row, Solver, review_game, score
from solver.review.rating import THREADS
from words import LENGTHS


@grouped
def review(
    guesses: Annotated[
        list[str],
        typer.Argument(
            metavar="GUESS...", help="In order, bare or with their hints; or a screenshot."
        ),
    ],
    game: GameOptions,
    answer: Annotated[
        str | None, typer.Option(metavar="WORD", help="Default: the last of the bare guesses.")
    ] = None,
    opener: Annotated[
        str | None, typer.Option(metavar="WORD", help="Have the solver open with this.")
    ] = None,
    any_word: AnyWord = False,
    no_book: NoBook = False,
    threads: Threads = None,
    json: Json = False,
) -> None:
    """Rate a game: the skill and the luck of every guess."""
    answer = None if answer is None else game.word(answer)
    given, answer = _read_game(guesses, answer, game)
    played = given.position(game, "common", any_word)
    language = played.answers.language
    if answer and language.knows_every_guess:
        Position(played.answers).check_answer(answer)
    solver = Solver(opener=opener and clean_word(opener, language), use_book=not no_book)
    reviewed = wait_for(
        solver, lambda: review_game(solver, played, answer, threads=threads or THREADS)
    )
    if json:
        print_json(_record(reviewed))
    else:
        _show(reviewed)


def _read_game(
    arguments: list[str], answer: str | None, game: GameOptions
) -> tuple[Given, str | None]:
    if names_a_picture(arguments):
        return read_given(arguments, game), answer
    text = " ".join(arguments)
    reading = read(text, lengths=LENGTHS, language=game.alphabet(text))
    if isinstance(reading, Rows):
        return Given(turns_of([reading.rows])), answer
    if isinstance(reading, Problem) and reading.attempt:
        raise unreadable(reading.reason)
    guesses = game.words(text)
    answer = answer or guesses[-1]
    return Given(turns_of([[Row(guess, score(guess, answer)) for guess in guesses]])), answer


def _record(reviewed: Review) -> dict[str, object]:
    return {
        "rows": [
            {
                "guess": rated.row.guess,
                "hint": rated.row.hint,
                "before": rated.before,
                "left": rated.left,
                "skill": rated.skill,
                "luck": rated.luck,
                "best": rated.best,
                "given_up": round(rated.given_up, 4),
                "lesson": rated.lesson,
            }
            for rated in reviewed.rows
        ],
        "skill": reviewed.skill,
        "luck": reviewed.luck,
        "answer": reviewed.answer,
        "solver": [row.guess for row in reviewed.solver_rows],
    }


def _show(reviewed: Review) -> None:
    for rated in reviewed.rows:
        show_row(rated.row, _figures(rated))
        if rated.lesson:
            print(f"    {rated.lesson}")
    skill = "" if reviewed.skill is None else f"Skill {reviewed.skill}, not counting the opener. "
    print(f"\n{skill}Luck {reviewed.luck}.")
    if reviewed.solver_rows:
        print("\nThe solver's game:")
    for row in reviewed.solver_rows:
        show_row(row)


def _figures(rated: RatedRow) -> str:
    figures = f"{rated.before:6,} -> {rated.left:<5,}  skill {rated.skill:2}  luck {rated.luck:2}"
    if rated.best == rated.row.guess:
        return f"{figures}  the best guess"
    return f"{figures}  best {rated.best.upper()}, gave up {rated.given_up:.2f}"
