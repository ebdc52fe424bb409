"""Runs each of the page's requests through the gateway. The API is the page's own: no promise."""

import asyncio
import logging
from contextlib import AbstractAsyncContextManager, nullcontext
from datetime import UTC, datetime
from functools import partial
from http import HTTPStatus
from weakref import WeakValueDictionary

from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import ValidationError

from bot.chat import errors
from bot.chat.messenger import Identity
from bot.gateway import Caller, Gateway
from bot.locales import closest, in_language
from bot.services.refusal import Refusal
from bot.services.request import Request
from bot.store.db.errors import DatabaseUnavailableError
from bot.web.access import Access
from bot.web.api import advice, boards, clues, games, person, reviews, stats
from bot.web.api.endpoints import Endpoint, Json, Visit
from bot.web.api.failures import Failure, failure_for, malformed, too_big

log = logging.getLogger(__name__)

ENDPOINTS = [
    each for part in (advice, boards, clues, games, person, reviews, stats) for each in part.api
]
SECONDS = 60
"""For a request's body to arrive and its answer to be worked out."""
_PRIVATE = {"Cache-Control": "no-store"}


class Api:
    def __init__(self, gateway: Gateway, access: Access, me: Identity | None) -> None:
        self._gateway, self._access, self._me = gateway, access, me
        self._uploads = WeakValueDictionary[int, asyncio.Lock]()

    def routes(self, prefix: str) -> list[web.RouteDef]:
        return [
            web.route(each.method, f"{prefix}/api/{each.path}", self._handler(each))
            for each in ENDPOINTS
        ]

    def _handler(self, endpoint: Endpoint) -> Handler:
        async def handle(http: web.Request) -> web.Response:
            try:
                return web.json_response(await self._answer(endpoint, http), headers=_PRIVATE)
            except Failure as failure:
                return web.json_response(failure.body, status=failure.status, headers=_PRIVATE)

        return handle

    async def _answer(self, endpoint: Endpoint, http: web.Request) -> Json:
        caller = self._access.caller(http.headers, datetime.now(UTC))
        if caller is None:
            raise Failure(HTTPStatus.UNAUTHORIZED, "Reopen the page.")
        act = partial(self._act, endpoint, http.clone(client_max_size=endpoint.max_bytes))
        with in_language(closest(caller.app_language)):  # until the gateway has found the person
            try:
                async with asyncio.timeout(SECONDS), self._turn(endpoint, caller):
                    return await self._gateway.run(
                        caller, act, cost=endpoint.cost, read_only=endpoint.read_only
                    )
            except Failure:
                raise
            except Refusal as refusal:
                raise failure_for(refusal, caller.id) from None
            except DatabaseUnavailableError:
                raise Failure(HTTPStatus.SERVICE_UNAVAILABLE, errors.apology()) from None
            except TimeoutError:
                raise Failure(HTTPStatus.INTERNAL_SERVER_ERROR, errors.out_of_time()) from None
            except Exception:
                log.exception("Could not answer %s /api/%s", endpoint.method, endpoint.path)
                raise Failure(HTTPStatus.INTERNAL_SERVER_ERROR, errors.apology()) from None

    async def _act(self, endpoint: Endpoint, http: web.Request, request: Request) -> Json:
        """A body is read only here, once its sender is admitted and within the flood limit."""
        try:
            asked = endpoint.parse(await http.read(), http.query)
        except web.HTTPRequestEntityTooLarge:
            raise too_big(endpoint) from None
        except (ValidationError, ConnectionError, web.RequestPayloadError):
            raise malformed() from None
        try:
            return await endpoint.handler(Visit(**request.as_arguments(), me=self._me), asked)
        except Refusal as refusal:
            raise failure_for(refusal, request.person.id) from None

    def _turn(self, endpoint: Endpoint, caller: Caller) -> AbstractAsyncContextManager[None]:
        """As in chat, a person has one file in memory at a time."""
        if not endpoint.takes_file:
            return nullcontext()
        return self._uploads.setdefault(caller.id, asyncio.Lock())
