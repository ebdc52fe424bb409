"""The one place where the bot's parts are put together, for every front end."""

import asyncio
import logging
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, nullcontext
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

from sqlalchemy import func, select

from bot.chat.conversation import Conversation
from bot.chat.messenger import Messenger
from bot.features.play import challenges
from bot.gateway import Gateway
from bot.gateway.admission import Admission, IsMember
from bot.gateway.flood import DEFAULT_MESSAGES_PER_MINUTE, FloodGuard
from bot.host.config import Settings
from bot.services import advice
from bot.services.history.daily import Daily
from bot.services.history.feed import POLL, Feed
from bot.services.history.sources import Sources
from bot.services.workers import Workers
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


class App:
    """What all the front ends of one process share."""

    def __init__(self, settings: Settings, database: Database, solver: Solver) -> None:
        self.settings, self.database, self.solver = settings, database, solver
        self.daily, self.workers = Daily(database), Workers()
        self.flood = flood_guard(settings)
        self.jobs = (
            Job("history", Feed(database, Sources.daily(settings)).tend, POLL),
            Job("backups", self._rotate_backups, timedelta(hours=1)),
            Job("deletions", lambda: deletions.copy_to_file(database), timedelta(hours=1)),
            Job("imports", lambda: imports.finish(database), timedelta(seconds=30)),
        )

    async def prepare_openers(self, now: datetime | None = None) -> None:
        """Upkeep for every instance, since each has a solver of its own."""
        answers = await self.daily.at(now or datetime.now(UTC))
        await advice.prepare_openers(answers, self.solver, self.workers)

    async def _rotate_backups(self) -> None:
        await asyncio.to_thread(rotate_backups, self.database, datetime.now(UTC))

    def gateway(self, is_member: IsMember) -> Gateway:
        """For people on Telegram, whom the host may limit to some chats."""
        allowed = self.settings.allowed_chats
        admission = Admission(allowed, is_member) if allowed else None
        return replace(self.local_gateway(), admission=admission)

    def local_gateway(self) -> Gateway:
        """For whoever is at this machine. They have the database, so they are always admitted."""
        return Gateway(
            database=self.database,
            solver=self.solver,
            daily=self.daily,
            workers=self.workers,
            admission=None,
            flood=self.flood,
            word_notice=challenges.report,
        )

    def conversation(self, messenger: Messenger) -> Conversation:
        return Conversation(self.gateway(messenger.is_member), messenger, self.settings.web_url)


def flood_guard(settings: Settings) -> FloodGuard | None:
    default = DEFAULT_MESSAGES_PER_MINUTE if settings.flood_limits else None
    per_minute = settings.messages_per_minute or default
    return FloodGuard(per_minute) if per_minute else None


@asynccontextmanager
async def open_app(settings: Settings, *, serving: bool) -> AsyncIterator[App]:
    """Migrate the database, and warm the solver if `serving`. Raises `SetupError`.

    Only one app at a time may be `serving` a SQLite file; any number of others may share it.
    """
    database = Database(settings.database_url)
    with sole_instance(database) if serving else nullcontext(), database:
        upgrade(database)
        await continue_ids(database)
        solver = Solver()
        if serving:
            if sys.stderr.isatty():  # Someone is watching, and it may take a minute.
                log.info("Starting. The first time, the solver must compile.")
            solver.warm_up()
        try:
            yield App(settings, database, solver)
        finally:
            solver.stop()  # The process can't end while a thread is searching.


async def continue_ids(database: Database) -> None:
    for key in (Board.id, Game.id):
        [(highest,)] = await database.rows(select(func.max(key)))
        keep_ids_above(highest or 0)
