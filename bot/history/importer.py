"""Adding a list of past answers to the history, from a file or the web."""

import asyncio
from dataclasses import dataclass

import httpx

from bot.history.listing import MAX_BYTES, Listing
from bot.store.database import Database
from bot.store.errors import Conflict
from bot.store.history import history_at, latest_revision, record
from bot.store.work import Work
from solver import MalformedError, WordlerError
from solver.files import check_size, decode

TIMEOUT_SECONDS = 30.0


class DownloadError(WordlerError):
    """The list could not be fetched. The message leaves out the address, which may hold a key."""


@dataclass(frozen=True, slots=True)
class Imported:
    """Counts of days."""

    added: int
    corrected: int
    unchanged: int


async def import_listing(database: Database, listing: Listing, replace: bool = False) -> Imported:
    """All or nothing, and repeatable. It outranks what was learned from witnesses.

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
    for day in news:
        if day in imported and not replace:
            raise MalformedError(
                f"{listing.places[day].capitalize()}: the answer for {day} conflicts with "
                "an earlier import. `wordler history import --replace` prefers the new one."
            )
    record(work, revision, news, imported=True)
    await work.commit()
    added = sum(day not in known for day in news)
    corrected = sum(known.get(day, word) != word for day, word in news.items())
    return Imported(added, corrected, len(listing.answers) - added - corrected)


async def download(url: str, seconds: float = TIMEOUT_SECONDS) -> str:
    """The text at `url`, fetched within `seconds` in all and no larger than `MAX_BYTES`."""
    try:
        async with asyncio.timeout(seconds):
            return decode(await _fetch(url))
    except TimeoutError:
        raise DownloadError(f"The download took over {seconds:g} seconds.") from None
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise DownloadError(f"The download failed: {str(error) or type(error).__name__}.") from None


async def _fetch(url: str) -> bytes:
    # Uncompressed, because a small compressed reply can unpack to any size in one step.
    plain = {"Accept-Encoding": "identity"}
    async with (
        httpx.AsyncClient(follow_redirects=True, timeout=None, headers=plain) as client,
        client.stream("GET", url) as response,
    ):
        if response.status_code != httpx.codes.OK:
            raise DownloadError(f"The server answered with status {response.status_code}.")
        body = bytearray()
        async for chunk in response.aiter_raw():
            body += chunk
            check_size(len(body), MAX_BYTES)
        return bytes(body)
