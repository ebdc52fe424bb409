"""CPU seconds for the costliest requests that one chat message can make, with nothing cached.

python -m benchmarks.costliest [LENGTH | daily]...
"""

import sys
import time
from collections.abc import Callable
from dataclasses import replace
from itertools import product

import words
from bot.cli.stored import todays_answers
from solver import AnswerSet, Position, Row, Rules, Solver, answer_set, review_game, score
from solver.review.game_review import MAX_ROWS
from solver.review.rating import GuessToRate, rate


def requests(start: Position) -> dict[str, Callable[[Solver], object]]:
    """Each uses the words that leave the most candidates, all grey."""
    poorest = sorted(start.answers.words, key=lambda word: len(set(word) & set("aeiosrntl")))[:200]
    poorest.sort(key=lambda word: -start.after(Row(word, "." * len(word))).remaining)
    behind = start.after(Row(poorest[0], "." * start.answers.length))
    answer = behind.candidates[0]
    missing = [word for word in poorest if not set(word) & set(answer)]

    def game(rows: int) -> Position:
        guesses = [*(missing * rows)[: rows - 1], answer]
        return replace(start, rows=tuple(Row(guess, score(guess, answer)) for guess in guesses))

    refused = replace(start, refused=frozenset({Solver().choose(start)}))
    return {
        "why": lambda solver: rate(solver, [GuessToRate(start, poorest[0])])[0].lesson,
        "why later": lambda solver: rate(solver, [GuessToRate(behind, poorest[1])])[0].lesson,
        "others": lambda solver: solver.alternatives(start, 5),
        "others later": lambda solver: solver.alternatives(behind, 5),
        "refused": lambda solver: solver.alternatives(refused, 5),
        "solve": lambda solver: solver.solve(start, behind.candidates[-1], poorest[0]),
        "review": lambda solver: review_game(solver, game(6)),
        "longest review": lambda solver: review_game(solver, game(MAX_ROWS)),
    }


def measure(answers: AnswerSet, rules: Rules) -> None:
    costs = []
    for name, request in requests(Position(answers, rules)).items():
        began = time.process_time()
        request(Solver())
        costs.append(f"{name} {time.process_time() - began:.2f}")
    mode = ("hard" if rules.hard else "normal") + " familiar" * rules.familiar
    print(answers.name, answers.length, mode, *costs, sep=", ")


def main() -> None:
    Solver().warm_up()
    for name in sys.argv[1:] or ["daily", *map(str, words.LENGTHS)]:
        answers = todays_answers() if name == "daily" else answer_set("common", int(name))
        for hard, familiar in product((False, True), repeat=2):
            measure(answers, Rules(hard, familiar=familiar))


if __name__ == "__main__":
    main()
