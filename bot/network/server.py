"""Listening on a port."""

import logging
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.http import HttpProcessingError

from bot.host import SetupError


@asynccontextmanager
async def listening(app: web.Application, host: str, port: int) -> AsyncIterator[int]:
    """Serves `app` for the length of the block, and gives the port: any free one, for 0.

    Raises `SetupError` if the address can't be had.
    """
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        raise SetupError(f"Can't listen on {host}:{port}: {error.strerror}") from None
    logging.getLogger("aiohttp.server").addFilter(_is_our_failure)
    app.on_response_prepare.append(_hide_versions)
    runner = web.AppRunner(
        app, access_log=None, auto_decompress=False, keepalive_timeout=75, shutdown_timeout=0.5
    )
    await runner.setup()
    try:
        await web.SockSite(runner, listener).start()
        yield listener.getsockname()[1]
    finally:
        await runner.cleanup()


def _is_our_failure(record: logging.LogRecord) -> bool:
    """A stranger's malformed request gets a 400, and must not fill the log."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))


async def _hide_versions(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.popall("Server", None)
