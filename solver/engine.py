"""The solver. It looks for advice in a book, then in its cache, and only then searches."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from solver.advice import Advice
from solver.answers.shipped import answer_set
from solver.boards import Boards, BoardsAdvice
from solver.cache import Cache
from solver.errors import MAY_LACK, MalformedError, NoCandidatesError, SolvedError, UnknownWordError
from solver.game import Row, Rules, score
from solver.position import Position, Strategy
from solver.search.books import load_book
from solver.search.dispatch import (
    advice_for,
    find_opener,
    find_plan,
    find_plans,
    find_turns,
    load_search,
)
from solver.search.effort import DEFAULT_MEMORY, Progress, Resources
from solver.search.plan import mean_turns
from solver.search.several.dispatch import find_advice, sure_guess
from solver.search.several.openers import measured_opener

DEFAULT_CACHE_SIZE = 20_000  # about 20 MB
ADVICE_PER_DETAIL = 50  # trees, alternatives and boards are larger than advice, and asked for less


class Solver:
    """Gives a position the same advice every time. One solver may serve many threads.

    Threads that ask for the same thing at once share one search.

    `strategy` replaces the search, and its guesses are never cached. `opener` is played on an
    empty board. `exact` proves each guess best, except an opener from a book or from the caller.
    An exact search uses `threads` threads (by default one for each core) and a table of at most
    `memory` bytes. It calls `progress` with the number of guesses settled and their total.
    Given a folder for `checkpoints`, a long one saves its work there, and resumes from it.
    """

    def __init__(
        self,
        strategy: Strategy | None = None,
        *,
        opener: str | None = None,
        use_book: bool = True,
        exact: bool = False,
        threads: int | None = None,
        memory: int = DEFAULT_MEMORY,
        progress: Progress | None = None,
        checkpoints: Path | str | None = None,
        cache_size: int = DEFAULT_CACHE_SIZE,
    ) -> None:
        self._strategy, self._opener, self._use_book = strategy, opener, use_book
        folder = None if checkpoints is None else Path(checkpoints)
        resources = Resources.checked(threads, memory, progress, folder)
        self._exact = resources if exact else None
        self._stopped = resources.stopped
        self._advice = Cache[Advice](cache_size)
        self._boards_advice = Cache[BoardsAdvice](cache_size // ADVICE_PER_DETAIL)
        self._turns = Cache[NDArray[np.uint8]](cache_size // ADVICE_PER_DETAIL)
        self._alternatives = Cache[tuple[tuple[str, float], ...]](cache_size // ADVICE_PER_DETAIL)

    def warm_up(self) -> None:
        """Compile or load the search, and read `common` and its books, so that no reply waits."""
        for hard, familiar in product((False, True), repeat=2):
            load_book(answer_set(), Rules(hard, familiar=familiar))
        load_search()

    def stop(self) -> None:
        """Make every search, under way in any thread or yet to come, raise `StoppedError`."""
        self._stopped.set()

    def choose(self, position: Position, opener: str | None = None) -> str:
        """The advised guess alone, which can be quicker than `advise`. This is a `Strategy`."""
        self._check(position)
        if fixed := self._fixed_opener(position, opener):
            return fixed
        if self._strategy:
            return self._strategy(position)
        return position.candidates[0] if position.remaining == 1 else self.advise(position).guess

    def advise(self, position: Position, opener: str | None = None) -> Advice:
        """Raises `NoCandidatesError` if no word fits, and `SolvedError` if the game is won."""
        self._check(position)
        if self._strategy:
            return self._follow(position, self.choose(position, opener))
        fixed = self._fixed_opener(position, opener)
        return self._from_book(position, fixed) or self._advice.get(
            _key(position, fixed), lambda: self._search(position, fixed)
        )

    def cached(self, position: Position, opener: str | None = None) -> Advice | None:
        """What `advise` would return, if that is in a book or the cache. It never searches."""
        fixed = self._fixed_opener(position, opener)
        return self._from_book(position, fixed) or self._advice.peek(_key(position, fixed))

    def alternatives(self, position: Position, count: int) -> tuple[tuple[str, float], ...]:
        """Up to `count` good guesses with their expected guesses: the advised one, then by cost."""

        def rank() -> tuple[tuple[str, float], ...]:
            advice = self.advise(position)
            plans = find_plans(position, count, self._stopped)
            others = (plan for plan in plans if plan.guess != advice.guess)
            valued = ((plan.guess, mean_turns(position, plan.turns)) for plan in others)
            return ((advice.guess, advice.expected), *valued)[:count]

        return self._alternatives.get(_key(position, count), rank)

    def turns(self, position: Position, guess: str) -> NDArray[np.int64]:
        """How many guesses each of `position.candidates` takes, starting with `guess`.

        Any word of the right length is searched with the same effort and no book, so guesses that
        split the candidates alike come out alike.
        """
        self._check(position)
        position.check_guess(guess)

        def search() -> NDArray[np.uint8]:
            return find_turns(position, guess.lower(), self._exact, self._stopped).astype(np.uint8)

        return self._turns.get(_key(position, guess.lower()), search).astype(np.int64)

    def expected(self, position: Position, guess: str) -> float:
        """The mean of `turns` by weight; for the advised guess, exactly `Advice.expected`."""
        if guess.lower() == self.choose(position):
            return self.advise(position).expected
        return mean_turns(position, self.turns(position, guess))

    def solve(self, position: Position, answer: str, opener: str | None = None) -> tuple[Row, ...]:
        """Follow the advice until `answer` is found, even past the last guess; return the new rows.

        The search never sees the answer, which is used only to score the guesses.
        """
        answer, played = answer.lower(), len(position.rows)
        position.check_answer(answer)
        while not position.solved:
            guess = self.choose(position, opener)
            position = position.after(Row(guess, score(guess, answer)))
        return position.rows[played:]

    def advise_boards(self, boards: Boards, guess: str | None = None) -> BoardsAdvice:
        """The best guess found, or what to expect of the one given.

        One board gets the advice of its position. Raises `NoFitError` if no word fits a board,
        and `SolvedError` if the game is won.
        """
        self._check_boards(boards)
        given = self._given_for_boards(boards, guess)
        if not boards.several:
            [position] = boards.positions
            if given is None:
                return _on_one_board(boards, self.advise(position))
            expected = self.expected(position, given)
            return _on_one_board(boards, advice_for(position, given, expected))

        def search() -> BoardsAdvice:
            if given or len(boards.open) > 1:
                return find_advice(boards, given, self._stopped)
            last = self.advise(boards.positions[boards.open[0]])
            return BoardsAdvice(
                last.guess, boards.remaining, boards.sure, last.expected, last.proven
            )

        return self._boards_advice.get(_boards_key(boards, given), search)

    def cached_boards(self, boards: Boards) -> BoardsAdvice | None:
        """What `advise_boards` would return, if that is in the cache. It never searches."""
        if not boards.several:
            advice = self.cached(boards.positions[0])
            return None if advice is None else _on_one_board(boards, advice)
        return self._boards_advice.peek(_boards_key(boards, self._given_for_boards(boards)))

    def solve_boards(self, boards: Boards, answers: Sequence[str]) -> Boards:
        """Follow the advice until every board is solved, even past the last guess.

        The search never sees the answers, one for each board, which only score the guesses.
        """
        answers = [answer.lower() for answer in answers]
        boards.check_answers(answers)
        if not boards.several:
            [position] = boards.positions
            rows = () if position.solved else self.solve(position, answers[0])
            return Boards((replace(position, rows=position.rows + rows),))
        while not boards.solved:
            self._check_boards(boards)
            known = self._given_for_boards(boards) or sure_guess(boards)
            boards = boards.against(known or self.advise_boards(boards).guess, answers)
        return boards

    def _check_boards(self, boards: Boards) -> None:
        self._stopped.check()
        if self._strategy and boards.several:
            raise MalformedError("A strategy plays one board, not several.")
        if boards.solved:
            raise SolvedError("Every board is already solved.")
        boards.check_fit()

    def _given_for_boards(self, boards: Boards, guess: str | None = None) -> str | None:
        """The guess that needs no search: the caller's, or an opener."""
        if guess is not None:
            return _accepted(boards.positions[0], guess.lower())
        if boards.played or not boards.several:
            return None
        measured = measured_opener(boards) if self._use_book else None
        return self._fixed_opener(boards.positions[0], self._opener or measured)

    def _check(self, position: Position) -> None:
        self._stopped.check()
        if position.solved:
            raise SolvedError("The puzzle is already solved.")
        if not position.remaining:
            answers = position.answers
            doubt = "" if answers.language.knows_every_guess else MAY_LACK
            raise NoCandidatesError(f"No word of {answers.name} fits those rows.{doubt}")

    def _fixed_opener(self, position: Position, opener: str | None) -> str | None:
        if position.rows:
            return None
        own = None if self._strategy else position.answers.opener_for(position.rules)
        fixed = (opener or self._opener or own or "").lower()
        if not fixed or fixed in position.refused:
            return None
        return _accepted(position, fixed)

    def _from_book(self, position: Position, fixed: str | None) -> Advice | None:
        if self._strategy or not self._use_book:
            return None
        advice = load_book(position.answers, position.rules).look_up(position)
        if advice is None or fixed not in (None, advice.guess):
            return None
        return None if self._exact and position.rows and not advice.proven else advice

    def _search(self, position: Position, fixed: str | None) -> Advice:
        if fixed is None:
            if position.rows or not position.answers.goes_by_odds(position.rules):
                return find_plan(position, self._exact, self._stopped).advice(position)
            fixed = find_opener(position, self._stopped)
        return advice_for(position, fixed, mean_turns(position, self.turns(position, fixed)))

    def _follow(self, position: Position, guess: str) -> Advice:
        """Value a strategy's guess by playing the strategy against every candidate."""
        weights, total = position.answers.weights, 0
        unfinished = [(position, guess)]
        while unfinished:
            before, played = unfinished.pop()
            total += int(weights[before.candidate_indices].sum())
            outcomes = (before.after(Row(played, hint)) for hint in before.split(played))
            unfinished += [(after, self.choose(after)) for after in outcomes if not after.solved]
        return advice_for(position, guess, total / int(weights[position.candidate_indices].sum()))


def _accepted(position: Position, guess: str) -> str:
    position.check_guess(guess)
    if guess not in position.answers:
        raise UnknownWordError(f"{guess.upper()} is not in the word list.")
    return guess


def _on_one_board(boards: Boards, advice: Advice) -> BoardsAdvice:
    guess, expected, proven = advice.guess, advice.expected, advice.proven
    return BoardsAdvice(
        guess, boards.remaining, boards.sure, expected, proven, advice.best_candidate
    )


def _boards_key(boards: Boards, given: str | None) -> Hashable:
    return tuple(_key(position, given) for position in boards.positions)


def _key(position: Position, detail: Hashable) -> Hashable:
    """A cache key for a position that holds none of its arrays."""
    return position.answers.fingerprint, position.rules, position.rows, position.refused, detail
