import random
from itertools import product

import pytest

import words
from bot.services.clues import Ladder, Step
from bot.services.clues.kinds import Contains, Ending, Placed, Repeats, Vowels
from solver import Advice, Position, Row, answer_set, score
from words.language import ENGLISH


def position_after(secret, *guesses):
    rows = tuple(Row(guess, score(guess, secret)) for guess in guesses)
    return Position(answer_set("common", len(secret)), rows=rows)


def advice_for(word):
    return Advice(word, 1, 1.0, True, word)


def true_ladder(secret, *guesses):
    return Ladder.of_secret(position_after(secret, *guesses), advice_for(secret), ENGLISH, secret)


@pytest.mark.parametrize(
    ("game", "clues"),
    [
        ("merit learn", [Vowels(2, "aeiou"), Contains("i"), Placed("m", 0)]),
        ("tiger sound", [Vowels(2, "aeiou"), Ending("er"), Contains("i"), Placed("t", 0)]),
        ("sleep sound", [Vowels(2, "aeiou"), Repeats(True), Contains("e"), Placed("l", 1)]),
        ("stoke scone", [Vowels(2, "aeiou", all_found=True), Contains("k"), Placed("t", 1)]),
        ("mound round", [Contains("m")]),
        ("least stale", [Placed("t", 4), Placed("l", 0)]),
    ],
)
def test_the_clues_for_a_secret(game, clues):
    assert [tip.clue for tip in true_ladder(*game.split()).tips] == clues


def test_a_step_with_nothing_to_tell_is_skipped():
    ladder = true_ladder("mound", "round")
    assert [ladder.above(step) for step in (Step.COUNT, Step.LETTER)] == [Step.LETTER, Step.WORD]
    assert true_ladder("mound").above(Step.BOARD) is Step.SHAPE


def test_every_clue_is_true_and_some_spelling_that_fits_the_rows_breaks_it():
    chance, pool = random.Random(1), words.ordinary_words(5)
    for _ in range(40):
        secret, *guesses = chance.sample(pool, chance.randint(3, 6))
        ladder = true_ladder(secret, *guesses)
        untried = set(ENGLISH.letters) - set(secret + "".join(guesses))
        vowels = untried & set(ENGLISH.vowels)
        letters = {*secret, *sorted(vowels)[:1], *sorted(untried - vowels)[:1]}
        spellings = [
            word
            for word in map("".join, product(letters, repeat=5))
            if all(score(row.guess, word) == row.hint for row in ladder.position.rows)
        ]
        for tip in ladder.tips:
            assert tip.clue.fits(secret)
            assert not all(map(tip.clue.fits, spellings)), (secret, guesses, tip)


def test_a_boards_clues_agree_and_give_their_real_chance():
    position = position_after("merit", "crane")
    ladder = Ladder.of_board(position, advice_for("merit"), ENGLISH)
    assert {tip.step for tip in ladder.tips} == {Step.SHAPE, Step.LETTER, Step.PLACE}
    assert any(all(tip.clue.fits(word) for tip in ladder.tips) for word, _ in position.likely)
    weight, first = position.answers.weight, ladder.tips[-1]
    starting = sum(weight(word) for word in position.candidates if word[0] == first.clue.letter)
    assert first.chance == pytest.approx(starting / sum(map(weight, position.candidates)))


def test_a_doubtful_letter_gives_way_to_the_likeliest_new_ones():
    position = position_after("pager", "crane")
    ladder = Ladder.of_board(position, advice_for("pager"), ENGLISH)
    [tip] = (tip for tip in ladder.tips if tip.step is Step.LETTER)
    letters, chances = zip(*tip.rivals, strict=True)
    assert len(set(letters) - set("crane")) == 3
    assert chances[0] >= tip.chance
    weight = position.answers.weight
    having = sum(weight(word) for word in position.candidates if letters[0] in word)
    assert chances[0] == pytest.approx(having / sum(map(weight, position.candidates)))
