"""Plays the games on standard input with doddle, for `several_boards.py`, in doddle's own Python.

It writes each game's guesses and CPU seconds. Doddle plays at its best: by entropy, from SALET,
with its table of hints built and its code compiled before the clock starts.
"""

import importlib
import json
import sys
import time

import numpy as np


def main() -> None:
    vars(np).setdefault("bool8", np.bool_)  # NumPy 2 dropped this name, which doddle 1.6 uses
    player = importlib.import_module("doddle").Doddle(solver_type="entropy", lazy_eval=False)
    games = json.load(sys.stdin)
    player(games[0], "salet")
    results = []
    for answers in games:
        began = time.process_time()
        rows = player(answers, "salet").rows
        results.append((rows[-1].n, time.process_time() - began))
    json.dump(results, sys.stdout)


if __name__ == "__main__":
    main()
