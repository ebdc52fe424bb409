"""`python -m migrations NAME` writes the migration that catches up with the models."""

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


def main(name: str) -> str:
    with (
        tempfile.TemporaryDirectory() as folder,
        Database(f"sqlite:///{folder}/scratch.db") as database,
    ):
        upgrade(database)
        with database.transaction() as connection:
            return write_revision(connection, name)


if __name__ == "__main__":
    if not sys.argv[1:]:
        sys.exit(__doc__)
    path = main(" ".join(sys.argv[1:]))
    for tidy in (["check", "--fix-only"], ["format"]):
        subprocess.run([sys.executable, "-m", "ruff", *tidy, "--quiet", path], check=True)
