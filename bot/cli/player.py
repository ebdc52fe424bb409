"""The options that say how guesses are chosen, and the player that they describe."""

import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from bot.cli.console import InputError, progress
from bot.cli.options import Seed, clean_word, one_of
from solver import Boards, BoardsAdvice, Position, Solver
from solver.search.effort import DEFAULT_MEMORY, MAX_THREADS, Resources
from solver.study.results import JOINER
from solver.study.simulation import Game, simulate
from solver.study.strategies import STRATEGIES, strategy

Result = TypeVar("Result")

_MEGABYTE = 10**6
_QUIET_SECONDS = 0.5
_POLL_SECONDS = 0.1  # Ctrl-C can't break into an endless wait on every platform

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
class Autoplayer:
    solver: Solver
    openers: tuple[str, ...]
    is_random: bool
    threads: int
    """How many games to play at once."""

    def advise(self, boards: Boards) -> BoardsAdvice:
        guess = self._next_opener(boards)
        return wait_for(self.solver, lambda: self.solver.advise_boards(boards, guess))

    def alternatives(self, boards: Boards, count: int) -> tuple[tuple[str, float], ...]:
        """On one board, up to `count` guesses with their expected guesses, the advised first."""
        advice = self.advise(boards)
        ranked = wait_for(self.solver, lambda: self.solver.alternatives(boards.positions[0], count))
        others = (pair for pair in ranked if pair[0] != advice.guess)
        return ((advice.guess, advice.expected), *others)[:count]

    def game(self, boards: Boards, answers: Sequence[str]) -> Game:
        """Its `answer` joins those of the boards, as in a results file."""
        while guess := self._next_opener(boards) or self._first_opener(boards):
            boards = boards.against(guess, answers)
        return Game(JOINER.join(answers), self.solver.solve_boards(boards, answers).played)

    def games(self, start: Boards, deals: Sequence[Sequence[str]]) -> Iterator[Game]:
        """A game for each deal of answers, in no particular order."""
        if start.several or self.is_random:
            return (self.game(start, answers) for answers in deals)
        # On one board, games can share the guesses that they have in common.
        secrets = [answer for [answer] in deals]
        return simulate(self._choose, start.positions[0], secrets, self.threads)

    def _choose(self, position: Position) -> str:
        return self._next_opener(Boards((position,))) or self.solver.choose(position)

    def _first_opener(self, boards: Boards) -> str | None:
        return self.openers[0] if self.openers and not boards.played else None

    def _next_opener(self, boards: Boards) -> str | None:
        """The next of several fixed openers, if it is legal and an answer is still in doubt."""
        turn = len(boards.played)
        for position in boards.positions if 0 < turn < len(self.openers) else ():
            if position.remaining > 1 and self.openers[turn] in position.with_every_word().guesses:
                return self.openers[turn]
        return None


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
    checkpoints: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Save the work of --exact here, and resume from it."),
    ] = None

    @contextmanager
    def player(self, start: Boards) -> Iterator[Autoplayer]:
        """On exit it stops any running search, so Ctrl-C never waits for another thread."""
        name = self.strategy.lower()
        simple = strategy(name, self.seed)
        if start.several and (self.exact or simple):
            raise InputError("--exact and --strategy are for one board.")
        if self.exact and simple:
            raise InputError(f"--exact goes with --strategy best, not {name}.")
        if self.checkpoints and not self.exact:
            raise InputError("--checkpoints goes with --exact.")
        openers = self._openers(start.positions[0])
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
                checkpoints=self.checkpoints,
            )
            stack.callback(solver.stop)
            # The exact search has threads of its own.
            yield Autoplayer(solver, openers, name == "random", 1 if self.exact else threads)

    def _openers(self, start: Position) -> tuple[str, ...]:
        typed = (self.opener or "").replace(",", " ").split()
        openers = tuple(clean_word(word, start.answers.language) for word in typed)
        for word in openers:
            start.check_length(word)
            if word not in start.answers:
                raise InputError(f"The opener {word.upper()} is not in the word list.")
        return openers


def wait_for(solver: Solver, search: Callable[[], Result]) -> Result:
    """Run `search` on another thread, since compiled code doesn't see Ctrl-C.

    A long wait shows a moving bar and the time taken. Ctrl-C stops `solver`.
    """
    outcome: Future[Result] = Future()

    def run() -> None:
        try:
            outcome.set_result(search())
        except BaseException as error:
            outcome.set_exception(error)

    try:
        threading.Thread(target=run, daemon=True).start()  # a compilation can't be stopped
        if wait([outcome], _QUIET_SECONDS).not_done:
            with progress("Thinking"):
                while wait([outcome], _POLL_SECONDS).not_done:
                    pass
    except KeyboardInterrupt:
        solver.stop()
        raise
    return outcome.result()
