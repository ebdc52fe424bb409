"""Empties the outbox: each reply at least once, in its chat's order, within the flood limits."""

import asyncio
import contextlib
import logging
import time
from datetime import UTC, datetime
from typing import Any

from cachetools import LRUCache
from sqlalchemy import Connection
from telegram import Bot
from telegram.error import ChatMigrated, RetryAfter, TelegramError

from bot.messages.events import Chat, Event, Left, Upgraded
from bot.messages.replies import Delete, Edit, Outgoing, Send
from bot.store.db.database import Database
from bot.store.db.errors import DatabaseUnavailableError
from bot.store.delivery import inbox, live, outbox
from bot.telegram.api import errors
from bot.telegram.lanes import Lanes, Pauses
from bot.telegram.monitoring import Metrics
from bot.telegram.outgoing import calls
from bot.telegram.outgoing.pacing import Pacer
from bot.telegram.tasks import report_failure

log = logging.getLogger(__name__)

PICTURE_ATTEMPTS = 2
"""After this many failures only the caption is sent, which a poor connection may still carry."""
MOST_CHATS_TRACKED = 10_000
HOLD_SECONDS = 300
"""Between tries of a message for a forum whose known topics are all closed."""


class Courier:
    def __init__(self, bot: Bot, database: Database, pacer: Pacer | None, metrics: Metrics) -> None:
        self._bot = bot
        self._database = database
        self._pacer = pacer
        self._metrics = metrics
        self._lanes = Lanes(metrics)
        self._at_limit = Pauses(self.wake)
        self._failures = LRUCache[int, int](MOST_CHATS_TRACKED)  # In a row, by chat.
        self._open_topics = LRUCache[int, int](MOST_CHATS_TRACKED)  # The last that took a reply.
        self._held: dict[int, set[int]] = {}  # For each chat, entries that wait for an open topic.
        # For each chat, an entry that was sent but is still in the outbox.
        self._sent: dict[int, tuple[int, live.Shown | None]] = {}

    def wake(self) -> None:
        self._lanes.wake()

    async def run(self) -> None:
        try:
            await self._lanes.run(self._refill)
        finally:
            with contextlib.suppress(DatabaseUnavailableError):
                await self._record_sent()

    async def _refill(self) -> None:
        await self._record_sent()
        if (room := self._lanes.room) > 0:
            skip = self._lanes.busy | self._lanes.paused.chats | self._sent.keys()
            held = set().union(*self._held.values())
            for entry in await outbox.heads(self._database, skip, self._at_limit.chats, room, held):
                self._lanes.start(entry.chat_id, self._deliver(entry))

    async def _record_sent(self) -> None:
        """Runs before a chat's next reply is sent, so a crash can repeat only its latest one."""
        if sent := dict(self._sent):
            ids, shown = zip(*sent.values(), strict=True)

            def record(connection: Connection) -> None:
                outbox.remove(connection, ids)
                live.note(self._database, connection, [*filter(None, shown)], datetime.now(UTC))

            await self._database.write(record)
            for chat_id in sent:
                del self._sent[chat_id]

    async def _deliver(self, entry: outbox.QueuedReply) -> None:
        try:
            reply = entry.reply()
            await self._send(entry, reply)
        except TelegramError as error:
            if isinstance(reply, Send) and errors.closes_topic(error):
                self._hold(entry)
            elif errors.is_refusal(error):
                await self._accept_refusal(entry, reply, error)
            else:
                await self._put_off(entry, reply, error)
        except Exception:
            log.exception("Dropped a reply that could not be sent")
            self._metrics.errors.labels("dropped_reply").inc()
            self._finish(entry)

    async def _send(self, entry: outbox.QueuedReply, reply: Outgoing) -> None:
        pacer = self._pacer if entry.paced else None
        if pacer:
            await asyncio.sleep(pacer.book(time.monotonic()))
        if isinstance(reply, Send):
            message = await self._post(reply)
        else:
            message = await calls.carry_out(self._bot, reply)
        if isinstance(reply, Send | Edit) and reply.screen.subject:
            self._finish(entry, live.Shown(reply, message["message_id"]))
        else:
            self._finish(entry)
        if not isinstance(reply, Delete):
            waited = datetime.now(UTC) - entry.received_at
            self._metrics.reply_seconds.observe(waited.total_seconds())
        if pacer:
            self._at_limit.add(entry.chat_id, pacer.sent(entry.chat_id, time.monotonic()))

    async def _post(self, send: Send) -> Any:
        """To its own topic, or else General, its spare topic or the last that took a reply."""
        known = filter(None, (send.spare_topic, self._open_topics.get(send.chat_id)))
        topics = list(dict.fromkeys([send.topic, None, *known]))
        for topic in topics:
            moved = send if topic == send.topic else Send(send.chat_id, send.screen, topic)
            try:
                message = await calls.carry_out(self._bot, moved)
            except TelegramError as error:
                if topic == topics[-1] or not errors.closes_topic(error):
                    raise
            else:
                if topic:
                    self._open_topics[send.chat_id] = topic
                self._release(send.chat_id)
                break
        return message

    def _hold(self, entry: outbox.QueuedReply) -> None:
        """Keeps it in the outbox, out of the way of the chat's later replies."""
        if entry.chat_id not in self._held:
            log.info("A reply is waiting for a forum to have an open topic")
            asyncio.get_running_loop().call_later(HOLD_SECONDS, self._release, entry.chat_id)
        self._held.setdefault(entry.chat_id, set()).add(entry.id)

    def _release(self, chat_id: int) -> None:
        self._held.pop(chat_id, None)

    def _finish(self, entry: outbox.QueuedReply, shown: live.Shown | None = None) -> None:
        self._sent[entry.chat_id] = entry.id, shown
        self._failures.pop(entry.chat_id, None)

    async def _put_off(
        self, entry: outbox.QueuedReply, reply: Outgoing, error: TelegramError
    ) -> None:
        failures = self._failures[entry.chat_id] = self._failures.get(entry.chat_id, 0) + 1
        pause = report_failure("Sending a reply", error, failures, self._metrics)
        self._lanes.paused.add(entry.chat_id, pause)
        gives_up = failures >= PICTURE_ATTEMPTS and not isinstance(error, RetryAfter)
        if gives_up and (text := calls.without_picture(reply)):
            await self._database.write(lambda connection: outbox.replace(connection, entry, text))

    async def _accept_refusal(
        self, entry: outbox.QueuedReply, reply: Outgoing, refusal: TelegramError
    ) -> None:
        if errors.is_already_done(refusal):
            self._finish(entry)
            return
        self._failures.pop(entry.chat_id, None)
        now = datetime.now(UTC)
        substitute = calls.substitute(reply, refusal)

        def record(connection: Connection) -> None:
            if substitute:
                outbox.replace(connection, entry, substitute)
            else:
                outbox.remove(connection, [entry.id])
            if news := _event_for(entry.chat_id, refusal, now):
                inbox.add(connection, [inbox.Incoming(entry.chat_id, news)], now)

        await self._database.write(record)
        if not substitute:
            log.warning("Dropped a reply that Telegram refused: %s", refusal)
            self._metrics.errors.labels("dropped_reply").inc()


def _event_for(chat_id: int, refusal: TelegramError, now: datetime) -> Event | None:
    """The event for a refusal that shows the chat was upgraded, or is closed to the bot."""
    chat = Chat(chat_id, is_group=chat_id < 0)
    if isinstance(refusal, ChatMigrated):
        return Upgraded(chat, now, refusal.new_chat_id)
    return Left(chat, now) if errors.closes_chat(refusal) else None
