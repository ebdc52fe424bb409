"""`wordler backup` and `wordler restore`."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.output import InputError, note


def backup(
    place: Annotated[
        Path | None,
        typer.Argument(help="A new file, or a folder. Default: backups/ beside the database."),
    ] = None,
) -> None:
    """Copy the database to one file, and print its path. The bot may be running."""
    from bot.config import load_settings
    from bot.store.backup import back_up
    from bot.store.database import Database

    async def run() -> Path:
        async with Database(load_settings().database_url) as database:
            if database.path and not database.path.exists():
                raise InputError(f"there is no database at {database.name} yet")
            return await back_up(database, place)

    print(asyncio.run(run()))


def restore(
    file: Annotated[
        Path, typer.Argument(exists=True, dir_okay=False, help="A backup or a SQLite database.")
    ],
) -> None:
    """Load a backup into the database, SQLite or PostgreSQL. Stop the bot first."""
    from bot.config import load_settings
    from bot.store import restore as restoring
    from bot.store.database import Database

    async def run() -> None:
        async with Database(load_settings().database_url) as database:
            if aside := await restoring.restore(file, database):
                note(f"The database that was there is now {aside}")
            print(f"Restored {file} into {database.name}")

    asyncio.run(run())
