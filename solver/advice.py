"""What the solver says about a position."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Advice:
    guess: str
    remaining: int
    """How many words of the answer set fit the rows."""
    expected: float
    """The mean number of guesses still to make, by weight, this one included."""
    proven: bool
    """True only when no better guess exists; under `Rules.familiar`, no better familiar one."""
    best_candidate: str
    """The best guess that can be the answer: `guess` itself, unless that only tests letters."""
