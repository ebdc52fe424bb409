"""`wordler solve`, `bench` and `play` with `--boards N`: whole games on several boards."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

from bot.cli.options import GameOptions
from bot.cli.output import InputError, note, print_json, progress
from bot.cli.player import PlayerOptions
from bot.cli.playing.guessing import leaving_words, legal_guess, letters_left
from bot.cli.study.summary import show_summary
from bot.cli.terminal import ask, show_shared_row
from bot.services.play.rules import fair_secrets
from bot.wording import counted
from solver import Boards, Result, summarise
from solver.study.results import JOINER
from solver.study.simulation import benchmark_words, deal

BENCH_GAMES = 500


def solve(
    count: int, secrets: list[str], game: GameOptions, playing: PlayerOptions, json: bool
) -> None:
    if len(secrets) % count:
        raise InputError(f"Each game takes {count} words, but you gave {len(secrets)}.")
    start = game.start_boards(count, len(secrets[0]))
    games = [secrets[first : first + count] for first in range(0, len(secrets), count)]
    for answers in games:
        start.check_answers(answers)
    with playing.boards_player(start) as player:
        for number, answers in enumerate(games):
            guesses = player.guesses_on_boards(start, answers)
            if json:
                print_json({"answers": answers, "guesses": guesses})
                continue
            if number:
                print()
            _show_game(start, answers, guesses)


def _show_game(boards: Boards, answers: Sequence[str], guesses: Sequence[str]) -> None:
    for turn, guess in enumerate(guesses):
        boards = boards.against(guess, answers)
        left = ", ".join(f"{boards.remaining[board]:,}" for board in boards.open)
        show_shared_row(boards, turn, left and f"{left} left")
    allowed = boards.rules.guesses
    lost = f": lost, with {allowed} allowed" if len(guesses) > allowed else ""
    print(f"{', '.join(answers).upper()} in {counted(len(guesses), 'guess', 'guesses')}{lost}.")


def bench(
    count: int,
    game: GameOptions,
    playing: PlayerOptions,
    sample: int | None,
    answer: str | None,
    output: Path | None,
    json: bool,
) -> None:
    start, fixed = _start(count, game, answer)
    every = benchmark_words(start.answers)
    deals = deal(every, count, sample or BENCH_GAMES, Random(playing.seed))
    deals = [fixed] * (sample or 1) if fixed else deals
    if output:
        output.open("a").close()  # Fails now rather than after the run, and erases nothing yet.
    results = []
    with progress("Playing") as report, playing.boards_player(start) as player:
        for answers in deals:
            guesses = player.guesses_on_boards(start, answers)
            results.append(Result(JOINER.join(answers), len(guesses)))
            report(len(results), len(deals))
            if json:
                print_json({"answers": answers, "guesses": guesses})
    if output:
        output.write_text("".join(f"{result}\n" for result in results), encoding="utf-8")
    if not json:
        show_summary(summarise(results, start.rules.guesses), start.rules.guesses)


def play(count: int, game: GameOptions, answer: str | None, seed: int | None, json: bool) -> None:
    boards, answers = _start(count, game, answer)
    answers = answers or _different_secrets(boards, seed)
    allowed, leaving = boards.rules.guesses, leaving_words(boards.answers)
    note(
        f"I have {count} words of {boards.answers.length} letters. "
        f"You have {allowed} guesses; q gives up."
    )
    while boards.guesses_left and not boards.solved:
        turn = len(boards.played)
        if (typed := ask(f"Guess {turn + 1}/{allowed}:", leaving)) is None:
            break
        try:
            guess = legal_guess(typed, [boards.positions[board] for board in boards.open])
        except InputError as error:
            note(f"{error} That cost no turn.")
            continue
        boards = boards.against(guess, answers)
        if not json:
            show_shared_row(
                boards,
                turn,
                "" if boards.solved else letters_left(boards.positions[boards.open[0]]),
            )
    if json:
        print_json({"answers": answers, "guesses": boards.played, "won": boards.solved})
    elif boards.solved:
        print(f"You won in {len(boards.played)}/{allowed}.")
    else:
        print(f"The words were {', '.join(answers).upper()}.")


def _different_secrets(boards: Boards, seed: int | None) -> tuple[str, ...]:
    """The same word twice would spoil a game, so only a tiny dictionary repeats one."""
    secrets, count = fair_secrets(boards.answers), len(boards.positions)
    copies = -(-count // len(secrets))
    return tuple(Random(seed).sample(list(secrets) * copies, count))


def _start(count: int, game: GameOptions, answer: str | None) -> tuple[Boards, tuple[str, ...]]:
    """The empty boards, and the answers that `--answer` fixes, if any."""
    if answer is None:
        return game.start_boards(count), ()
    answers = tuple(game.words(answer))
    start = game.start_boards(count, len(answers[0]))
    start.check_answers(answers)
    return start, answers
