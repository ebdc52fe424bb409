"""Histories for tests. None of them is the NYT's."""

from datetime import timedelta
from random import Random

import words
from solver.answers.daily import FIRST_PUZZLE


def originals(count):
    return Random(0).sample(words.classic_answers(), count)


def history_of(answers, start=FIRST_PUZZLE):
    return {start + timedelta(days=number): word for number, word in enumerate(answers)}


def as_text(history):
    return "".join(f"{day} {word}\n" for day, word in history.items())
