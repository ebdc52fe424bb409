"""From settings to a running service, and from a signal to a clean stop."""

import asyncio
import contextlib
import os
import signal
import threading
from collections.abc import Iterator

from telegram.error import TelegramError

from bot.app import open_app
from bot.config import Settings
from bot.errors import SetupError
from bot.store.delivery.claims import open_claims
from bot.telegram import tuning
from bot.telegram.api.client import Client, connect
from bot.telegram.api.failures import keep_trying
from bot.telegram.api.http import ProxyRefusedError
from bot.telegram.service import Service
from bot.telegram.tasks import until

EXIT_SECONDS = 7.5
"""After a signal the process ends by then, whatever is stuck. Docker kills it after ten."""


async def serve(settings: Settings) -> None:
    """Returns after SIGTERM or Ctrl-C. Raises `SetupError` for what only the host can mend."""
    tuning.keep_the_heap_small()
    with _stop_signal() as stop:
        async with connect(settings.require_token(), settings.api_url) as client:
            # A wrong token is reported before the slow warm-up; an absent Telegram is waited for.
            with contextlib.suppress(TelegramError):
                await until(stop, _identify(client))
            async with open_app(settings, serving=True) as app, open_claims(app.database) as claims:
                await until(stop, _wait_for_telegram(client))
                if not stop.is_set():
                    tuning.favour_the_event_loop()
                    await Service(app, client, claims, stop).run()


async def _identify(client: Client) -> None:
    try:
        await client.identify()
    except ProxyRefusedError as refusal:
        raise SetupError(str(refusal)) from None


async def _wait_for_telegram(client: Client) -> None:
    try:
        await keep_trying(client.identify)
    except TelegramError as refusal:
        raise SetupError(f"The server at WORDLER_API_URL refused the bot: {refusal}") from None


@contextlib.contextmanager
def _stop_signal() -> Iterator[asyncio.Event]:
    """An event loop's own signal handlers would not work on Windows."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()

    def request_stop(*_: object) -> None:
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # A second Ctrl-C doesn't wait.
        loop.call_soon_threadsafe(stop.set)
        # As safe as a crash: what is unfinished is in the database.
        last_resort = threading.Timer(EXIT_SECONDS, os._exit, [0])
        last_resort.daemon = True
        last_resort.start()

    earlier = {each: signal.signal(each, request_stop) for each in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield stop
    finally:
        for each, handler in earlier.items():
            signal.signal(each, handler)
