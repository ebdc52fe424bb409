"""How familiar the advice is, in both vocabularies, over games that begin with a person's opener.

python -m benchmarks.familiar [--hard] [OPENER]...
"""

import sys
import time
from collections import Counter
from random import Random

import words
from solver import Position, Row, Rules, Solver, answer_set, score

OPENERS = ("adieu", "crane", "stare")
GAMES = 500


def is_well_known(word: str) -> bool:
    """A yardstick that doesn't depend on the subtitle counts that the vocabulary is chosen by."""
    known = words.facts()[word]
    return known.extended or known.level <= 50


def suggestions(start: Position, opener: str, solver: Solver) -> Counter[str]:
    """How often each word is suggested, over the same sample of `extended` for every opener."""
    suggested: Counter[str] = Counter()
    for answer in Random(0).sample(words.extended_answers(), GAMES):
        rows = solver.solve(start.after(Row(opener, score(opener, answer))), answer)
        suggested.update(row.guess for row in rows)
    return suggested


def main() -> None:
    openers = [argument for argument in sys.argv[1:] if argument != "--hard"] or OPENERS
    for familiar in (False, True):
        solver = Solver()
        solver.warm_up()
        start = Position(answer_set(), Rules("--hard" in sys.argv, familiar=familiar))
        began = time.process_time()
        suggested = sum((suggestions(start, opener, solver) for opener in openers), Counter[str]())
        obscure = Counter({word: n for word, n in suggested.items() if not is_well_known(word)})
        print(
            f"{'familiar' if familiar else 'every word'}: "
            f"{1 - obscure.total() / suggested.total():.2%} of {suggested.total():,} well known, "
            f"{time.process_time() - began:.1f} CPU seconds.",
            *(word.upper() for word, _ in obscure.most_common(10)),
        )


if __name__ == "__main__":
    main()
