"""In every language, the figures of one `/why` agree with each other."""

import random
import re

import pytest

from bot.chat.widgets.text import plain
from bot.features.coach.views.why import why
from bot.store.people import Person
from solver import Position, Row, answer_set, score
from solver.review.rating import GuessToRate, rate
from tests.cli.shell import wordler
from tests.conversations.harness import START
from words.language import language_codes


def figures(pattern, text):
    found = re.findall(pattern, re.sub(r"(?<=\d),(?=\d)", "", text))
    return [int(n) for each in found for n in ([each] if isinstance(each, str) else each)]


def check(words, groups, worst, listed):
    assert max(listed, default=0) <= worst <= words - groups + 1
    assert sum(listed) <= words <= groups * worst + 1


def positions(code):
    """Half of them leave a slur, which chat doesn't count."""
    answers, chance = answer_set("common", 5, code), random.Random(code)
    slurs = sorted(
        word for word in answers.language.slurs if word in answers and answers.weight(word)
    )
    everyday = Position(answers).candidates[:500]
    for secret in chance.sample(slurs, min(4, len(slurs))) + chance.sample(everyday, 4):
        position = Position(answers)
        for guess in chance.sample(everyday, 5):
            if position.remaining > 60 and guess != secret:
                position = position.after(Row(guess, score(guess, secret)))
        yield position, chance.choice(everyday)


def shown(solver, position, guess):
    [rating] = rate(solver, [GuessToRate(position, guess)])
    return plain(
        why(rating, Person(id=1, name="", seen_at=START), in_game=False, asked=False, hidden=False)
    )


def check_chat(text):
    split = r"splits the (\d+) words? that fits? into (\d+) groups?\. The worst case leaves (\d+)"
    if "the only word that fits" not in text:
        check(*figures(split, text), figures(r"leaving (\d+)", text))


def test_a_group_of_slurs_hides_no_larger_group(solver):
    position = Position(answer_set("common", 5, "ru"), rows=[Row("тоска", ".....")])
    check_chat(shown(solver, position, solver.choose(position)))


@pytest.mark.parametrize("code", language_codes())
def test_in_chat(solver, code):
    for position, idea in positions(code):
        check_chat(shown(solver, position, solver.choose(position)))
        compared = shown(solver, position, idea)
        if "leaves more words" in compared:
            own, best = figures(r"worst case: (\d+) vs (\d+)", compared)
            assert own > best
        if "tells fewer" in compared:
            own, best = figures(r"words into: (\d+) vs (\d+)", compared)
            assert own < best


@pytest.mark.parametrize("code", language_codes())
def test_on_the_command_line(code, tmp_path, monkeypatch):
    monkeypatch.setenv("WORDLER_DATABASE_URL", f"sqlite:///{tmp_path / 'none.db'}")
    position = max((each for each, _ in positions(code)), key=lambda each: each.remaining)
    rows = [f"{row.guess} {row.hint}" for row in position.rows]
    out = wordler(["why", *rows, "--language", code, "--answers", "common"]).out
    split = figures(r"splits (\d+) words into (\d+) groups?, the largest of (\d+)", out)
    check(*split, figures(r"leaves (\d+)", out))
