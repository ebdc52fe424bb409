import re

from solver import Position, Row, Solver, answer_set
from words.familiar import familiar_words

ROW = "learn .g.y."


def words_in(answer):
    return {word.lower() for word in re.findall(r"\b[A-Z]{5}\b", answer.text)}


async def test_advice_alternatives_and_reviews_keep_to_familiar_words(ann):
    familiar = set(familiar_words())
    assert (await ann.says("/next")).suggestion in familiar
    assert (await ann.says(ROW)).suggestion in familiar
    await ann.presses("More")
    for answer in (
        await ann.presses("Alternatives"),
        await ann.says("/why"),
        await ann.says("/solve mound"),
        await ann.says("/review adieu crane mound"),
    ):
        assert set() < words_in(answer) <= familiar | {"adieu"}


async def test_the_strongest_words_are_the_librarys(ann):
    before = await ann.says(ROW)
    await ann.says("/settings")
    await ann.presses("Strongest words: off")
    assert "out of date" in await ann.presses("More", on=before)
    strongest = Solver().choose(Position(answer_set(), rows=(Row("learn", ".g.y."),)))
    assert (await ann.says("/next")).suggestion == strongest != before.suggestion
    assert (await ann.says("/solve mound")).rows[0].startswith("tarse")
