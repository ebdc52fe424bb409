"""Downloads and imports lists of past answers, and removes days from the history."""

import asyncio
from dataclasses import dataclass
from datetime import UTC, date, datetime
from http import HTTPStatus
from urllib.parse import urljoin

from bot.host import SetupError
from bot.network.client import RequestError, Session, proxy_for
from bot.services.history.listing import MAX_BYTES, Listing, may_have_two_answers, old_order_warning
from bot.store.db.database import Database
from bot.store.db.errors import Conflict
from bot.store.db.work import Work
from bot.store.history import history_at, latest_revision, record, remove
from solver import MalformedError, WordlerError
from solver.files.text import check_size, decode

TIMEOUT_SECONDS = 30.0
MOST_REDIRECTS = 10

_REPLACE = "`wordler history import --replace` prefers the new one."


class DownloadError(WordlerError):
    """The list could not be fetched. The message leaves out the address, which may hold a key."""


@dataclass(frozen=True, slots=True)
class Imported:
    """Counts of days."""

    added: int
    corrected: int
    unchanged: int


async def import_listing(database: Database, listing: Listing, replace: bool = False) -> Imported:
    """Import the whole list or nothing. Its answers replace those learned from players.

    A day that an earlier import gave another word is an error, unless `replace` is set.
    """
    while True:
        try:
            return await _import(Work(database), listing, replace)
        except Conflict:
            continue  # Someone else has added to the history: compare with that.


async def _import(work: Work, listing: Listing, replace: bool) -> Imported:
    revision = await latest_revision(work)
    known = await history_at(work, revision)
    imported = await history_at(work, revision, imported_only=True)
    news = {day: word for day, word in listing.answers.items() if imported.get(day) != word}
    for day in [day for day in news if day in imported and not replace]:
        if day not in listing.shared_days and not may_have_two_answers(day):
            remedy = old_order_warning(imported, datetime.now(UTC).date())
            raise MalformedError(
                f"{listing.places[day].capitalize()}: the answer for {day} conflicts with "
                f"an earlier import. {remedy or _REPLACE}"
            )
        del news[day]
    record(work, revision, news, imported=True)
    await work.commit()
    added = sum(day not in known for day in news)
    corrected = sum(known.get(day, word) != word for day, word in news.items())
    return Imported(added, corrected, len(listing.answers) - added - corrected)


async def remove_days(database: Database, first: date, last: date) -> int:
    """Take the days from `first` to `last` out of the history, and say how many it had."""
    while True:
        work = Work(database)
        removed = await remove(work, first, last)
        try:
            await work.commit()
        except Conflict:
            continue  # Someone else has added to the history: look again.
        return removed


async def download(url: str, seconds: float = TIMEOUT_SECONDS) -> str:
    """The text at `url`, fetched within `seconds` in all and no larger than `MAX_BYTES`."""
    try:
        async with asyncio.timeout(seconds):
            content = await _fetch(url)
    except WordlerError:
        raise
    except ValueError:
        raise DownloadError("That is not a valid address.") from None
    except TimeoutError:
        way = f" through {proxy}" if (proxy := proxy_for(url)) else ""
        raise DownloadError(f"The download took over {seconds:g} seconds{way}.") from None
    except (RequestError, SetupError) as error:
        raise DownloadError(f"The download failed. {error}.") from None
    return decode(content)


async def _fetch(url: str) -> bytes:
    # Uncompressed, because a small compressed reply can unpack to any size in one step.
    plain = {"headers": {"Accept-Encoding": "identity"}, "auto_decompress": False}
    # Redirects are followed here, because each address may call for another proxy.
    for _ in range(MOST_REDIRECTS + 1):
        async with (
            Session(url) as session,
            session.request("GET", url, None, allow_redirects=False, **plain) as response,
        ):
            if response.status // 100 == 3 and "Location" in response.headers:
                url = urljoin(url, response.headers["Location"])
                continue
            if response.status != HTTPStatus.OK:
                raise DownloadError(f"The server answered with status {response.status}.")
            body = bytearray()
            async for chunk in response.content.iter_any():
                body += chunk
                check_size(len(body), MAX_BYTES)
            return bytes(body)
    raise DownloadError("The server redirects without end.")
