"""The compiled search against brute force, on lists small enough for that."""

import random
from collections import defaultdict
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from solver import AnswerSet, Position, Row, Rules, score
from solver.game import broken_rule
from solver.search.bounded import best_plan
from solver.search.dispatch import find_plan
from solver.search.effort import Effort, Resources
from solver.search.exact import prove
from solver.search.plan import LOSS_IN_GUESSES, PROHIBITIVE, cost_of
from solver.search.stopping import StopSignal

GREEDY = Effort(widths=(1,), candidates=1, rescue_fuel=0)


def brute_force(position):
    """The least cost, by the definition: every legal guess in every position, and no pruning."""
    answers, rules = position.answers, position.rules

    def penalty(word):
        protected = answers.protected[answers.lexicon.index[word]]
        return LOSS_IN_GUESSES * answers.weight(word) + PROHIBITIVE * int(protected)

    def playable(guess, candidates):
        familiar = [w for w in answers.words if answers.lexicon.familiar[answers.lexicon.index[w]]]
        weight = answers.weight(guess) * (guess in candidates)
        rivals = [answers.weight(word) for word in candidates if word in familiar]
        likely = 3 * weight >= sum(map(answers.weight, candidates))
        return guess in familiar or likely or weight > max(rivals, default=0)

    @cache
    def least(candidates, legal, left):
        costs = []
        for guess in candidates if left == 1 or rules.candidates_only else legal:
            if rules.familiar and left != 1 and not playable(guess, candidates):
                continue
            parts = defaultdict(list)
            for word in set(candidates) - {guess}:
                parts[Row(guess, score(guess, word))].append(word)
            if [len(part) for part in parts.values()] == [len(candidates)]:
                continue
            cost = sum(map(answers.weight, candidates))
            for row, part in parts.items():
                after = tuple(w for w in legal if not (rules.hard and broken_rule(w, (row,))))
                cost += least(tuple(sorted(part)), after, max(left - 1, 0))
                cost += sum(map(penalty, part)) if left == 1 else 0
            costs.append(cost)
        return min(costs)

    return least(position.candidates, position.with_every_word().guesses, position.guesses_left)


def random_position(seed):
    """Words of a few letters, many differing in one place, so that they are hard to tell apart."""
    chance = random.Random(seed)
    length, letters = chance.choice([3, 4, 5, 6, 11]), "abcdéfghij"[: chance.randint(3, 10)]
    found = ["".join(chance.choices(letters, k=length))]
    while len(set(found)) < 22:
        word = list(chance.choice(found))
        for place in chance.choices(range(length), k=chance.choice([1, 1, 1, 3])):
            word[place if chance.random() < 0.5 else 0] = chance.choice(letters)
        found.append("".join(word))
    found = list(dict.fromkeys(found))
    secrets = found[: chance.randint(6, 13)]
    weights = {word: chance.choice([1, 1, 3, 20, 1000]) for word in secrets}
    answers = chance.choice(
        [
            AnswerSet.from_words(secrets, found),
            AnswerSet.from_words(weights, found),
            AnswerSet.from_words(secrets[::2], found).reweighted(weights, name="some protected"),
        ]
    )
    rules = Rules(chance.random() < 0.5, chance.randint(1, 5), chance.random() < 0.1)
    position = Position(answers, rules, refused=chance.sample(found[1:], chance.randint(0, 1)))
    if chance.random() < 0.3:
        unlisted = "".join(chance.choices(letters[-1] + "xyz", k=length))
        position = position.after(Row(unlisted, score(unlisted, secrets[0])))
    return position


def check_against_brute_force(seed):
    position = random_position(seed)
    least = brute_force(position)
    # From a greedy start the exact search has real work to do.
    exact = find_plan(position, Resources.checked(threads=1 + seed % 3), StopSignal(), GREEDY)
    assert (exact.cost, exact.proven) == (least, True)
    everyday = find_plan(position, None, StopSignal())
    assert everyday.cost == least if everyday.proven else everyday.cost >= least
    for plan in (exact, everyday, find_plan(position, None, StopSignal(), GREEDY)):
        assert plan.guess in position.guesses
        assert cost_of(position, plan.turns) == plan.cost


@pytest.mark.parametrize("seed", range(80))
def test_the_search_finds_the_least_cost(seed):
    check_against_brute_force(seed)


def check_familiar_against_brute_force(seed):
    position = random_position(seed)
    position = replace(position, rules=replace(position.rules, familiar=True))
    lexicon = position.answers.lexicon
    vars(lexicon)["familiar"] = np.random.default_rng(seed).random(len(lexicon.words)) < 0.5
    least = brute_force(position)
    greedy = best_plan(position, GREEDY, StopSignal())
    exact = prove(position, greedy, Resources.checked(threads=1))
    assert exact.cost == least == cost_of(position, exact.turns)
    assert {greedy.guess, exact.guess} <= set(position.guesses)
    everyday = find_plan(position, None, StopSignal())
    if everyday.proven:
        assert (everyday.cost, everyday.guess in position.guesses) == (least, True)


@pytest.mark.parametrize("seed", range(60))
def test_the_search_finds_the_least_cost_in_familiar_words(seed):
    check_familiar_against_brute_force(seed)
