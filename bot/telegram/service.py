"""The running bot: the transport's parts, put together, started and drained.

Telegram -> polling or webhook -> intake -> inbox -> dispatcher -> outbox -> courier -> Telegram
"""

import asyncio
import contextlib
import logging
from datetime import UTC, datetime, timedelta
from functools import partial
from urllib.parse import urlsplit

from aiohttp import web

from bot.app import App, flood_guard
from bot.network.server import listening
from bot.store.db.errors import DatabaseUnavailableError
from bot.store.delivery import inbox, live, outbox
from bot.store.delivery.claims import Claims
from bot.store.delivery.health import backlog
from bot.telegram import monitoring, tuning
from bot.telegram.api import profile
from bot.telegram.api.client import Client
from bot.telegram.incoming import webhook
from bot.telegram.incoming.dispatcher import Dispatcher
from bot.telegram.incoming.intake import Intake
from bot.telegram.incoming.polling import poll
from bot.telegram.incoming.queries import Queries
from bot.telegram.monitoring import Metrics
from bot.telegram.outgoing.courier import Courier
from bot.telegram.outgoing.feedback import Presses
from bot.telegram.outgoing.pacing import Pacer
from bot.telegram.tasks import Routine, persist, repeat, running, until
from bot.web.access import TelegramAccess
from bot.web.server import page_app

log = logging.getLogger(__name__)

MOST_WAITING = 5000
"""Past this many events in the inbox, updates are left with Telegram."""
DRAIN_SECONDS = 5
"""Time to empty the queues. With the lanes' `GRACE_SECONDS`, it must fit in `EXIT_SECONDS`."""
HEARTBEAT_SECONDS = 1
LOOK_FOR_DUE_EVERY = timedelta(seconds=30)
DESCRIBE_EVERY = timedelta(minutes=5)
"""Telegram doesn't say when the host writes a description, which ours must make way for."""


class Service:
    def __init__(self, app: App, client: Client, claims: Claims, stop: asyncio.Event) -> None:
        self._app, self._client, self._claims, self._stop = app, client, claims, stop
        self._conversation = conversation = app.conversation(client)
        self._metrics = metrics = Metrics()
        self._presses = presses = Presses(client.bot)
        self._dispatcher = Dispatcher(
            conversation, client.bot, app.database, claims, presses, metrics
        )
        pacer = Pacer() if app.settings.flood_limits else None
        self._courier = Courier(client.bot, app.database, pacer, metrics)
        claims.on_replies_queued = self._courier.wake
        # A guard of its own, so that typing doesn't use up a person's messages.
        self._queries = Queries(client.bot, conversation.offer, flood_guard(app.settings), metrics)
        self._intake = Intake(
            bot_id=client.me.id,
            database=app.database,
            concerns=conversation.concerns,
            ui_language_for=conversation.ui_language_for,
            guard=app.flood,
            presses=presses,
            metrics=metrics,
            on_event_queued=self._dispatcher.wake,
            on_query=self._queries.take,
        )

    async def run(self) -> None:
        """Serves until told to stop, then takes no more updates and finishes those it has."""
        settings = self._app.settings
        async with contextlib.AsyncExitStack() as ports, contextlib.AsyncExitStack() as updates:
            if settings.metrics_port:
                routes = monitoring.web_app(self._app.database, self._metrics)
                address = settings.metrics_host, settings.metrics_port
                await ports.enter_async_context(listening(routes, *address))
            if settings.web_url:
                address = settings.web_host, settings.web_port
                await updates.enter_async_context(listening(self._page(settings.web_url), *address))
            if settings.webhook_url and settings.webhook_secret:
                routes = webhook.web_app(self._intake, settings.webhook_secret.get_secret_value())
                address = settings.webhook_host, settings.webhook_port
                await updates.enter_async_context(listening(routes, *address))
            async with running(
                self._dispatcher.run(),
                self._lead(),
                repeat("Measuring the backlog", self._measure_backlog, timedelta(seconds=1)),
                repeat("Preparing the openers", self._app.prepare_openers, timedelta(seconds=5)),
                repeat("Releasing memory", tuning.release_free_memory, timedelta(seconds=5)),
            ):
                log.info("Serving as @%s", self._client.me.username)
                await self._stop.wait()
                log.info("Stopping")
                await updates.aclose()
                await self._drain()
        await asyncio.gather(self._presses.finish(seconds=1), self._queries.finish(seconds=1))

    def _page(self, url: str) -> web.Application:
        gateway = self._app.gateway(self._client.is_member)
        access = TelegramAccess(self._app.settings.require_token())
        return page_app(gateway, access, self._client.me, urlsplit(url).path)

    async def _lead(self) -> None:
        """Runs the jobs that only one instance may run, while this instance is the leader."""
        while True:
            if await self._is_leading():
                async with running(*self._duties()):
                    while await self._is_leading():  # noqa: ASYNC110 (asking is the heartbeat)
                        await asyncio.sleep(HEARTBEAT_SECONDS)
            await asyncio.sleep(HEARTBEAT_SECONDS)

    async def _is_leading(self) -> bool:
        try:
            return await self._claims.lead()
        except DatabaseUnavailableError:
            return False

    def _duties(self) -> list[Routine]:
        bot, settings, database = self._client.bot, self._app.settings, self._app.database
        if settings.webhook_url and settings.webhook_secret:
            secret = settings.webhook_secret.get_secret_value()
            register = partial(webhook.register, bot, database, settings.webhook_url, secret)
            receive = persist("Registering the webhook", register, self._metrics)
        else:
            receive = poll(bot, self._intake)
        describe = partial(profile.set_descriptions, bot, self._conversation)
        return [
            self._courier.run(),
            until(self._stop, receive),
            profile.set_menus(bot, self._conversation),
            repeat("Setting the descriptions", describe, DESCRIBE_EVERY),
            repeat("Looking for recaps and reminders", self._queue_what_is_due, LOOK_FOR_DUE_EVERY),
            repeat("Deleting replaced messages", self._delete_replaced, timedelta(seconds=20)),
            repeat("Pruning the queues", self._prune_queues, timedelta(minutes=5)),
            repeat("Tidying the tables", self._tidy, timedelta(days=1)),
            *(repeat(job.name, job.run, job.every) for job in self._app.jobs),
        ]

    async def _queue_what_is_due(self) -> None:
        now = datetime.now(UTC)
        if due := [
            inbox.Incoming(each.chat.id, each) for each in await self._conversation.due(now)
        ]:
            await self._app.database.write(lambda connection: inbox.add(connection, due, now))
            self._dispatcher.wake()

    async def _delete_replaced(self) -> None:
        await self._app.database.write(partial(live.queue_deletions, now=datetime.now(UTC)))

    async def _prune_queues(self) -> None:
        now = datetime.now(UTC)
        await inbox.forget_old_updates(self._app.database, now)
        await live.forget_old(self._app.database, now)
        if dropped := await outbox.prune(self._app.database, now):
            log.warning("Gave up on %d replies that had waited too long", dropped)
            self._metrics.errors.labels("dropped_reply").inc(dropped)

    async def _tidy(self) -> None:
        await self._conversation.tidy(datetime.now(UTC))

    async def _measure_backlog(self) -> None:
        with contextlib.suppress(DatabaseUnavailableError):  # The queues' workers report that.
            waiting = await backlog(self._app.database)
            self._metrics.backlog.labels("inbox").set(waiting.inbox)
            self._metrics.backlog.labels("outbox").set(waiting.outbox)
            self._intake.is_full = waiting.inbox >= MOST_WAITING

    async def _drain(self) -> None:
        try:
            async with asyncio.timeout(DRAIN_SECONDS):
                while any(await backlog(self._app.database)):  # noqa: ASYNC110 (others add to it)
                    await asyncio.sleep(0.05)
        except (TimeoutError, DatabaseUnavailableError):
            log.info("Some work is left in the database, for whoever runs next")
