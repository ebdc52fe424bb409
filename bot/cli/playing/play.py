"""`wordler play`: the program keeps the secret, and the person guesses."""

from random import Random
from typing import Annotated

import typer

from bot.cli.options import GameOptions, Json, Seed, clean_word, grouped
from bot.cli.output import InputError, note, print_json
from bot.cli.terminal import ask, show_row
from bot.services.play import rules
from solver import Position, Row, score
from words.language import ENGLISH


@grouped
def play(
    game: GameOptions,
    answer: Annotated[str | None, typer.Option(metavar="WORD", help="Fix the secret.")] = None,
    seed: Seed = None,
    json: Json = False,
) -> None:
    """Play a game. Type a guess a line, or q to give up."""
    secret = None if answer is None else clean_word(answer)
    position = game.start(length=len(secret) if secret else None)
    secret = secret or Random(seed).choice(rules.fair_secrets(position.answers))
    position.check_answer(secret)
    note(f"I have a word of {len(secret)} letters. You have {game.allowed} guesses; q gives up.")
    leaving = tuple(word for word in ("q", "quit") if word not in position.answers)
    while position.guesses_left and not position.solved:
        typed = ask(f"Guess {len(position.rows) + 1}/{game.allowed}:", leaving)
        if typed is None:
            break
        try:
            guess = _legal(typed, position)
        except InputError as error:
            note(f"{error} That cost no turn.")
            continue
        position = position.after(Row(guess, score(guess, secret)))
        if not json:
            show_row(position.rows[-1], "" if position.solved else _letters_left(position))
    if json:
        guesses = [row.guess for row in position.rows]
        print_json({"answer": secret, "guesses": guesses, "won": position.solved})
    elif position.solved:
        print(f"You won in {len(position.rows)}/{game.allowed}.")
    else:
        print(f"The word was {secret.upper()}.")


def _legal(typed: str, position: Position) -> str:
    guess = clean_word(typed)
    illegal = rules.judge(position, guess, allow_repeats=True)
    if illegal is None:
        return guess
    shown = guess[:30].upper()
    match illegal.fault:
        case rules.Fault.WRONG_LENGTH:
            raise InputError(f"{shown} has {len(guess)} letters, not {illegal.length}.")
        case rules.Fault.UNKNOWN:
            raise InputError(f"{shown} is not in the word list.")
        case rules.Fault.NOT_A_CANDIDATE:
            raise InputError(f"{shown} can't be the answer, as --candidates-only demands.")
    raise InputError(f"Hard mode forbids {shown}: {illegal.fault}.")


def _letters_left(position: Position) -> str:
    return "untried: " + "".join(rules.untried_letters(position, ENGLISH))
