"""What the solver raises on bad input. Each message is one line that a person can read."""

MAY_LACK = " The answer may be one we lack."
"""Follows "no word fits" in a language whose list is not the real game's."""


class WordlerError(ValueError):
    """The base of every error about the input."""


class MalformedError(WordlerError):
    """A word, hint, weight or rule that makes no sense in any game."""


class UnknownWordError(WordlerError):
    """A well-formed word that the answer set doesn't have."""


class IllegalGuessError(WordlerError):
    """An accepted word that the rules forbid in this position."""


class NoCandidatesError(WordlerError):
    """No word of the answer set fits the rows."""


class SolvedError(WordlerError):
    """The rows already end in the answer, so there is no guess to advise."""


class HintCountError(MalformedError):
    """A guess on several boards came without exactly one hint for each open board."""

    def __init__(self, guess: str, given: int, open_boards: tuple[int, ...]) -> None:
        super().__init__(guess, given, open_boards)
        self.guess, self.given, self.open_boards = guess, given, open_boards

    def __str__(self) -> str:
        *others, last = (str(board + 1) for board in self.open_boards)
        needed = f"1 hint, for board {last}"
        if others:
            needed = f"{len(others) + 1} hints, for boards {', '.join(others)} and {last}"
        return f"{self.guess.upper()} needs {needed}, but has {self.given or 'none'}."


class NoFitError(NoCandidatesError):
    """No word of the answer set fits one of several boards: the one at index `board`."""

    def __init__(self, board: int, answers: str, may_lack: bool = False) -> None:
        super().__init__(board, answers, may_lack)
        self.board, self.answers, self.may_lack = board, answers, may_lack

    def __str__(self) -> str:
        return f"No word of {self.answers} fits board {self.board + 1}.{MAY_LACK * self.may_lack}"


class StoppedError(Exception):
    """`Solver.stop` was called. The input is not at fault, so this is no `WordlerError`."""
