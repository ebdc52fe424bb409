"""Accepts, ignores or refuses each update, and stores it before confirming it to Telegram."""

import logging
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Literal

from pydantic import ValidationError
from sqlalchemy import Connection

from bot.chat import errors
from bot.chat.widgets import text
from bot.gateway.flood import PRESS_COST, FloodGuard, Verdict
from bot.locales import in_language
from bot.messages.events import Event, Message, Press, Upgraded
from bot.messages.replies import Screen, Send, Toast
from bot.store.db.database import Database
from bot.store.delivery import inbox, outbox
from bot.telegram.api import wire
from bot.telegram.api.to_events import query, translate
from bot.telegram.incoming.queries import Asked
from bot.telegram.monitoring import Metrics
from bot.telegram.outgoing.feedback import Presses

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Arrival:
    key: int
    outcome: Literal["accepted", "ignored", "flood", "unreadable"]
    press_id: str | None = None
    incoming: inbox.Incoming | None = None
    notice: Send | Toast | None = None
    """Says why it was not accepted."""
    asked: Asked | None = None


@dataclass(kw_only=True)
class Intake:
    bot_id: int
    database: Database
    concerns: Callable[[Event], bool]
    """False for a group's chatter, which is never written down."""
    ui_language_for: Callable[[Event], str]
    guard: FloodGuard | None
    presses: Presses
    metrics: Metrics
    on_event_queued: Callable[[], None]
    on_query: Callable[[Asked], None]
    is_full: bool = False
    """While the inbox is full, updates are left with Telegram."""

    def read(self, raw: Any) -> Arrival:
        """Takes any JSON, and never raises."""
        now = datetime.now(UTC)
        try:
            update = wire.Update.model_validate(raw)
            if typed := update.inline_query:
                asked = Asked(update.update_id, typed.id, query(typed, now))
                return Arrival(_key(raw), "accepted", asked=asked)
            return self._judge(update, translate(update, now, self.bot_id), _key(raw), now)
        except ValidationError as error:
            field = ".".join(map(str, error.errors()[0]["loc"]))
            log.warning("Set aside an update with an unreadable %s", field or "body")
        except Exception:
            log.exception("Set aside an update that could not be read")
        return _unreadable(raw)

    async def store(self, arrivals: Sequence[Arrival]) -> None:
        """All or nothing, and safe to repeat. Raises `DatabaseUnavailableError`."""
        for asked in filter(None, (each.asked for each in arrivals)):
            self.on_query(asked)
        arrivals = [each for each in arrivals if not each.asked]
        relevant = [each for each in arrivals if each.outcome != "ignored" or each.press_id]
        fresh = await self._store_fresh(relevant) if relevant else []
        self.metrics.updates.labels("ignored").inc(len(arrivals) - len(relevant))
        self.metrics.updates.labels("duplicate").inc(len(relevant) - len(fresh))
        for arrival in fresh:
            self.metrics.updates.labels(arrival.outcome).inc()
            if arrival.incoming:
                self.on_event_queued()
            elif arrival.press_id and not isinstance(arrival.notice, Send):
                self.presses.answer(arrival.press_id, arrival.notice)

    async def _store_fresh(self, arrivals: Sequence[Arrival]) -> list[Arrival]:
        now = datetime.now(UTC)
        by_key: dict[int, Arrival] = {}
        for arrival in arrivals:
            by_key.setdefault(arrival.key, arrival)

        def store(connection: Connection) -> list[Arrival]:
            unseen = inbox.mark_seen(self.database, connection, by_key, now)
            fresh = [arrival for key, arrival in by_key.items() if key in unseen]
            inbox.add(connection, [each.incoming for each in fresh if each.incoming], now)
            notices = [each.notice for each in fresh if isinstance(each.notice, Send)]
            outbox.add(connection, notices, now)
            return fresh

        return await self.database.write(store, durable=True)

    def _judge(self, update: wire.Update, event: Event | None, key: int, now: datetime) -> Arrival:
        press_id = update.callback_query.id if update.callback_query else None
        if event is None or not self.concerns(event):
            return Arrival(key, "ignored", press_id)
        if self.guard and isinstance(event, Message | Press):
            edited_at = update.edited_message and update.edited_message.edit_date
            verdict = _admit(self.guard, event, min(edited_at or event.at, now))
            if verdict is not Verdict.ACCEPT:
                with in_language(self.ui_language_for(event)):
                    notice = _slow_down(event, self.guard) if verdict is Verdict.NOTIFY else None
                return Arrival(key, "flood", press_id, notice=notice)
        # An upgrade that the supergroup reports must be handled before what is said there next.
        in_supergroup = update.message.chat.id if update.message else None
        chat_id = in_supergroup if isinstance(event, Upgraded) and in_supergroup else event.chat.id
        return Arrival(key, "accepted", press_id, inbox.Incoming(chat_id, event, press_id))


def _admit(guard: FloodGuard, event: Message | Press, at: datetime) -> Verdict:
    who = event.sender.id if event.sender.kind == "person" else event.chat.id
    return guard.admit(who, at.timestamp(), PRESS_COST if isinstance(event, Press) else 1)


def _slow_down(event: Message | Press, guard: FloodGuard) -> Send | Toast:
    if isinstance(event, Press):
        return Toast(errors.too_many_taps(), alert=True)
    name = f"{text.name(event.sender.name)}: " if event.chat.is_group else ""
    return Send(
        event.chat.id,
        Screen(name + errors.too_many_messages(guard.per_minute)),
        event.chat.topic,
        event.chat.thread_message,
    )


def _unreadable(raw: Any) -> Arrival:
    """Apologises only in private: in a group, the message may not have been for the bot."""
    press_id = _dig(raw, "callback_query", "id")
    if isinstance(press_id, str) and press_id.isascii():
        return Arrival(_key(raw), "unreadable", press_id, notice=Toast(errors.unreadable()))
    chat_id = _dig(raw, "message", "chat", "id") or _dig(raw, "edited_message", "chat", "id")
    is_private = type(chat_id) is int and 0 < chat_id < 2**62
    notice = Send(chat_id, Screen(errors.unreadable())) if is_private else None
    return Arrival(_key(raw), "unreadable", notice=notice)


def _key(raw: Any) -> int:
    """The update's id and a checksum of its subject, since Telegram may reuse an id."""
    body = next(filter(None, (_dig(raw, kind) for kind in wire.UPDATE_KINDS)), None)
    about = [_dig(body, "chat", "id"), _dig(body, "message_id"), _dig(body, "id")]
    update_id = _dig(raw, "update_id")
    number = update_id if isinstance(update_id, int) else 0
    return number % 2**31 << 32 | zlib.crc32(ascii(about).encode())


def _dig(value: Any, *path: str) -> Any:
    for name in path:
        value = value.get(name) if isinstance(value, dict) else None
    return value
