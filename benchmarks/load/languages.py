"""The bot's memory as each language comes into use, on one board and on eight."""

import random
from typing import Any

from benchmarks.load import harness
from benchmarks.load.harness import bot_process, print_table, settle
from solver import score
from words import ordinary_words
from words.language import language_codes

BOARDS = 8


def report(people: int = 20) -> None:
    chance, rows = random.Random(0), []
    with bot_process() as bot:
        bot.start()
        for code in language_codes():
            for _ in range(people):
                _visit(bot, code, chance)
            rows.append([code, harness.resident(bot)])
    print_table(f"Memory, with {people} people to a language.", ["After", "Resident"], rows)


def _visit(bot: Any, code: str, chance: random.Random) -> None:
    guess, *answers = chance.sample(ordinary_words(5, code), 1 + BOARDS)
    hints = [score(guess, answer) for answer in answers]
    person = bot.telegram.person()
    board = (f"{guess} {hints[0]}", f"{answers[0]} ggggg", "/review")
    for text in (f"/language {code}", *board, " ".join([guess, *hints]), "/play", guess, "/stats"):
        person.sends(text)
    settle(bot)
