"""Keeps sending within Telegram's flood limits."""

from collections import deque
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Limit:
    messages: int
    seconds: float

    def wait(self, times: deque[float], now: float) -> float:
        """How long until one more may follow those sent at `times`."""
        if len(times) < self.messages:
            return 0.0
        return max(0.0, times[-self.messages] + self.seconds - now)


CHAT = Limit(1, 1.0)
GROUP = Limit(20, 60.0)
# Counted from when a call starts, so it allows a tenth of a second for calls to bunch on the way.
OVERALL = Limit(30, 1.1)


class Pacer:
    """Times are seconds on any steady clock."""

    def __init__(self) -> None:
        self._starts: deque[float] = deque(maxlen=OVERALL.messages)
        self._groups: dict[int, deque[float]] = {}  # The longest silent comes first.

    def book(self, now: float) -> float:
        """Reserves the next slot under the limit for all chats, and returns the wait for it."""
        wait = OVERALL.wait(self._starts, now)
        self._starts.append(now + wait)
        return wait

    def sent(self, chat_id: int, now: float) -> float:
        """Notes that a message has arrived, and returns how long its chat must wait for another."""
        if chat_id > 0:
            return CHAT.seconds
        times = self._groups.pop(chat_id, deque(maxlen=GROUP.messages))
        times.append(now)
        self._groups[chat_id] = times
        while self._groups[quietest := next(iter(self._groups))][-1] < now - GROUP.seconds:
            del self._groups[quietest]
        return max(CHAT.seconds, GROUP.wait(times, now))
