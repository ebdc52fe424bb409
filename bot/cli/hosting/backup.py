"""`wordler backup` and `wordler restore`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.console import InputError, note
from bot.cli.stored import with_database

if TYPE_CHECKING:
    from bot.store.db.database import Database


def backup(
    place: Annotated[
        Path | None,
        typer.Argument(help="A new file, or a folder. Default: backups/ beside the database."),
    ] = None,
) -> None:
    """Copy the database to one file, and print its path. The bot may be running."""
    from bot.store.upkeep.backup import back_up

    async def copy(database: "Database") -> Path:
        if database.path and not database.path.exists():
            raise InputError(f"there is no database at {database.name} yet")
        return back_up(database, place)

    print(with_database(copy, migrate=False))


def restore(
    file: Annotated[
        Path, typer.Argument(exists=True, dir_okay=False, help="A backup or a SQLite database.")
    ],
) -> None:
    """Load a backup into the database, SQLite or PostgreSQL. Stop the bot first."""
    from bot.store.upkeep import restore as restoring

    async def load(database: "Database") -> None:
        if aside := await restoring.restore(file, database):
            note(f"The database that was there is now {aside}")
        print(f"Restored {file} into {database.name}")

    with_database(load, migrate=False)
