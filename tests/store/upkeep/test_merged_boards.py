"""Release 0.2.0 kept games on several boards in a table of their own."""

import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from bot.store.db.database import Database
from bot.store.upkeep.migrate import upgrade
from bot.store.upkeep.revisions import read_revision
from bot.store.upkeep.transfer import copy_database
from solver import Solver
from tests.conversations.harness import World
from tests.store.lived_in import ANN, RELEASES, cast

ANN_IS_ON_TWO_BOARDS = f"""
UPDATE people SET on_board_set = 1, playing = 0,
    board_set_id = (SELECT id FROM board_sets WHERE person_id = people.id) WHERE id = {ANN.id};
INSERT INTO board_sets
    SELECT id - 1, person_id, touched_at, day, language, 2, 0,
        '[["crane", "ggggg .y...", null], ["short", "ggggg", null]]', '[]', 'won', 2, 2, NULL, 1, 0
    FROM board_sets WHERE person_id = {ANN.id};
"""
KILLED_MIDWAY = """
import os, signal, sys
from sqlalchemy import Engine, event
from tests.databases import migrate

@event.listens_for(Engine, "after_cursor_execute")
def kill(connection, cursor, statement, *_):
    if "DROP TABLE board_sets" in statement:
        os.kill(os.getpid(), signal.SIGKILL)

migrate(sys.argv[1])
"""


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def url(request, home):
    path = shutil.copy(RELEASES / "0.2.0.db", home / "released.db")
    with closing(sqlite3.connect(path)) as file:
        file.executescript(ANN_IS_ON_TWO_BOARDS)
    if request.param == "sqlite":
        return f"sqlite:///{path}"
    url = request.getfixturevalue("postgres_url")
    with Database.of_file(path) as released, Database(url) as postgres:
        copy_database(released, postgres)
    return url


async def check_every_board_is_there(database):
    upgrade(database)
    ann, _bob, _group = cast(World(database, Solver()))
    assert "2 boards" in await ann.says("/next")
    assert "Solved in 2" in await ann.says("short ggggg")
    history = await ann.says("/history")
    assert history.text.count("2 boards") == 2
    assert "BERET" in history
    assert (await ann.says("/next")).rows == ["crane ..g.."]


async def test_open_and_finished_games_on_several_boards_carry_on(url):
    with Database(url) as database:
        await check_every_board_is_there(database)


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
async def test_a_kill_during_the_migration_loses_nothing(url, pytestconfig):
    killed = subprocess.run(  # noqa: ASYNC221 - nothing else is running
        [sys.executable, "-c", KILLED_MIDWAY, url], cwd=pytestconfig.rootpath, check=False
    )
    assert killed.returncode == -signal.SIGKILL
    with Database(url) as database:
        with database.connect() as connection:
            assert read_revision(connection, database.name) == "0017"
        await check_every_board_is_there(database)
