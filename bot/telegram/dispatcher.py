"""Hands each stored event to the conversation, exactly once and in its chat's order."""

import asyncio
import contextlib
import logging
from collections.abc import Sequence

from bot.conversation import Conversation
from bot.replies import Reply, Toast
from bot.store import inbox, outbox
from bot.store.claims import Claims
from bot.store.database import Database
from bot.store.errors import Conflict, DatabaseUnavailableError
from bot.store.work import Work
from bot.telegram.lanes import Lanes
from bot.telegram.metrics import Metrics
from bot.telegram.presses import Presses

log = logging.getLogger(__name__)

PRESS_SECONDS = 10
"""A press that takes longer is answered with nothing, before it expires."""


class Dispatcher:
    def __init__(
        self,
        conversation: Conversation,
        database: Database,
        claims: Claims,
        presses: Presses,
        metrics: Metrics,
    ) -> None:
        self._conversation = conversation
        self._database = database
        self._claims = claims
        self._presses = presses
        self._metrics = metrics
        self._lanes = Lanes(metrics)
        self._replies_queued = False

    def wake(self) -> None:
        self._lanes.wake()

    async def run(self) -> None:
        await self._lanes.run(self._refill)

    async def _refill(self) -> None:
        if self._replies_queued:
            self._replies_queued = False
            await self._claims.announce_replies()
        await self._claims.keep_only(self._lanes.busy)
        passed_over = self._lanes.resting.chats
        while (room := self._lanes.room) > 0:
            heads = await inbox.heads(self._database, self._lanes.busy | passed_over, room)
            ours = await self._claim(heads)
            for entry in ours:
                self._lanes.start(entry.chat_id, self._handle(entry))
            if len(ours) == len(heads):
                return
            passed_over.update(entry.chat_id for entry in heads)

    async def _claim(self, heads: list[inbox.Entry]) -> list[inbox.Entry]:
        if not (heads and self._claims.shared):
            return heads
        chats = await self._claims.take([entry.chat_id for entry in heads])
        claimed = [entry for entry in heads if entry.chat_id in chats]
        # Another instance may have finished an entry between our reading it and claiming its chat.
        waiting = await inbox.still_waiting(self._database, claimed)
        if len(waiting) < len(claimed):
            self.wake()
        return waiting

    async def _handle(self, entry: inbox.Entry) -> None:
        if entry.press_id is None:
            await self._respond(entry)
            return
        loop = asyncio.get_running_loop()
        too_late = loop.call_later(PRESS_SECONDS, self._presses.answer, entry.press_id)
        try:
            replies = await self._respond(entry)
        finally:
            too_late.cancel()
        toast = next((reply for reply in replies if isinstance(reply, Toast)), None)
        self._presses.answer(entry.press_id, toast)

    async def _respond(self, entry: inbox.Entry) -> Sequence[Reply]:
        def record(work: Work, replies: Sequence[Reply]) -> None:
            inbox.finish(work, entry)
            outgoing = [reply for reply in replies if not isinstance(reply, Toast)]
            outbox.queue(work, outgoing, entry.received_at)

        event = None
        try:
            event = entry.event()
            replies = await self._conversation.respond(event, record)
        except DatabaseUnavailableError:
            raise
        except Exception:
            log.exception("Set aside an event that could not be handled")
            self._metrics.errors.labels("handling").inc()
            replies = self._conversation.apology(event) if event else []
            work = Work(self._database)
            record(work, replies)
            with contextlib.suppress(Conflict):  # It was finished after all.
                await work.commit()
        self._replies_queued = True
        return replies
