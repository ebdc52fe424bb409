"""How commands open the bot's database. SQLAlchemy loads only once there is one to open."""

from collections.abc import Awaitable, Callable, Coroutine
from datetime import UTC, date, datetime
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from bot.cli.console import note
from bot.host import SetupError
from solver import AnswerSet, answer_set
from solver.answers.daily import cutoff, daily_answers

if TYPE_CHECKING:
    from bot.store.db.database import Database

Outcome = TypeVar("Outcome")


def with_database(
    task: Callable[["Database"], Awaitable[Outcome]], migrate: bool = True
) -> Outcome:
    """Run `task` on the configured database, which `migrate` creates or brings up to date."""
    from bot.store.db.database import Database

    async def run() -> Outcome:
        with Database(_database_url()) as database:
            if migrate:
                from bot.store.upkeep.migrate import upgrade

                upgrade(database)
            return await task(database)

    return run_async(run())


def run_async(work: Coroutine[None, None, Outcome]) -> Outcome:
    """`asyncio.run`, on a loop that psycopg can use. Windows's default is not one."""
    import asyncio

    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        return runner.run(work)


def stored_history(until: date) -> dict[date, str]:
    """Every stored answer, and those that votes agree on. Never creates a database."""
    if not _has_database():
        return {}

    from bot.services.history.votes import learn
    from bot.store.history import current_history, has_history_tables

    async def read(database: "Database") -> dict[date, str]:
        if not await has_history_tables(database):
            return {}
        await learn(database, until)
        return await current_history(database)

    return with_database(read, migrate=False)


def todays_answers() -> AnswerSet:
    """The `daily` answer set. If the database can't be reached, it has no history."""
    until = cutoff(datetime.now(UTC))
    try:
        history = stored_history(until)
    except SetupError as error:
        note(f"Going without the history of past answers. {error}")
        history = {}
    if not history:
        return daily_answers(history, until)

    from bot.services.history.daily import with_history

    return with_history(history, until)


def last_used(answers: AnswerSet, word: str) -> date | None:
    """The last day on which `word` was the answer, if `answers` allows for that."""
    if answers.name != "daily" or answers == answer_set():
        return None

    from bot.services.history.daily import days_used

    return max(days_used(answers).get(word, ()), default=None)


def _has_database() -> bool:
    scheme, _, path = _database_url().partition(":///")
    return not scheme.startswith("sqlite") or Path(path.partition("?")[0]).expanduser().exists()


def _database_url() -> str:
    from bot.host.config import load_settings

    return load_settings().database_url
