"""Results of games: their summary figures, and reading them from a file."""

import math
import re
import statistics
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import BinaryIO, NamedTuple

from solver.errors import MalformedError
from solver.files.entries import FileEntry, entries
from solver.files.text import MEGABYTE, read_text

MAX_BYTES = 16 * MEGABYTE
JOINER = "+"
"""Joins the answers of a game on several boards into one `Result.answer`."""

_COLUMNS = {
    "answer": ("answer", "answers", "word", "solution", "target"),
    "guesses": ("guesses", "tries", "turns", "attempts", "score", "count"),
}
_COUNT = re.compile(r"\+?0*([1-9][0-9]{0,2})(?:[.,]0+)?")
_CELL = re.compile(r"""(?<=[;"\t])\d+,0+\b|[^\s"',;:|=]+""")  # a decimal comma, or any other cell
_PLACES_NAMED = 10


class Result(NamedTuple):
    answer: str
    guesses: int

    @property
    def boards(self) -> int:
        return self.answer.count(JOINER) + 1

    def __str__(self) -> str:
        """Its line in a results file."""
        return f"{self.answer}, {self.guesses}"


@dataclass(frozen=True)
class Summary:
    games: int
    won: int
    total: int
    """Guesses over all games. A lost game counts as many as it took to find the word."""
    standard_error: float
    mean_when_won: float | None
    histogram: dict[int, int]
    """Games by their number of guesses, from 1 to the most."""
    hardest: tuple[Result, ...]
    """Up to ten answers, each with its worst game, the worst first."""

    @property
    def lost(self) -> int:
        return self.games - self.won

    @property
    def mean(self) -> float:
        return self.total / self.games


def summarise(results: Iterable[Result], allowed: int = 6) -> Summary:
    """Sum up one or more games, of which those over `allowed` guesses were lost."""
    ranked = sorted(results, key=lambda result: (-result.guesses, result.answer))
    if not ranked:
        raise MalformedError("There are no games to sum up.")
    counts = [result.guesses for result in ranked]
    wins = [count for count in counts if count <= allowed]
    worst: dict[str, Result] = {}
    for result in ranked:
        worst.setdefault(result.answer, result)
    tally = Counter(counts)
    return Summary(
        games=len(counts),
        won=len(wins),
        total=sum(counts),
        standard_error=statistics.stdev(counts) / math.sqrt(len(counts)) if counts[1:] else 0.0,
        mean_when_won=statistics.fmean(wins) if wins else None,
        histogram={count: tally[count] for count in range(1, counts[0] + 1)},
        hardest=tuple(worst.values())[:10],
    )


def read_results(stream: BinaryIO) -> list[Result]:
    """Read lines like `aback, 4`, a CSV table, or JSON games. An unreadable line is an error."""
    results, unread = [], []
    for entry in entries(read_text(stream, MAX_BYTES), _COLUMNS):
        if result := _result(entry):
            results.append(result)
        else:
            unread.append(entry.place)
    if unread:
        more = len(unread) - _PLACES_NAMED
        places = ", ".join(unread[:_PLACES_NAMED]) + (f" and {more:,} more" if more > 0 else "")
        raise MalformedError(f"Can't read {places}: expected a word and a count, like `aback, 4`.")
    return results[:-1] if _ends_in_total(results) else results


def _ends_in_total(results: list[Result]) -> bool:
    """A spreadsheet's last row. TOTAL is also an answer, so only the sum tells them apart."""
    if len(results) < 3 or results[-1].answer not in ("total", "sum"):
        return False
    return results[-1].guesses == sum(result.guesses for result in results[:-1])


def _is_answer(text: str) -> bool:
    return all(word.isalpha() for word in text.split(JOINER))


def _result(entry: FileEntry) -> Result | None:
    if not isinstance(entry.fields, str):
        answer, guesses = entry.fields["answer"], entry.fields["guesses"]
    elif len(cells := _CELL.findall(entry.fields)) > 1 and not any(map(str.isdigit, cells[2:])):
        guesses, answer = sorted(cells[:2], key=_is_answer)
    else:
        return None
    if isinstance(answer, list):
        answer = JOINER.join(map(str, answer))
    count = _COUNT.fullmatch(str(len(guesses) if isinstance(guesses, list) else guesses))
    if count and isinstance(answer, str) and _is_answer(answer):
        return Result(answer.lower(), int(count[1]))
    return None
