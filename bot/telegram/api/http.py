"""Lets python-telegram-bot send through aiohttp, since its own httpx takes more CPU."""

import contextlib
import json
from http import HTTPStatus
from typing import Any

import aiohttp
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

from bot.network.client import ProxyLoginError, RequestError, RequestTimeoutError, Session

CALL_SECONDS = 10
UPLOAD_SECONDS = 30


class ProxyRefusedError(NetworkError):
    """The proxy refused the user name or the password."""


class Http(BaseRequest):
    """Use in an `async with`. Its errors never quote an address, which would hold the token."""

    _session: Session

    def __init__(self, api_url: str) -> None:
        self._api_url = api_url

    @property
    def read_timeout(self) -> float:
        return CALL_SECONDS

    async def initialize(self) -> None:
        self._session = Session(self._api_url)

    async def shutdown(self) -> None:
        await self._session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: object = None,
        write_timeout: object = None,
        connect_timeout: object = None,
        pool_timeout: object = None,
    ) -> tuple[int, bytes]:
        """One limit covers the whole call: `read_timeout`, if that is a number."""
        usual = UPLOAD_SECONDS if request_data and request_data.contains_files else CALL_SECONDS
        limit = read_timeout if isinstance(read_timeout, int) else usual
        body = _body(request_data) if request_data else None
        try:
            async with self._session.request(method, url, limit, data=body) as response:
                return response.status, await response.read()
        except RequestError as error:
            raise _for_library(error) from None

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        """Treats a proxy's error page as a network error, so that the call is retried."""
        with contextlib.suppress(ValueError):
            answer = json.loads(payload.decode(errors="replace"))
            if isinstance(answer, dict) and answer.keys() & {"result", "description"}:
                return answer
        raise NetworkError("The answer is not from a Bot API server")

    async def download(self, url: str, max_bytes: int) -> bytes:
        """Stops as soon as it has more than `max_bytes`. Raises `NetworkError`."""
        content = bytearray()
        try:
            async with self._session.request("GET", url) as response:
                if response.status != HTTPStatus.OK:
                    raise NetworkError(f"status {response.status}")
                while len(content) <= max_bytes and (chunk := await response.content.readany()):
                    content += chunk
        except RequestError as error:
            raise _for_library(error) from None
        return bytes(content)


def _body(request: RequestData) -> aiohttp.FormData:
    form = aiohttp.FormData(request.json_parameters)
    for name, (filename, content, kind) in request.multipart_data.items():
        form.add_field(name, content, filename=filename, content_type=kind)
    return form


def _for_library(error: RequestError) -> NetworkError:
    if isinstance(error, RequestTimeoutError):
        return TimedOut(str(error))
    kind = ProxyRefusedError if isinstance(error, ProxyLoginError) else NetworkError
    return kind(str(error))
