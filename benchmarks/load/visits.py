"""What people do with the bot, for the benchmark of mixed traffic."""

import random
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from functools import partial
from typing import Any, NamedTuple

from benchmarks import boards
from benchmarks.load.harness import OPENERS, row
from bot.games.daily_game import WORDLE
from solver import Position, Row, answer_set, score
from words import classic_answers

SCREENSHOTS = 20
REVIEWED = 1 / 3
"""The share of finished boards whose review is asked for."""


class Step(NamedTuple):
    kind: str
    chat_id: int
    send: Callable[[], object]


class Visits:
    """Each visit is on a puzzle of its own, so the caches help less than on a real day."""

    def __init__(self, telegram: Any, chance: random.Random, most: int) -> None:
        self._telegram, self._chance = telegram, chance
        self._people = [telegram.person() for _ in range(most)]
        for person in self._people:
            person.sends("/timezone UTC")  # Or the question would be taken for a reply.
        self._screenshots = [self._draw_screenshot() for _ in range(SCREENSHOTS)]

    def new(self) -> Iterator[Step]:
        mix = {self._advice: 5, self._group: 2, self._game: 1, self._screenshot: 1, self._stats: 1}
        [visit] = self._chance.choices(list(mix), list(mix.values()))
        return visit(self._people.pop())

    def _advice(self, person: Any) -> Iterator[Step]:
        *guesses, answer = self._guesses()
        for guess in guesses:
            yield _message("row", person, row(guess, answer))
            if self._chance.random() < 0.5 and "More" in person.room.posts[-1].buttons:
                yield Step("press", person.id, partial(person.taps, "More"))
        yield _message("row", person, row(answer, answer))
        if self._chance.random() < REVIEWED:
            yield _message("review", person, "/review")

    def _group(self, person: Any) -> Iterator[Step]:
        member = person.within(self._telegram.group(person, bot=None))
        yield Step("group", member.room.id, partial(member.makes_bot, "administrator"))
        puzzle = WORDLE.puzzle_on(datetime.now(UTC).date())
        for past in range(3):
            share = f"Wordle {puzzle - past:,} 2/6\n\n⬛🟩⬛🟨⬛\n🟩🟩🟩🟩🟩"
            yield _message("group", member, share)
        yield _message("leaderboard", member, "/leaderboard")

    def _game(self, person: Any) -> Iterator[Step]:
        for text in ("/play", *self._chance.sample(classic_answers(), 4), "/giveup"):
            yield _message("game", person, text)

    def _screenshot(self, person: Any) -> Iterator[Step]:
        yield Step(
            "screenshot", person.id, partial(person.shows, self._chance.choice(self._screenshots))
        )

    def _stats(self, person: Any) -> Iterator[Step]:
        yield _message("stats", person, "/stats")

    def _guesses(self) -> list[str]:
        """A popular opener, up to two words that might be the answer, and the answer."""
        answer, guess = self._chance.choice(classic_answers()), self._chance.choice(OPENERS)
        position, guesses = Position(answer_set()), list[str]()
        while guess != answer and len(guesses) < 3:
            guesses.append(guess)
            position = position.after(Row(guess, score(guess, answer)))
            guess = self._chance.choice(position.likely)[0]
        return [*guesses, answer]

    def _draw_screenshot(self) -> bytes:
        *guesses, answer = self._guesses()
        rows = tuple(Row(guess, score(guess, answer)) for guess in guesses[:2] or [answer])
        return boards.recompressed(boards.draw(boards.Scene(rows, pitch=180)))


def _message(kind: str, person: Any, text: str) -> Step:
    return Step(kind, person.room.id, partial(person.sends, text))
