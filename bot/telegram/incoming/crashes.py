"""Keeps an event that kills the bot from doing so for ever, without losing those beside it.

Events that were already in the inbox at start-up may have been under way at a crash, so each try
at one is counted on disk first. A new event costs no write: if it is fatal, it is left over next
time. One whose counted try was cut short is a suspect. Suspects are tried one at a time, so that
a fatal one takes no other with it, and an innocent one is soon through.
"""

import contextlib
import time
from collections.abc import AsyncIterator

from bot.messages.events import Event, RecapDue, ReminderDue
from bot.store.db.database import Database
from bot.store.db.errors import DatabaseUnavailableError
from bot.store.delivery import inbox

MOST_TRIES = 4
"""Counted ones, after the first."""
BACKOFF_SECONDS = 2
"""A suspect's later tries each wait this much longer after start-up. Otherwise a bot that keeps
dying young, for some other reason, would use them all up."""


class Crashes:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._started_at = time.monotonic()
        self._last_left_over: int | None = None
        self._counted: dict[int, int] = {}  # For each counted try under way, the tries before it.
        self._suspect: inbox.QueuedEvent | None = None
        self._fatal_posts: set[int] = set()  # Chats whose recap or reminder was given up on.

    async def may_start(
        self, heads: list[inbox.QueuedEvent], busy: set[int]
    ) -> list[inbox.QueuedEvent]:
        """Leaves out the suspects that must wait their turn. The least tried goes first."""
        if self._last_left_over is None:
            self._last_left_over = await inbox.last_id(self._database)
        suspects = [each for each in heads if each.tries and each.id not in self._counted]
        ready = [each for each in suspects if self._has_waited(each)]
        if ready and not (self._suspect and self._suspect.chat_id in busy):
            self._suspect = min(ready, key=lambda each: each.tries)
            suspects.remove(self._suspect)
        return [each for each in heads if each not in suspects]

    def _has_waited(self, suspect: inbox.QueuedEvent) -> bool:
        uptime = time.monotonic() - self._started_at
        return suspect.tries >= MOST_TRIES or uptime >= (suspect.tries - 1) * BACKOFF_SECONDS

    def is_fatal(self, entry: inbox.QueuedEvent, event: Event) -> bool:
        is_fatal = self._counted.get(entry.id, 0) >= MOST_TRIES
        if not isinstance(event, RecapDue | ReminderDue):
            return is_fatal
        if is_fatal:  # It stays due, and so is queued again and again.
            self._fatal_posts.add(entry.chat_id)
        return entry.chat_id in self._fatal_posts

    @contextlib.asynccontextmanager
    async def trying(self, entry: inbox.QueuedEvent) -> AsyncIterator[None]:
        """A try that a database outage interrupts is counted once, however often it resumes."""
        is_left_over = entry.tries or entry.id <= (self._last_left_over or 0)
        if is_left_over and entry.id not in self._counted:
            await inbox.add_tries(self._database, [entry.id], 1)
            self._counted[entry.id] = entry.tries
        yield
        self._counted.pop(entry.id, None)
        if self._suspect and self._suspect.id == entry.id:
            self._suspect = None

    async def stop(self) -> None:
        """An orderly stop is no event's fault, so the tries that it cut short don't count."""
        if self._counted:
            with contextlib.suppress(DatabaseUnavailableError):
                await inbox.add_tries(self._database, list(self._counted), -1)
