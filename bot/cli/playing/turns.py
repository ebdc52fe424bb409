"""One turn of `wordler assist`, on one board or several."""

from collections.abc import Callable
from typing import TypeVar

from bot.cli.output import InputError, note
from bot.cli.terminal import ask
from solver import Boards, Position, WordlerError

Step = TypeVar("Step", Position, Boards)


def take_turn(
    steps: list[Step], guess: str, wanted: str, understand: Callable[[str, Step, str], Step | str]
) -> bool:
    """Ask until the person's reply adds a step or takes one back. False if they leave.

    `understand` turns a reply, the last step and the guess into the next step, or another guess.
    """
    while (reply := ask(f"{wanted} for {guess.upper()}:")) is not None:
        if reply in ("u", "undo"):
            del steps[max(len(steps) - 1, 1) :]
            return True
        try:
            outcome = understand(reply, steps[-1], guess)
        except (InputError, WordlerError) as error:
            note(str(error))
            continue
        if not isinstance(outcome, str):
            steps.append(outcome)
            return True
        guess = outcome
    return False
