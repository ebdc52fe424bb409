"""The options that say how guesses are chosen, and the player that they describe."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass
from typing import Annotated

import typer

from bot.cli.options import Seed, clean_word, one_of
from bot.cli.output import InputError, progress
from bot.cli.waiting import wait_for
from solver import Advice, Boards, BoardsAdvice, Position, Solver
from solver.search.effort import DEFAULT_MEMORY, MAX_THREADS, Resources
from solver.study.simulation import Game, simulate
from solver.study.strategies import STRATEGIES, strategy

_MEGABYTE = 10**6

Opener = Annotated[
    str | None,
    typer.Option(
        "--opener", "--init", "-i", metavar="WORD", help="Open with this; or several: crane,moist."
    ),
]
Threads = Annotated[
    int | None, typer.Option(min=1, max=MAX_THREADS, metavar="N", help="Default: every core.")
]
NoBook = Annotated[bool, typer.Option("--no-book", help="Search even where a book has the guess.")]


@dataclass(frozen=True)
class Player:
    solver: Solver
    openers: tuple[str, ...]
    is_random: bool
    threads: int
    """How many games to play at once."""

    def choose(self, position: Position) -> str:
        return self._next_opener(position) or self.solver.choose(position)

    def advise(self, position: Position) -> Advice:
        return wait_for(self.solver, lambda: self._advise(position))

    def _advise(self, position: Position) -> Advice:
        guess = self._next_opener(position)
        if guess is None:
            return self.solver.advise(position)
        likeliest = guess if guess in position.candidates else _likeliest(position)
        expected = self.solver.expected(position, guess)
        return Advice(guess, position.remaining, expected, False, likeliest)

    def alternatives(self, position: Position, count: int) -> tuple[tuple[str, float], ...]:
        """Up to `count` guesses with their expected guesses, the advised one first."""
        advice = self.advise(position)
        ranked = wait_for(self.solver, lambda: self.solver.alternatives(position, count))
        others = (pair for pair in ranked if pair[0] != advice.guess)
        return ((advice.guess, advice.expected), *others)[:count]

    def game(self, start: Position, secret: str) -> Game:
        [played] = self.games(start, [secret])
        return played

    def games(self, start: Position, secrets: Sequence[str]) -> Iterator[Game]:
        """A game for each secret, in no particular order. A secret may come more than once."""
        if self.is_random:
            for secret in secrets:
                yield from simulate(self.choose, start, [secret])
        else:
            yield from simulate(self.choose, start, secrets, self.threads)

    def advise_boards(self, boards: Boards) -> BoardsAdvice:
        guess = self._next_shared_opener(boards)
        return wait_for(self.solver, lambda: self.solver.advise_boards(boards, guess))

    def guesses_on_boards(self, boards: Boards, answers: Sequence[str]) -> tuple[str, ...]:
        while guess := self._next_shared_opener(boards):
            boards = boards.against(guess, answers)
        return wait_for(self.solver, lambda: self.solver.solve_boards(boards, answers)).played

    def _next_shared_opener(self, boards: Boards) -> str | None:
        if not boards.played:
            return next((w for w in self.openers[:1] if w not in boards.positions[0].refused), None)
        openers = (self._next_opener(boards.positions[board]) for board in boards.open)
        return next(filter(None, openers), None)

    def _next_opener(self, position: Position) -> str | None:
        """The next of several fixed openers, if it is legal and the answer is still in doubt."""
        turn = len(position.rows)
        if 0 < turn < len(self.openers) and position.remaining > 1:
            legal = position.with_every_word().guesses
            return self.openers[turn] if self.openers[turn] in legal else None
        return None


def _likeliest(position: Position) -> str:
    if position.rules.familiar and position.chances:
        return position.chances[0][0]
    return position.candidates[0]


@dataclass(frozen=True)
class PlayerOptions:
    opener: Opener = None
    strategy: Annotated[
        str,
        typer.Option(metavar="NAME", help=", ".join(STRATEGIES), autocompletion=one_of(STRATEGIES)),
    ] = "best"
    seed: Seed = None
    exact: Annotated[
        bool, typer.Option("--exact", help="Prove each guess best. It can take very long.")
    ] = False
    no_book: NoBook = False
    threads: Threads = None
    memory: Annotated[
        int, typer.Option(min=1, metavar="MB", help="The most that --exact's table may take.")
    ] = DEFAULT_MEMORY // _MEGABYTE

    @contextmanager
    def player(self, start: Position) -> Iterator[Player]:
        """On exit it stops any running search, so Ctrl-C never waits for another thread."""
        name = self.strategy.lower()
        simple = strategy(name, self.seed)
        if self.exact and simple:
            raise InputError(f"--exact goes with --strategy best, not {name}.")
        openers = self._openers(start)
        threads = Resources.checked(self.threads).threads
        with ExitStack() as stack:
            solver = Solver(
                simple,
                opener=openers[0] if openers else None,
                use_book=not self.no_book,
                exact=self.exact,
                threads=threads,
                memory=self.memory * _MEGABYTE,
                progress=stack.enter_context(progress("Searching")) if self.exact else None,
            )
            stack.callback(solver.stop)
            # The exact search has threads of its own.
            yield Player(solver, openers, name == "random", 1 if self.exact else threads)

    def boards_player(self, start: Boards) -> AbstractContextManager[Player]:
        if self.exact or self.strategy.lower() != "best":
            raise InputError("--exact and --strategy are for one board.")
        return self.player(start.positions[0])

    def _openers(self, start: Position) -> tuple[str, ...]:
        typed = (self.opener or "").replace(",", " ").split()
        openers = tuple(clean_word(word, start.answers.language) for word in typed)
        for word in openers:
            start.check_length(word)
            if word not in start.answers:
                raise InputError(f"The opener {word.upper()} is not in the word list.")
        return openers
