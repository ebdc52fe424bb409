"""The one place where the bot's parts are put together, for Telegram and the terminal alike."""

import logging
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, nullcontext
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from sqlalchemy import func, select

from bot.chat.conversation import Conversation
from bot.chat.messenger import Messenger
from bot.config import Settings
from bot.services.history.feed import POLL, Feed
from bot.services.history.sources import Sources
from bot.store import deletions
from bot.store.base import keep_ids_above
from bot.store.boards import Board
from bot.store.db.database import Database
from bot.store.db.files import sole_instance
from bot.store.games import Game
from bot.store.results import imports
from bot.store.upkeep.backup import rotate_backups
from bot.store.upkeep.migrate import upgrade
from solver import Solver

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Job:
    """Upkeep, to run at the start and then this often, on one instance only."""

    name: str
    run: Callable[[], Awaitable[None]]
    every: timedelta


@dataclass(frozen=True, slots=True)
class App:
    settings: Settings
    database: Database
    solver: Solver
    jobs: tuple[Job, ...]

    def conversation(self, messenger: Messenger) -> Conversation:
        return Conversation(self.database, self.solver, messenger, self.settings.allowed_chats)


@asynccontextmanager
async def open_app(settings: Settings, *, serving: bool) -> AsyncIterator[App]:
    """Migrate the database, and warm the solver if `serving`. Raises `SetupError`.

    Only one app at a time may be `serving` a SQLite file; any number of others may share it.
    """
    database = Database(settings.database_url)
    with sole_instance(database) if serving else nullcontext():
        async with database:
            await upgrade(database)
            await continue_ids(database)
            solver = Solver()
            if serving:
                if sys.stderr.isatty():  # Someone is watching, and it may take a minute.
                    log.info("Starting. The first time, the solver must compile.")
                solver.warm_up()
            try:
                yield App(settings, database, solver, _jobs(settings, database))
            finally:
                solver.stop()  # The process can't end while a thread is searching.


async def continue_ids(database: Database) -> None:
    async with database.reading() as connection:
        for key in (Board.id, Game.id):
            keep_ids_above(await connection.scalar(select(func.max(key))) or 0)


def _jobs(settings: Settings, database: Database) -> tuple[Job, ...]:
    return (
        Job("history", Feed(database, Sources.daily(settings)).tend, POLL),
        Job("backups", lambda: rotate_backups(database, datetime.now(UTC)), timedelta(hours=1)),
        Job("deletions", lambda: deletions.copy_to_file(database), timedelta(hours=1)),
        Job("imports", lambda: imports.finish(database), timedelta(seconds=30)),
    )
