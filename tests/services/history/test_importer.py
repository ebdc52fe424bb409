import asyncio
from datetime import date

import pytest

from bot.services.history.importer import DownloadError, Imported, download, import_listing
from bot.services.history.listing import MAX_BYTES, read_listing
from bot.store.history import current_history
from solver import MalformedError

TWO_DAYS = read_listing("2024-03-12 crane\n2024-03-13 slate")
DISPUTED = read_listing("2024-03-14 pious\n2024-03-13 sloth")


async def test_importing_twice_changes_nothing(database):
    assert await import_listing(database, TWO_DAYS) == Imported(2, 0, 0)
    assert await import_listing(database, TWO_DAYS) == Imported(0, 0, 2)
    assert await current_history(database) == TWO_DAYS.answers


async def test_a_conflict_names_its_line_and_imports_nothing(database):
    await import_listing(database, TWO_DAYS)
    with pytest.raises(MalformedError, match="Line 2: the answer for 2024-03-13 conflicts"):
        await import_listing(database, DISPUTED)
    assert await current_history(database) == TWO_DAYS.answers


async def test_replace_corrects_an_earlier_import(database):
    await import_listing(database, TWO_DAYS)
    assert await import_listing(database, DISPUTED, replace=True) == Imported(1, 1, 0)
    assert (await current_history(database))[date(2024, 3, 13)] == "sloth"


async def test_imports_at_the_same_moment_all_count(database):
    listings = [read_listing(f"2024-03-1{day} crane") for day in range(4)]
    await asyncio.gather(*(import_listing(database, listing) for listing in listings))
    assert len(await current_history(database)) == 4


async def test_a_download_has_a_size_limit(site):
    site.body = b"x" * (MAX_BYTES + 1)
    with pytest.raises(MalformedError, match="over the limit of 4 MB"):
        await download(site.url)


async def test_a_download_has_a_time_limit(site):
    site.hangs = True
    with pytest.raises(DownloadError, match="took over"):
        await download(site.url, seconds=0.2)


async def test_either_answer_of_a_day_with_two_agrees_with_an_earlier_import(database):
    await import_listing(database, read_listing("2021-06-30 moist\n2022-03-30 slate"))
    both = read_listing("CRANE 11a 06/30/21\nMOIST 11b 06/30/21\nSLOTH 284 03/30/22")
    assert await import_listing(database, both) == Imported(0, 0, 2)
