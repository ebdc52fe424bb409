"""Limits how much one person can ask of the bot."""

from dataclasses import dataclass
from enum import Enum, auto

from cachetools import LRUCache

DEFAULT_MESSAGES_PER_MINUTE = 60
PRESS_COST = 0.5
"""Entering colours takes up to seven quick taps a row."""
MOST_PEOPLE_TRACKED = 20_000
_LONGEST_BACKLOG_SECONDS = 24 * 3600


class Verdict(Enum):
    ACCEPT = auto()
    NOTIFY = auto()
    """Refuse, and say why."""
    IGNORE = auto()


@dataclass(slots=True)
class _Account:
    allowance: float
    at: float
    notified: bool = False


class FloodGuard:
    """A person may send a minute's allowance at once, and earns it back evenly over a minute.

    They get one notice, and no other until they have earned all of it back.
    """

    def __init__(self, per_minute: int) -> None:
        self.per_minute = per_minute
        self._accounts = LRUCache[int, _Account](MOST_PEOPLE_TRACKED)

    def spend(self, person_id: int, at: float, cost: float) -> bool:
        """False past the limit. `at` is when it was sent, so that a backlog is no flood."""
        account = self._accounts.setdefault(person_id, _Account(self.per_minute, at))
        if account.at > at + _LONGEST_BACKLOG_SECONDS:  # The clock was put back.
            account.at = at
        if at > account.at:
            account.allowance += (at - account.at) * self.per_minute / 60
            account.at = at
        if account.allowance >= self.per_minute:
            account.allowance, account.notified = self.per_minute, False
        if account.allowance < cost:
            return False
        account.allowance -= cost
        return True

    def admit(self, person_id: int, at: float, cost: float = 1) -> Verdict:
        """As `spend`, for chat, where a notice for each refusal would be a flood of our own."""
        if self.spend(person_id, at, cost):
            return Verdict.ACCEPT
        account = self._accounts[person_id]
        already, account.notified = account.notified, True
        return Verdict.IGNORE if already else Verdict.NOTIFY
