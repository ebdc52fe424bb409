"""How far an exact search has come, and keeping that on disk so that it can be resumed.

A checkpoint's file is named for its position, and sealed with a hash of that position and its own
content. So one from other words, weights or rules is never trusted, and nor is a damaged one.
"""

import hashlib
import json
import os
import time
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from solver.position import Position
from solver.search.books import game_key, path
from solver.search.bounded import improved
from solver.search.plan import Plan, cost_of, penalties

SECONDS_BETWEEN_SAVES = 10

Guesses = NDArray[np.int32]
"""As indices into `answers.words`."""


class Settled(NamedTuple):
    """None of `guesses` costs less than `best`."""

    best: Plan
    guesses: Guesses

    def including(self, guesses: Guesses, their_best: Plan | None) -> Self:
        """With more guesses, and the best of them unless none beat an earlier guess."""
        better = their_best if their_best and their_best.cost < self.best.cost else None
        return type(self)(improved(self.best, better), np.concatenate([self.guesses, guesses]))


class Checkpoint:
    """One position's file. Without a folder nothing is kept, and a short search leaves no file."""

    def __init__(self, position: Position, folder: Path | None) -> None:
        self._position = position
        game = game_key(position.answers, position.rules)
        self._key = f"{game} {path(position.rows)} {sorted(position.refused)} {_losses(position)}"
        self._file = folder and folder / f"proof-{self._seal('')[:16]}.txt"
        self._last_save = time.monotonic()

    def load(self, plan: Plan) -> Settled:
        """What was saved, if anything. `plan` is the best unless a saved one beats it."""
        fresh = Settled(plan, np.empty(0, np.int32))
        if not (self._file and self._file.exists()):
            return fresh
        seal, _, content = self._file.read_text("utf-8", errors="replace").partition("\n")
        if seal != self._seal(content):
            return fresh
        saved, index = json.loads(content), self._position.answers.lexicon.index
        turns = np.array(saved["turns"], np.int64)
        best = Plan(saved["guess"], cost_of(self._position, turns), turns, saved["best_candidate"])
        guesses = np.array([index[word] for word in saved["settled"]], np.int32)
        return Settled(best if best.cost < plan.cost else plan, guesses)

    def save_if_due(self, settled: Settled) -> None:
        if self._file and self._is_due():
            self._save(self._file, settled)

    def close(self, settled: Settled) -> None:
        if self._file and (self._is_due() or self._file.exists()):
            self._save(self._file, settled)

    def _is_due(self) -> bool:
        return time.monotonic() - self._last_save >= SECONDS_BETWEEN_SAVES

    def _save(self, file: Path, settled: Settled) -> None:
        best, words = settled.best, self._position.answers.words
        content = json.dumps(
            {
                "guess": best.guess,
                "best_candidate": best.best_candidate,
                "turns": best.turns.tolist(),
                "settled": [words[index] for index in settled.guesses.tolist()],
            }
        )
        unfinished = file.with_suffix(f".{os.getpid()}.part")
        with unfinished.open("w", encoding="utf-8") as output:
            output.write(f"{self._seal(content)}\n{content}")
            output.flush()
            os.fsync(output.fileno())  # or a power cut could leave the new name on an empty file
        unfinished.replace(file)
        self._last_save = time.monotonic()

    def _seal(self, content: str) -> str:
        return hashlib.sha256(f"{self._key}\n{content}".encode()).hexdigest()


def _losses(position: Position) -> int:
    """It changes if a release puts another cost on a loss."""
    return int(penalties(position).sum())
