"""Familiar advice against the real games of other languages. It measures no time.

python -m benchmarks.languages FOLDER [CODE ...]

FOLDER has CODE-answers.txt and CODE-accepted.txt, a word a line. Only totals are shown, so that no
list is fitted to them.
"""

import statistics
import sys
from pathlib import Path
from typing import NamedTuple

from solver import Position, Rules, Solver, answer_set, simulate
from words.language import Language, language_codes


class Score(NamedTuple):
    answers: int
    lacking: int
    """Answers that are not in our list. Each counts as a game lost."""
    won: float
    mean: float
    """Of the other games."""
    standard_error: float
    accepted: float
    """The share of the advised words, in all games, that the real game accepts."""


def measure(folder: Path, code: str) -> Score:
    answers, accepted = (_read(folder, code, name) for name in ("answers", "accepted"))
    start = Position(answer_set(language=code), Rules(familiar=True))
    listed = [word for word in answers if word in start.answers]
    games = [game.guesses for game in simulate(Solver().choose, start, listed)]
    lengths = [len(guesses) for guesses in games]
    real = {*accepted, *answers}
    return Score(
        answers=len(answers),
        lacking=len(answers) - len(listed),
        won=sum(length <= start.rules.guesses for length in lengths) / len(answers),
        mean=statistics.fmean(lengths),
        standard_error=statistics.stdev(lengths) / len(lengths) ** 0.5,
        accepted=statistics.fmean(guess in real for guesses in games for guess in guesses),
    )


def _read(folder: Path, code: str, name: str) -> list[str]:
    text = (folder / f"{code}-{name}.txt").read_text("utf-8")
    return [Language(code).fold(word) for word in text.split()]


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    print("| Language | Answers | Not in our list | Won in six | Mean | Advice accepted |")
    print("|---|--:|--:|--:|--:|--:|")
    for code in sys.argv[2:] or language_codes()[1:]:
        score = measure(Path(sys.argv[1]), code)
        print(
            f"| {code} | {score.answers} | {score.lacking} | {score.won:.1%} "
            f"| {score.mean:.2f} ± {score.standard_error:.2f} | {score.accepted:.1%} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
