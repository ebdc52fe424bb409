"""`wordler play`: the program keeps the secret, and the person guesses."""

from random import Random
from string import ascii_lowercase
from typing import Annotated

import typer

import words
from bot.cli.options import GameOptions, Json, Seed, clean_word, grouped
from bot.cli.output import InputError, note, print_json
from bot.cli.terminal import ask, show_row
from solver import AnswerSet, Position, Row, score
from solver.study.simulation import benchmark_words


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
    secret = secret or Random(seed).choice(_fair_secrets(position.answers))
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


def _fair_secrets(answers: AnswerSet) -> list[str]:
    possible = benchmark_words(answers)
    if answers.name in ("common", "daily"):
        possible = words.ordinary_words(answers.length)
    return [word for word in possible if not words.is_slur(word)] or list(possible)


def _legal(typed: str, position: Position) -> str:
    guess = clean_word(typed)
    shown = guess[:30].upper()
    if len(guess) != position.answers.length:
        raise InputError(f"{shown} has {len(guess)} letters, not {position.answers.length}.")
    if guess not in position.answers:
        raise InputError(f"{shown} is not in the word list.")
    if position.rules.hard and (fault := position.hard_mode_fault(guess)):
        raise InputError(f"Hard mode forbids {shown}: {fault}.")
    if position.rules.candidates_only and guess not in position.candidates:
        raise InputError(f"{shown} can't be the answer, as --candidates-only demands.")
    return guess


def _letters_left(position: Position) -> str:
    tried = {letter for row in position.rows for letter in row.guess}
    return "untried: " + "".join(letter for letter in ascii_lowercase if letter not in tried)
