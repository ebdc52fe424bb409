"""Whether the Mini App's address leads to the page."""

from collections.abc import AsyncIterator
from http import HTTPStatus

from bot.cli.doctor import Finding, Level
from bot.host import SetupError
from bot.host.config import Settings
from bot.network.client import RequestError, Session

_SECONDS = 15


async def check_page(settings: Settings) -> AsyncIterator[Finding]:
    if settings.web_url is None:
        yield Finding(Level.OK, "Mini App", "off, as WORDLER_WEB_URL is not set")
    elif fault := await _fault(settings.web_url):
        remedy = (
            "Check that `wordler serve` is running, the certificate is valid, and the proxy or "
            f"tunnel passes requests to {settings.web_host}:{settings.web_port}."
        )
        yield Finding(Level.PROBLEM, "Mini App", f"{settings.web_url}/ {fault}", remedy)
    else:
        yield Finding(Level.OK, "Mini App", f"the page is at {settings.web_url}/")


async def _fault(url: str) -> str | None:
    try:
        async with (
            Session(url) as session,
            session.request("GET", f"{url}/", _SECONDS, allow_redirects=False) as page,
        ):
            status, headers = page.status, page.headers
    except (RequestError, SetupError) as error:
        return f"can't be reached. {error}"
    if status != HTTPStatus.OK:
        return f"answers with status {status}"
    if "telegram.org" not in headers.get("Content-Security-Policy", ""):
        return "is not this bot's page, or a proxy has replaced its content security policy"
    return None
