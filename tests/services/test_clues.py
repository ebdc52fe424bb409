import json
import random

import pytest

import words
from bot.services.clues import Ladder, Topic
from bot.services.clues.kinds import (
    Contains,
    Ending,
    Lacks,
    Placed,
    Repeats,
    Vowels,
    WorthTesting,
)
from bot.services.clues.rivals import rivals_of
from solver import Position, Row, answer_set, score


def position_after(secret, *guesses, language="en"):
    rows = tuple(Row(guess, score(guess, secret)) for guess in guesses)
    return Position(answer_set("common", len(secret), language), rows=rows)


def climb(ladder):
    return list(iter(lambda: ladder.climb(Topic.NEXT).answer, None))


def vowels(count):
    return Vowels(count, count, "aeiou")


@pytest.mark.parametrize(
    ("game", "first"),
    [
        ("merit learn", [vowels(2), Repeats(False), Contains("i"), Placed("m", 0)]),
        ("tiger", [vowels(2), Repeats(False), Contains("i"), Placed("t", 0), Ending("r")]),
        ("sleep sound", [vowels(2), Repeats(True), Contains("e"), Placed("l", 1)]),
        ("onion", [vowels(3), Repeats(True)]),
        ("mound round", [Placed("mpsw", 0), Placed("mp", 0)]),
        ("least stale", [Placed("l", 0)]),
    ],
)
def test_the_first_clues_for_a_word(game, first):
    secret, *guesses = game.split()
    tips = climb(Ladder.of_word(position_after(secret, *guesses), secret, []))
    assert [tip.clue for tip in tips][: len(first)] == first


@pytest.mark.parametrize(
    ("language", "length", "games"), [("en", 5, 60), ("en", 4, 10), ("en", 8, 3), ("ru", 5, 10)]
)
def test_every_clue_is_true_and_new_and_they_never_spell_the_word(language, length, games):
    chance, pool = random.Random(1), words.ordinary_words(length, language)
    checked = 0
    for _ in range(games):
        secret, *guesses = chance.sample(pool, chance.randint(1, 5))
        told, given = [], []
        for played in range(len(guesses) + 1):
            position = position_after(secret, *guesses[:played], language=language)
            # Whatever finds them, these are checked here to be spellings that a player must allow.
            possible = [
                each
                for each in rivals_of(secret, (), position.answers.language.letters)
                if all(score(row.guess, each) == row.hint for row in position.rows)
                if all(clue.fits(each) for clue in given)
            ]
            ladder = Ladder.of_word(position, secret, json.loads(json.dumps(told)))
            for _ in range(chance.randint(0, 3) if played < len(guesses) else 12):
                count = len(ladder.told)
                clues = ladder.climb(chance.choice([Topic.NEXT, chance.choice(list(Topic))]))
                assert all(tip.clue.fits(secret) and tip.chance is None for tip in clues.tips)
                if clues.count > count:
                    left = list(filter(clues.answer.clue.fits, possible))
                    assert 0 < len(left) < len(possible), (secret, position.rows, given, clues)
                    possible, checked = left, checked + 1
                    given.append(clues.answer.clue)
            told = ladder.told
    assert checked > 3 * games


def test_letters_that_make_no_word_are_not_offered_for_the_last_place():
    tips = climb(Ladder.of_word(position_after("dryly"), "dryly", []))
    assert tips[-1].clue == Placed("y", 2)


def test_a_topic_asked_again_gets_the_same_clue():
    ladder = Ladder.of_word(position_after("merit"), "merit", [])
    first, again = ladder.climb(Topic.LETTER), ladder.climb(Topic.LETTER)
    assert first == again
    assert ladder.climb(Topic.NEXT).answer.clue == vowels(2)


def test_without_the_word_a_clue_is_nine_tenths_sure_and_gives_its_real_chance():
    chance, pool, kinds = random.Random(2), words.ordinary_words(5), set()
    for _ in range(60):
        secret, advice, *guesses = chance.sample(pool, chance.randint(3, 5))
        position = position_after(secret, *guesses)
        weights = {word: position.answers.weight(word) for word in position.candidates}
        for tip in climb(Ladder.of_candidates(position, advice, [])):
            kinds.add(type(tip.clue))
            if isinstance(tip.clue, WorthTesting):
                assert set(tip.clue.letters) <= set(advice)
                continue
            real = sum(weights[word] for word in filter(tip.clue.fits, weights))
            assert tip.chance == pytest.approx(real / sum(weights.values()))
            assert tip.chance >= 0.9
    assert kinds == {Vowels, Repeats, Ending, Contains, Lacks, Placed, WorthTesting}


def test_a_likely_clue_is_dropped_when_a_row_tells_against_it():
    before = Ladder.of_candidates(position_after("pager", "crane"), "pilot", [])
    assert before.climb(Topic.VOWELS).answer.clue == vowels(2)
    after = Ladder.of_candidates(position_after("aider", "crane", "audio"), "pilot", before.told)
    assert after.climb(None).tips == ()
