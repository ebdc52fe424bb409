"""`python -m migrations NAME` writes the migration that catches up with the models."""

import asyncio
import subprocess
import sys
import tempfile

from alembic import command
from alembic.script import Script, ScriptDirectory
from sqlalchemy import Connection

from bot.store.db.database import Database
from bot.store.upkeep.migrate import upgrade
from bot.store.upkeep.revisions import alembic_config


def write_revision(connection: Connection, name: str) -> str:
    config = alembic_config(connection)
    number = int(ScriptDirectory.from_config(config).get_current_head() or 0) + 1
    script = command.revision(config, name, autogenerate=True, rev_id=f"{number:04}")
    assert isinstance(script, Script)
    return script.path


async def main(name: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        async with Database(f"sqlite:///{folder}/scratch.db") as database:
            await upgrade(database)
            async with database.transaction() as connection:
                return await connection.run_sync(write_revision, name)


if __name__ == "__main__":
    if not sys.argv[1:]:
        sys.exit(__doc__)
    path = asyncio.run(main(" ".join(sys.argv[1:])))
    for tidy in (["check", "--fix-only"], ["format"]):
        subprocess.run([sys.executable, "-m", "ruff", *tidy, "--quiet", path], check=True)
