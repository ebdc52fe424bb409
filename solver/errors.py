"""What the solver raises on bad input. Each message is one line that a person can read."""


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


class StoppedError(Exception):
    """`Solver.stop` was called. The input is not at fault, so this is no `WordlerError`."""
