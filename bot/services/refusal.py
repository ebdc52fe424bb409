"""How a service says no."""

from enum import Enum, auto


class Refusal(Exception):  # noqa: N818 - the request is at fault, not the program
    """Whatever the request has changed is dropped. `reason` is data, which a view puts in words."""

    def __init__(self, reason: object) -> None:
        super().__init__("refused")  # the reason may quote a message, and must never reach a log
        self.reason = reason


class Stale(Enum):
    """The request names something that has since changed, or that isn't the person's."""

    BUTTON = auto()
