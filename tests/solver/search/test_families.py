from solver import AnswerSet, Position, Rules, Solver
from solver.search.families import family_breakers

AKERS = [letter + "aker" for letter in "bfjlmrstw"]


def test_a_breaker_tests_the_differing_letters_without_fixing_the_shared_ones():
    answers = AnswerSet.from_words(AKERS, ["blimp", "bakes", "quick"])
    best = family_breakers(Position(answers, Rules(hard=True)), 1)
    assert [answers.words[index] for index in best] == ["blimp"]


def test_hard_mode_stays_out_of_a_family_until_it_is_small_enough():
    start = Position(AnswerSet.from_words(AKERS, ["blimp"]), Rules(hard=True, guesses=7))
    assert Solver().choose(start) == "blimp"
    assert max(len(Solver().solve(start, word)) for word in AKERS) == 7


def test_where_words_must_be_lost_the_well_known_ones_are_tried_first():
    start = Position(AnswerSet.from_words(AKERS), Rules(hard=True))
    taken = {word: len(Solver().solve(start, word)) for word in AKERS}
    assert max(taken["baker"], taken["maker"], taken["taker"]) <= 6 < taken["jaker"]
