from hypothesis import given
from hypothesis import strategies as st

from solver import AnswerSet, Position, score
from solver.answers.lexicon import spell_hint
from solver.search.hint_table import hint_table


@st.composite
def word_lists(draw):
    """Few letters, so that nearly every word repeats some."""
    length, letters = draw(st.integers(1, 11)), draw(st.sampled_from(["ab", "abc", "abcdeßж"]))
    return draw(st.lists(st.text(letters, min_size=length, max_size=length), min_size=1))


def assert_scored_plainly(position):
    length = position.answers.length
    table = [[spell_hint(code, length) for code in row] for row in hint_table(position).tolist()]
    assert table == [[score(g, answer) for answer in position.candidates] for g in position.guesses]


@given(word_lists())
def test_the_compiled_scorer_agrees_with_the_plain_one(words):
    assert_scored_plainly(Position(AnswerSet.from_words(words)))


def test_the_compiled_scorer_agrees_across_several_vectors():
    words = [f"{number:05b}".translate(str.maketrans("01", "ab")) for number in range(32)]
    words += [word.replace("a", letter, 2) for word in words for letter in "cde"]
    assert_scored_plainly(Position(AnswerSet.from_words(words)))
