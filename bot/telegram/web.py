"""The bot's two HTTP servers: the webhook, and health and metrics. Each has a port of its own."""

import asyncio
import contextlib
import hmac
import json
import socket
from collections.abc import AsyncIterator, Iterator

import uvicorn
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from bot.errors import SetupError
from bot.store.db.database import Database
from bot.store.db.errors import DatabaseUnavailableError
from bot.store.db.health import WriteCheck
from bot.store.delivery.backlog import backlog
from bot.telegram.incoming.intake import Intake
from bot.telegram.metrics import Metrics

MAX_BODY_BYTES = 1 << 20
BODY_SECONDS = 10
CLOSING_SECONDS = 1


def webhook_app(intake: Intake, secret: str) -> Starlette:
    """Takes updates at any path, since a reverse proxy may rewrite it."""

    async def receive(request: Request) -> Response:
        offered = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        if not hmac.compare_digest(offered.encode(), secret.encode()):
            return Response(status_code=403)
        if intake.is_full:
            return Response(status_code=503)
        try:
            body = await _read_body(request)
            if body is None:
                return Response(status_code=413)
            update = json.loads(body)
        except (ValueError, RecursionError, TimeoutError, ClientDisconnect):
            return Response(status_code=400)
        try:
            await intake.store([intake.read(update)])
        except DatabaseUnavailableError:
            intake.metrics.errors.labels("database").inc()
            return Response(status_code=503)
        return Response(status_code=200)

    return Starlette(routes=[Route("/{path:path}", receive, methods=["POST"])])


def monitoring_app(database: Database, metrics: Metrics) -> Starlette:
    writes = WriteCheck(database)

    async def health(_: Request) -> Response:
        writable = await writes.passes()
        try:
            waiting = (await backlog(database))._asdict()
        except DatabaseUnavailableError:
            writable, waiting = False, {}
        if writable:
            return JSONResponse({"status": "ok", **waiting})
        return JSONResponse({"status": "database unavailable", **waiting}, status_code=503)

    async def report(_: Request) -> Response:
        return Response(generate_latest(metrics.registry), media_type=CONTENT_TYPE_LATEST)

    return Starlette(routes=[Route("/health", health), Route("/metrics", report)])


@contextlib.asynccontextmanager
async def serving(app: Starlette, host: str, port: int) -> AsyncIterator[None]:
    """Listens for the length of the block. Raises `SetupError` if the address can't be had."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        raise SetupError(f"Can't listen on {host}:{port}: {error.strerror}") from None
    config = uvicorn.Config(
        app,
        lifespan="off",
        ws="none",
        log_config=None,
        log_level="error",
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=CLOSING_SECONDS,
    )
    server = _Server(config)
    with listener:
        task = asyncio.create_task(server.serve([listener]))
        try:
            yield
        finally:
            server.should_exit = True
            await task


class _Server(uvicorn.Server):
    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Leaves signals to the service, which has to empty its queues first."""
        yield


async def _read_body(request: Request) -> bytes | None:
    """None if it is over the limit."""
    if int(request.headers.get("Content-Length", 0)) > MAX_BODY_BYTES:
        return None
    body = bytearray()
    async with asyncio.timeout(BODY_SECONDS):
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_BODY_BYTES:
                return None
    return bytes(body)
