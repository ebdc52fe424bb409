"""`wordler play`: the program keeps the secret, and the person guesses."""

from random import Random
from typing import Annotated

import typer

from bot.cli.boards import games as boards_games
from bot.cli.options import BoardCount, GameOptions, Json, Seed, grouped
from bot.cli.output import InputError, note, print_json
from bot.cli.playing.guessing import leaving_words, legal_guess, letters_left
from bot.cli.terminal import ask, show_row
from bot.services.play import rules
from solver import Row, score


@grouped
def play(
    game: GameOptions,
    answer: Annotated[str | None, typer.Option(metavar="WORD", help="Fix the secret.")] = None,
    seed: Seed = None,
    boards: BoardCount = 1,
    json: Json = False,
) -> None:
    """Play a game. Type a guess a line, or q to give up."""
    if boards > 1:
        boards_games.play(boards, game, answer, seed, json)
        return
    secret = None if answer is None else game.word(answer)
    position = game.start(length=len(secret) if secret else None)
    secret = secret or Random(seed).choice(rules.fair_secrets(position.answers))
    position.check_answer(secret)
    note(f"I have a word of {len(secret)} letters. You have {game.allowed} guesses; q gives up.")
    leaving = leaving_words(position.answers)
    while position.guesses_left and not position.solved:
        typed = ask(f"Guess {len(position.rows) + 1}/{game.allowed}:", leaving)
        if typed is None:
            break
        try:
            guess = legal_guess(typed, [position])
        except InputError as error:
            note(f"{error} That cost no turn.")
            continue
        position = position.after(Row(guess, score(guess, secret)))
        if not json:
            untried = letters_left(position)
            show_row(position.rows[-1], "" if position.solved else untried)
    if json:
        guesses = [row.guess for row in position.rows]
        print_json({"answer": secret, "guesses": guesses, "won": position.solved})
    elif position.solved:
        print(f"You won in {len(position.rows)}/{game.allowed}.")
    else:
        print(f"The word was {secret.upper()}.")
