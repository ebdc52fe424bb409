"""The jobs that the bot runs on a timer."""

import logging
from collections.abc import Callable
from datetime import UTC, datetime, timedelta

from bot.app import Job
from bot.chat.conversation import Conversation
from bot.store.db.database import Database
from bot.store.delivery import inbox, outbox
from bot.telegram.metrics import Metrics

log = logging.getLogger(__name__)

LOOK_FOR_DUE_EVERY = timedelta(seconds=30)


def chores(
    conversation: Conversation,
    database: Database,
    metrics: Metrics,
    on_event_queued: Callable[[], None],
) -> list[Job]:
    async def queue_what_is_due() -> None:
        now = datetime.now(UTC)
        if due := [inbox.Incoming(event.chat.id, event) for event in await conversation.due(now)]:
            async with database.transaction() as connection:
                await inbox.add(connection, due, now)
            on_event_queued()

    async def prune_queues() -> None:
        now = datetime.now(UTC)
        await inbox.forget_old_updates(database, now)
        if dropped := await outbox.prune(database, now):
            log.warning("Gave up on %d replies that had waited too long", dropped)
            metrics.errors.labels("dropped_reply").inc(dropped)

    async def tidy() -> None:
        await conversation.tidy(datetime.now(UTC))

    return [
        Job("Looking for recaps and reminders", queue_what_is_due, LOOK_FOR_DUE_EVERY),
        Job("Pruning the queues", prune_queues, timedelta(minutes=5)),
        Job("Tidying the tables", tidy, timedelta(days=1)),
    ]
