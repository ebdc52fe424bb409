"""Whole games: `wordler play` for a person, and `wordler solve` for the solver."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Annotated

import typer

from bot.cli.console import InputError, ask, counted, note, print_json, show_turn
from bot.cli.options import BoardCount, GameOptions, Json, Seed, clean_word, grouped
from bot.cli.player import PlayerOptions, wait_for
from bot.services.play import rules
from solver import Boards


@grouped
def play(
    game: GameOptions,
    answer: Annotated[str | None, typer.Option(metavar="WORD", help="Fix the secret.")] = None,
    seed: Seed = None,
    count: BoardCount = 1,
    json: Json = False,
) -> None:
    """Play a game. Type a guess a line, or q to give up."""
    boards, answers = game.start_against(count, answer)
    answers = answers or _different_secrets(boards, seed)
    allowed, kept = boards.rules.guesses, f"{count} words" if boards.several else "a word"
    note(f"I have {kept} of {len(answers[0])} letters. You have {allowed} guesses; q gives up.")
    leaving = tuple(word for word in ("q", "quit") if word not in boards.answers)
    doubted = None
    while boards.guesses_left and not boards.solved:
        turn = len(boards.played)
        if (typed := ask(f"Guess {turn + 1}/{allowed}:", leaving)) is None:
            break
        try:
            guess = _legal_guess(typed, boards)
        except InputError as error:
            note(f"{error} That cost no turn.")
            continue
        if guess not in boards.answers and guess != doubted:
            doubted = guess
            note(f"I don't know {guess.upper()}. That cost no turn. Type it again to play it.")
            continue
        boards = boards.against(guess, answers)
        if not json:
            show_turn(boards, turn, "" if boards.solved else _letters_left(boards))
    if json:
        print_json(game_record(answers, boards.played) | {"won": boards.solved})
    elif boards.solved:
        print(f"You won in {len(boards.played)}/{allowed}.")
    else:
        print("The words were" if boards.several else "The word was", f"{_listed(answers)}.")


@grouped
def solve(
    words: Annotated[list[str], typer.Argument(metavar="WORD...", help="The answers.")],
    game: GameOptions,
    playing: PlayerOptions,
    count: BoardCount = 1,
    json: Json = False,
) -> None:
    """Watch the solver play against the words you give."""
    secrets = game.words(" ".join(words))
    if len(secrets) % count:
        raise InputError(f"Each game takes {count} words, but you gave {len(secrets)}.")
    start = game.start(count, length=len(secrets[0]))
    deals = [secrets[first : first + count] for first in range(0, len(secrets), count)]
    for answers in deals:
        start.check_answers(answers)
    with playing.player(start) as player:
        for number, answers in enumerate(deals):
            guesses = wait_for(player.solver, partial(player.game, start, answers)).guesses
            if json:
                print_json(game_record(answers, guesses))
                continue
            if number:
                print()
            _show_game(start, answers, guesses)


def game_record(answers: Sequence[str], guesses: Sequence[str]) -> dict[str, object]:
    if len(answers) > 1:
        return {"answers": answers, "guesses": guesses}
    return {"answer": answers[0], "guesses": guesses}


def _different_secrets(boards: Boards, seed: int | None) -> tuple[str, ...]:
    """The same word twice would spoil a game, so only a tiny dictionary repeats one."""
    secrets, count = rules.fair_secrets(boards.answers), len(boards.positions)
    copies = -(-count // len(secrets))
    return tuple(Random(seed).sample(list(secrets) * copies, count))


def _legal_guess(typed: str, boards: Boards) -> str:
    guess = clean_word(typed, boards.answers.language)
    verdicts = [rules.judge(boards.positions[b], guess, allow_repeats=True) for b in boards.open]
    if (illegal := verdicts[0]) is None or None in verdicts:
        return guess
    shown = guess[:30].upper()
    match illegal.fault:
        case rules.GuessFault.WRONG_LENGTH:
            raise InputError(f"{shown} has {len(guess)} letters, not {illegal.length}.")
        case rules.GuessFault.UNKNOWN:
            raise InputError(f"{shown} is not in the word list.")
        case rules.GuessFault.NOT_A_CANDIDATE:
            raise InputError(f"{shown} can't be the answer, as --candidates-only demands.")
    raise InputError(f"Hard mode forbids {shown}: {illegal.fault}.")


def _letters_left(boards: Boards) -> str:
    position = boards.positions[boards.open[0]]
    return "untried: " + "".join(rules.untried_letters(position, boards.answers.language))


def _show_game(boards: Boards, answers: Sequence[str], guesses: Sequence[str]) -> None:
    for turn, guess in enumerate(guesses):
        boards = boards.against(guess, answers)
        left = ", ".join(f"{boards.remaining[board]:,}" for board in boards.open)
        show_turn(boards, turn, left and f"{left} left")
    allowed = boards.rules.guesses
    lost = f": lost, with {allowed} allowed" if len(guesses) > allowed else ""
    print(f"{_listed(answers)} in {counted(len(guesses), 'guess', 'guesses')}{lost}.")


def _listed(answers: Sequence[str]) -> str:
    return ", ".join(answers).upper()
