"""HTTP requests, through the proxy that the environment names."""

import os
import re
import ssl
import urllib.request
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import cache
from http import HTTPStatus
from typing import Any, Self
from urllib.parse import unquote

import aiohttp
import aiohttp_socks
import certifi
from yarl import URL

from bot.host import SetupError

_SOCKS_SCHEMES = {"socks", "socks5", "socks5h"}
_SOCKS_PORT = 1080
_UNREACHABLE = (aiohttp.ClientProxyConnectionError, aiohttp_socks.ProxyConnectionError)
_FAILURES = (
    aiohttp.ClientError,
    aiohttp_socks.ProxyConnectionError,
    aiohttp_socks.ProxyError,
    aiohttp_socks.ProxyTimeoutError,
    EOFError,
    OSError,
)


class RequestError(Exception):
    """The message is one line. It names hosts at most: a path or a password may be a secret."""


class RequestTimeoutError(RequestError):
    pass


class ProxyLoginError(RequestError):
    """Trying again won't help."""


@dataclass(frozen=True, slots=True, repr=False)
class Proxy:
    setting: str
    url: URL

    def __str__(self) -> str:
        return f"the proxy {self.url.with_user(None)} ({self.setting})"


def proxy_for(url: str) -> Proxy | None:
    """Raises `SetupError` if the setting that applies to `url` is not a proxy's address."""
    target, proxies = URL(url), urllib.request.getproxies()
    if urllib.request.proxy_bypass(f"{target.host}:{target.port}"):
        return None
    for kind in (target.scheme, "all"):
        if text := proxies.get(kind, "").strip().strip("\"'"):
            return _read_proxy(f"{kind.upper()}_PROXY", text)
    return None


def _read_proxy(setting: str, text: str) -> Proxy:
    # Split by hand, because people don't escape the / ? # and @ in a password.
    parts = re.fullmatch(r"(?:(\w+)://)?(?:(.*)@)?([\w.:\[\]-]+)/?", text)
    try:
        if parts is None:
            raise ValueError
        url = URL(f"{(parts[1] or 'http').lower()}://{parts[3]}")
        login = parts[2] or ""
        if url.scheme not in {"http", "https", *_SOCKS_SCHEMES} or not url.host:
            raise ValueError
    except ValueError:
        raise SetupError(
            f"{setting}: expected http://HOST:PORT or socks5://HOST:PORT, "
            "with USER:PASSWORD@ before the host if the proxy wants them"
        ) from None
    if not unquote(login).isascii():
        raise SetupError(f"{setting}: the user name and password must be in ASCII")
    if login:
        user, _, password = login.partition(":")
        url = url.with_user(unquote(user)).with_password(unquote(password))
    return Proxy(setting, url)


class Session:
    """Connections to the server of `url`. Use in an `async with`."""

    def __init__(self, url: str) -> None:
        self._proxy = proxy = proxy_for(url)
        uses_tls = URL(url).scheme == "https" or (proxy and proxy.url.scheme == "https")
        options: dict[str, Any] = {"limit": 0, "ssl": _certificates() if uses_tls else True}
        socks = proxy.url if proxy and proxy.url.scheme in _SOCKS_SCHEMES else None
        self._session = aiohttp.ClientSession(
            connector=_socks(socks, options) if socks else aiohttp.TCPConnector(**options),
            cookie_jar=aiohttp.DummyCookieJar(),
            proxy=proxy.url if proxy and not socks else None,
        )

    @asynccontextmanager
    async def request(
        self, method: str, url: str, seconds: float | None = None, **options: Any
    ) -> AsyncIterator[aiohttp.ClientResponse]:
        """Raises `RequestError`, also for a failure while the body is being read."""
        limit = aiohttp.ClientTimeout(seconds)
        try:
            async with self._session.request(method, url, timeout=limit, **options) as response:
                if self._proxy and response.status == HTTPStatus.PROXY_AUTHENTICATION_REQUIRED:
                    raise _login_refused(self._proxy)
                yield response
        except _FAILURES as error:
            raise _explain(error, self._proxy) from None

    async def close(self) -> None:
        await self._session.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.close()


@cache
def _certificates() -> ssl.SSLContext:
    """Python on macOS may have no certificates of its own, so certifi's are the default."""
    is_chosen = os.environ.get("SSL_CERT_FILE") or os.environ.get("SSL_CERT_DIR")
    return ssl.create_default_context(cafile=None if is_chosen else certifi.where())


def _socks(proxy: URL, options: dict[str, Any]) -> aiohttp.TCPConnector:
    # The proxy looks names up: where Telegram is blocked, the local answer is often false.
    return aiohttp_socks.ProxyConnector(
        host=proxy.host or "",
        port=proxy.port or _SOCKS_PORT,
        username=proxy.user,
        password=proxy.password,
        rdns=True,
        **options,
    )


def _explain(error: Exception, proxy: Proxy | None) -> RequestError:
    way = f" through {proxy}" if proxy else ""
    if isinstance(error, TimeoutError | aiohttp_socks.ProxyTimeoutError):
        return RequestTimeoutError(f"Timed out{way}")
    if proxy and isinstance(error, _UNREACHABLE):
        return RequestError(f"Can't connect to {proxy}: check its address, and that it is running")
    if proxy and _is_about_login(error):
        return _login_refused(proxy)
    if isinstance(error, aiohttp.ClientHttpProxyError):
        return RequestError(f"Got status {error.status} from {proxy}")
    if isinstance(error, aiohttp.ClientConnectorError | aiohttp_socks.ProxyError):
        return RequestError(f"{error}{way}")  # These name no more than a host.
    if isinstance(error.__cause__, ssl.SSLError):
        return RequestError(f"{error.__cause__}{way}")
    if proxy:
        return RequestError(
            f"The connection{way} failed ({type(error).__name__}): "
            "check whether its address should begin http:// or socks5://"
        )
    return RequestError(type(error).__name__)


def _is_about_login(error: Exception) -> bool:
    if isinstance(error, aiohttp.ClientHttpProxyError):
        return error.status == HTTPStatus.PROXY_AUTHENTICATION_REQUIRED
    return isinstance(error, aiohttp_socks.ProxyError) and "authentication" in str(error).lower()


def _login_refused(proxy: Proxy) -> ProxyLoginError:
    return ProxyLoginError(f"The login to {proxy} was refused: check USER:PASSWORD@ in its address")
