"""The `daily` answer set: what the NYT has already used, and what its editor has lately picked.

A word is of one of three kinds: an unused original, new, or a repeat. Recent answers give each
kind its share, and the word's traits give it its part of that share. See docs/daily.md.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta
from enum import IntEnum
from functools import cache

import numpy as np
from numpy.typing import NDArray

import words
from solver.answers.answer_set import AnswerSet
from solver.answers.choice_model import ChoiceSeries, Floats
from solver.answers.shipped import answer_set
from solver.errors import UnknownWordError

FIRST_PUZZLE = date(2021, 6, 19)
OPENER, FAMILIAR_OPENER = "tarse", "slate"
"""For normal rules. In hard mode the solver chooses one under each day's weights."""

_ERAS = (date(2022, 2, 10), date(2022, 11, 7))
"""The game moved to the NYT's site, and then got an editor. Repeats favour the oldest words."""
_TOTAL_WEIGHT = 10**7
_LAST_ZONE = timedelta(hours=-12)
_TOP_LEVEL = 80
_KNOWN_LEVEL = 60

History = Mapping[date, str]


class Kind(IntEnum):
    ORIGINAL = 0
    """One of the original 2,315 answers, not yet used."""
    NEW = 1
    """Any other word not yet used."""
    REPEAT = 2


@dataclass(frozen=True, slots=True)
class Tuning:
    """The model's settings, chosen by the likelihood of held-out days (benchmarks/daily.py)."""

    mix_half_life: float = 45
    """After this many days, an answer counts half as much towards the kinds' shares."""
    taste_half_life: float = 365
    """After this many days, an answer counts half as much towards what each trait is worth."""
    taste_spread: float = 2
    """How far a trait is expected to move a word's log-odds before any answer is seen."""
    common_days: float = 2
    """`common` is mixed in as if it were this many days of answers."""
    stale_half_life: float = 1460
    """After this many days with no new answer, the forecast is half the model and half `common`."""


@dataclass(frozen=True, eq=False)
class Forecast:
    """Each accepted word's kind and probability, indexed like the words of `common`."""

    kinds: NDArray[np.int64]
    probabilities: Floats

    def share(self, kind: Kind) -> float:
        return float(self.probabilities[self.kinds == kind].sum())

    def size(self, kind: Kind) -> int:
        return int(np.count_nonzero(self.kinds == kind))


def cutoff(now: datetime) -> date:
    """The last day that has ended in every time zone."""
    return (now.astimezone(UTC) + _LAST_ZONE).date() - timedelta(days=1)


def daily_answers(history: History, until: date) -> AnswerSet:
    """The answer set for a puzzle after `until`. Later days of `history` have no effect on it.

    Every accepted word keeps some weight, and with no history the set equals `common`.
    """
    common = answer_set("daily")
    if not any(day <= until for day in history):
        return common
    weights = np.maximum(np.rint(forecast(history, until).probabilities * _TOTAL_WEIGHT), 1)
    by_word = dict(zip(common.words, weights.astype(int).tolist(), strict=True))
    daily = common.reweighted(by_word, name="daily", opener=OPENER)
    return replace(daily, familiar_opener=FAMILIAR_OPENER, is_forecast=True)


def forecast(history: History, until: date, tuning: Tuning | None = None) -> Forecast:
    """Each word's chance of being the next answer, from the days up to `until`."""
    tuning = tuning or Tuning()
    pool = _pool()
    common = answer_set("common").weights / answer_set("common").weights.sum()
    days = sorted(day for day in history if day <= until)
    if not days:
        return Forecast(pool.kinds[pool.unused], common)

    groups, choices = _replay(pool, [(day, history[day]) for day in days])
    ages = np.array([(days[-1] - day).days for day in days])
    appeal = choices.appeal(0.5 ** (ages / tuning.taste_half_life), tuning.taste_spread)[groups]
    kinds = pool.kinds[groups]
    say = 0.5 ** (ages / tuning.mix_half_life)
    shares = _shares(pool.kinds[choices.chosen], say, choices.offered_sizes(), kinds)
    model = shares[kinds] * appeal / np.bincount(kinds, appeal)[kinds]

    trust = say.sum() / (say.sum() + tuning.common_days)
    trust *= 0.5 ** ((until - days[-1]).days / tuning.stale_half_life)
    mixed = trust * model + (1 - trust) * common
    return Forecast(kinds, mixed / mixed.sum())


def _shares(
    picked: NDArray[np.int64], say: Floats, sizes_then: Floats, kinds: NDArray[np.int64]
) -> Floats:
    """Each kind's recent share of the answers, scaled down as the kind runs out of words."""
    left = np.minimum(np.bincount(kinds, minlength=len(Kind))[picked] / sizes_then, 1)
    votes = np.bincount(picked, say * left, minlength=len(Kind))
    return votes / votes.sum() if votes.any() else votes.astype(np.float64)


@dataclass(frozen=True, eq=False)
class _Pool:
    """The words, grouped by identical traits. Fitting groups, not words, takes milliseconds."""

    unused: NDArray[np.int64]
    """Each word's group until it is used."""
    used: NDArray[np.int64]
    """`used[era, word]` is its group once it has been an answer in that era."""
    kinds: NDArray[np.int64]
    priors: Floats
    traits: Floats


@cache
def _pool() -> _Pool:
    common = answer_set("common")
    facts = words.facts()
    unused = [
        (Kind.ORIGINAL if facts[word].classic else Kind.NEW, common.weight(word), *_traits(word))
        for word in common.words
    ]
    distinct, groups = np.unique(np.array(unused, dtype=np.float64), axis=0, return_inverse=True)
    blocks = [np.pad(distinct, ((0, 0), (0, len(_ERAS))))]
    for era in range(len(_ERAS) + 1):
        block = blocks[0].copy()
        block[:, 0] = Kind.REPEAT
        block[:, -len(_ERAS) :] = [era <= later for later in range(len(_ERAS))]
        blocks.append(block)
    table = np.concatenate(blocks)
    used = groups + len(distinct) * np.arange(1, len(blocks))[:, None]
    return _Pool(groups, used, table[:, 0].astype(np.int64), table[:, 1], table[:, 2:])


def _traits(word: str) -> tuple[float, ...]:
    """A word's rarity, and whether it is inflected, is in `extended`, and takes an -S."""
    known = words.facts()[word]
    with_s = words.facts(len(word) + 1).get(word + "s")
    headword = with_s is not None and with_s.level <= _KNOWN_LEVEL
    rarity = (min(known.level, _TOP_LEVEL) / _TOP_LEVEL) ** 2
    return rarity, known.inflected, known.extended, headword / 4


def _replay(pool: _Pool, answers: list[tuple[date, str]]) -> tuple[NDArray[np.int64], ChoiceSeries]:
    """Each word's group after these answers, and the groups that were on offer each day."""
    index = answer_set("common").lexicon.index
    groups = pool.unused.copy()
    sizes = np.bincount(groups, minlength=len(pool.kinds))
    chosen = np.empty(len(answers), dtype=np.int64)
    offered = np.empty((len(answers), len(sizes)))
    for number, (day, answer) in enumerate(answers):
        if answer not in index:
            raise UnknownWordError(f"The answer of {day} is not in the word list.")
        word = index[answer]
        chosen[number], offered[number] = groups[word], sizes
        sizes[groups[word]] -= 1
        groups[word] = pool.used[sum(day >= start for start in _ERAS), word]
        sizes[groups[word]] += 1
    offered *= pool.kinds == pool.kinds[chosen, None]
    return groups, ChoiceSeries(pool.priors, pool.traits, offered, chosen)
