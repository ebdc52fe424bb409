"""The database, and the history of past answers in it."""

import os
import shutil
from collections.abc import AsyncIterator, Collection
from datetime import UTC, date, datetime
from pathlib import Path

from bot.cli.console import counted
from bot.cli.doctor import Finding, Level
from bot.host import SetupError
from bot.host.config import Settings
from bot.services.history import in_play
from bot.services.history.feed import HOW_TO_FETCH, STALE_AFTER
from bot.services.history.importer import download
from bot.services.history.listing import old_order_warning, read_listing
from bot.services.history.sources import Sources, nyt_record
from bot.store.db.database import Database
from bot.store.db.files import is_damaged
from bot.store.delivery.health import backlog, touch_tables
from bot.store.history import current_history
from bot.store.upkeep.backup import backup_folder
from bot.store.upkeep.revisions import known_revisions, read_revision
from solver import WordlerError
from solver.answers.daily import cutoff

LEAST_FREE_BYTES = 20 * 2**20


async def check_storage(settings: Settings) -> AsyncIterator[Finding]:
    sources = Sources.daily(settings)
    try:
        with Database(settings.database_url) as database:
            async for finding in _database(database, sources):
                yield finding
    except SetupError as error:
        remedy = "Check WORDLER_DATABASE_URL, and that the database is up, writable and not locked."
        yield Finding(Level.PROBLEM, "Database", str(error), remedy)
    if sources:
        setting = "WORDLER_HISTORY_URL" if settings.history_url else "WORDLER_HISTORY_LIST_URL"
        yield await _feed(sources.list_url, setting)
        if sources.nyt_url:
            yield await _nyt(sources.nyt_url)


async def _database(database: Database, sources: Sources | None) -> AsyncIterator[Finding]:
    has_feed = sources is not None
    if database.path and (fault := _disk_fault(database.path)):
        yield fault
        return
    if database.path and is_damaged(database.path):
        backups = backup_folder(database)
        remedy = f"Stop the bot, and run `wordler restore` on the newest backup in {backups}."
        yield Finding(Level.PROBLEM, "Database", f"{database.path} is damaged", remedy)
        return
    revision = None
    if database.path is None or database.path.exists():  # Connecting would create the file.
        with database.connect() as connection:
            revision = read_revision(connection, database.name)
    if revision is None:
        remedy = "`wordler serve` does that. If it should hold data, check WORDLER_DATABASE_URL."
        yield Finding(Level.NOTICE, "Database", f"{database.name} is not set up yet", remedy)
        yield _no_history(has_feed)
        yield _true_clues((), sources)
    elif revision != known_revisions()[0]:
        text = f"{database.name} is from an earlier release, so its history was not checked"
        yield Finding(
            Level.NOTICE, "Database", text, "`wordler serve` backs it up and migrates it."
        )
    else:
        await database.write(touch_tables)
        waiting = await backlog(database)
        text = f"{database.name}; waiting: {waiting.inbox:,} in, {waiting.outbox:,} out"
        yield Finding(Level.OK, "Database", text)
        days = (await current_history(database)).keys()
        yield _history(days, has_feed)
        yield _true_clues(days, sources)


def _disk_fault(path: Path) -> Finding | None:
    folder = next(parent for parent in path.resolve().parents if os.path.exists(parent))  # noqa: PTH110 (never raises)
    writable = folder.is_dir() and os.access(folder, os.W_OK | os.X_OK)
    if not writable or (path.exists() and not os.access(path, os.W_OK)):
        remedy = "Let the bot's user write to the file and its folder, or set WORDLER_DATABASE_URL."
        return Finding(Level.PROBLEM, "Database", f"{path} can't be written", remedy)
    if (free := shutil.disk_usage(folder).free) < LEAST_FREE_BYTES:
        text = f"the disk of {path} has only {free >> 20} MB free"
        return Finding(Level.PROBLEM, "Database", text, "Make room on it.")
    return None


def _history(history: Collection[date], has_feed: bool) -> Finding:
    now = datetime.now(UTC)
    if warning := old_order_warning(history, now.date()):
        return Finding(Level.NOTICE, "History", "it has answers that nobody can know yet", warning)
    days = [day for day in history if day <= cutoff(now)]
    if not days:
        return _no_history(has_feed)
    text = f"{counted(len(days), 'day')}, up to {max(days)}"
    if now.date() - max(days) > STALE_AFTER:
        return Finding(Level.NOTICE, "History", f"stale: {text}", _history_remedy(has_feed))
    return Finding(Level.OK, "History", text)


def _true_clues(history: Collection[date], sources: Sources | None) -> Finding:
    now = datetime.now(UTC)
    report = in_play.true_clues_report(history, now)
    if not in_play.days_without_word(history, now):
        return Finding(Level.OK, "True clues", report)
    remedy = in_play.how_to_get_words(bool(sources and sources.nyt_url))
    return Finding(Level.NOTICE, "True clues", report, remedy)


def _no_history(has_feed: bool) -> Finding:
    text = "no past answers, so advice on today's puzzle is weaker"
    return Finding(Level.NOTICE, "History", text, _history_remedy(has_feed))


def _history_remedy(has_feed: bool) -> str:
    if has_feed:
        return "The bot fetches it daily. `wordler history update` does so now."
    return HOW_TO_FETCH


async def _feed(url: str, setting: str) -> Finding:
    try:
        days = read_listing(await download(url)).answers
    except WordlerError as error:
        return Finding(
            Level.PROBLEM, "History feed", str(error), f"Check the network, and {setting}."
        )
    return Finding(Level.OK, "History feed", f"lists {counted(len(days), 'day')}")


async def _nyt(url: str) -> Finding:
    day = cutoff(datetime.now(UTC))
    try:
        await nyt_record(url, day)
    except WordlerError as error:
        remedy = "True clues need it. Check the network, and WORDLER_HISTORY_NYT_URL."
        return Finding(Level.NOTICE, "The NYT's record", str(error), remedy)
    return Finding(Level.OK, "The NYT's record", f"has {day}")
