"""Hands each stored event to the conversation, exactly once and in its chat's order."""

import asyncio
import contextlib
import html
import logging
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from functools import partial

from telegram import Bot

from bot.chat.conversation import Conversation, Record
from bot.messages.events import Chat, Event, Message, Press
from bot.messages.replies import Reply, Screen, Send, Toast
from bot.store.db.database import Database
from bot.store.db.errors import Conflict, DatabaseUnavailableError
from bot.store.db.work import Work
from bot.store.delivery import inbox, outbox
from bot.store.delivery.claims import Claims
from bot.telegram.incoming.crashes import Crashes
from bot.telegram.lanes import Lanes
from bot.telegram.monitoring import Metrics
from bot.telegram.outgoing.feedback import Presses, type_if_slow
from bot.telegram.tasks import running

log = logging.getLogger(__name__)

PRESS_SECONDS = 9
"""A press that has waited this long gets an empty answer, before it expires."""
PRESS_CHECK_SECONDS = 1
DEADLINE_SECONDS = 45
"""For handling one message or press. It is longer than a download's own time limit."""


class Dispatcher:
    def __init__(
        self,
        conversation: Conversation,
        bot: Bot,
        database: Database,
        claims: Claims,
        presses: Presses,
        metrics: Metrics,
    ) -> None:
        self._conversation = conversation
        self._bot = bot
        self._database = database
        self._claims = claims
        self._presses = presses
        self._metrics = metrics
        self._lanes = Lanes(metrics)
        self._crashes = Crashes(database)
        self._replies_queued = False

    def wake(self) -> None:
        self._lanes.wake()

    async def run(self) -> None:
        try:
            async with running(self._answer_late_presses()):
                await self._lanes.run(self._refill)
        finally:
            await self._crashes.stop()

    async def _answer_late_presses(self) -> None:
        """Reads the inbox, since a press may be waiting there behind its chat's other events."""
        while True:
            await asyncio.sleep(PRESS_CHECK_SECONDS)
            if not (ours := self._lanes.busy | self._lanes.paused.chats):
                continue
            arrived = datetime.now(UTC) - timedelta(seconds=PRESS_SECONDS)
            with contextlib.suppress(DatabaseUnavailableError):  # The lanes report that.
                for chat_id, press_id in await inbox.presses_before(self._database, arrived):
                    if chat_id in ours or not self._claims.shared:
                        self._presses.answer(press_id)

    async def _refill(self) -> None:
        if self._replies_queued:
            self._replies_queued = False
            await self._claims.announce_replies()
        await self._claims.keep_only(self._lanes.busy)
        passed_over = self._lanes.paused.chats
        while (room := self._lanes.room) > 0:
            heads = await inbox.heads(self._database, self._lanes.busy | passed_over, room)
            ours = await self._crashes.may_start(await self._claim(heads), self._lanes.busy)
            for entry in ours:
                self._lanes.start(entry.chat_id, self._handle(entry))
            if len(ours) == len(heads):
                return
            passed_over.update(entry.chat_id for entry in heads)

    async def _claim(self, heads: list[inbox.QueuedEvent]) -> list[inbox.QueuedEvent]:
        if not (heads and self._claims.shared):
            return heads
        chats = await self._claims.take([entry.chat_id for entry in heads])
        claimed = [entry for entry in heads if entry.chat_id in chats]
        # Another instance may have finished an entry between our reading it and claiming its chat.
        waiting = await inbox.still_waiting(self._database, claimed)
        if len(waiting) < len(claimed):
            self.wake()
        return waiting

    async def _handle(self, entry: inbox.QueuedEvent) -> None:
        async with self._crashes.trying(entry):
            replies = await self._respond(entry)
        self._replies_queued = True
        if entry.press_id is not None:
            toast = next((reply for reply in replies if isinstance(reply, Toast)), None)
            self._presses.answer(entry.press_id, toast)

    async def _respond(self, entry: inbox.QueuedEvent) -> Sequence[Reply]:
        def record(work: Work, replies: Sequence[Reply]) -> None:
            inbox.finish(work, entry)
            outgoing = [reply for reply in replies if not isinstance(reply, Toast)]
            outbox.queue(work, outgoing, entry.received_at)

        event = None
        try:
            event = entry.event()
            if not self._crashes.is_fatal(entry, event):
                return await self._respond_in_time(event, record)
            log.error("Set aside an event that was under way at several crashes")
            replies = [_lasting(reply, event.chat) for reply in self._conversation.apology(event)]
        except DatabaseUnavailableError:
            raise
        except Exception as error:
            if isinstance(event, Message | Press) and isinstance(error, TimeoutError):
                log.warning("Set aside an event that took too long")
                replies = self._conversation.out_of_time(event)
            else:
                log.exception("Set aside an event that could not be handled")
                replies = self._conversation.apology(event) if event else []
        self._metrics.errors.labels("handling").inc()
        work = Work(self._database)
        record(work, replies)
        with contextlib.suppress(Conflict):  # It was finished after all.
            await work.commit()
        return replies

    async def _respond_in_time(self, event: Event, record: Record) -> list[Reply]:
        # Nobody could send any other kind of event again, so it is never given up on.
        seconds = DEADLINE_SECONDS if isinstance(event, Message | Press) else None
        is_awaited = partial(self._conversation.is_addressed, event)
        typing = asyncio.create_task(type_if_slow(self._bot, event.chat, is_awaited))
        try:
            async with asyncio.timeout(seconds):
                return await self._conversation.respond(event, record)
        finally:
            typing.cancel()


def _lasting(reply: Reply, chat: Chat) -> Reply:
    """A toast as a message, for a press that has long expired."""
    if isinstance(reply, Toast):
        return Send(chat.id, Screen(html.escape(reply.text)), chat.topic, chat.thread_message)
    return reply
