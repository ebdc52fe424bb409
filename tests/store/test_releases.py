"""What any release stored opens in this one. See lived_in.py for how the files are made."""

import shutil
import sqlite3
from contextlib import closing
from importlib.metadata import version

import pytest

from bot.store.db.database import Database
from bot.store.delivery import inbox, outbox, webhooks
from bot.store.upkeep.backup import back_up
from bot.store.upkeep.migrate import upgrade
from bot.store.upkeep.restore import restore
from bot.store.upkeep.transfer import copy_database
from solver import Solver
from tests.conversations.harness import World
from tests.store.lived_in import RELEASES, cast, contents

FILES = sorted(RELEASES.glob("*.db"))


@pytest.fixture(params=FILES, ids=lambda path: path.stem)
def released(request, home):
    with Database.of_file(shutil.copy(request.param, home / "released.db")) as database:
        yield database


async def check_everything_is_remembered(database):
    world = World(database, Solver())
    ann, bob, group = cast(world)
    assert (await ann.says("/next")).rows == ["crane ..g.."]
    assert "BERET" in await ann.says("/history")
    today = await bob.within(group).says("/today")
    assert all(each.sender.name in today for each in (ann, bob))
    assert "08:30" in await group.admin(ann).says("/settings")
    assert "SLOTH" in await bob.says("/giveup")
    [waiting] = await inbox.heads(database, skip=(), limit=9)
    [unsent] = await outbox.heads(database, skip=(), at_limit=(), limit=9)
    assert (waiting.event().text, unsent.reply().screen.picture.content) == ("/stats", b"\x89PNG")


def test_the_first_release_and_this_one_are_among_them():
    assert {"0.1.0", version("wordler-telegram")} <= {path.stem for path in FILES}


def test_it_has_rows_in_every_table(released):
    with closing(sqlite3.connect(released.path)) as file:
        tables = file.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        assert [t for (t,) in tables if not file.execute(f"SELECT 1 FROM {t}").fetchone()] == []


async def test_it_opens_and_carries_on(released):
    upgrade(released)
    await check_everything_is_remembered(released)


async def test_it_migrates_on_postgres_too(released, postgres_url):
    with Database(postgres_url) as postgres:
        copy_database(released, postgres)
        upgrade(postgres)
        await check_everything_is_remembered(postgres)


async def test_it_moves_to_postgres_and_back_unchanged(released, postgres_url, home):
    upgrade(released)
    with Database(postgres_url) as postgres:
        await restore(released.path, postgres)
        with Database.of_file(back_up(postgres, home / "back.db")) as back:
            kept = await contents(released) | {"own_webhooks": []}
            assert kept == await contents(postgres) == await contents(back)


async def test_a_restored_copy_may_not_remove_the_live_bots_webhook(released, home):
    url = "https://bot.example.org/telegram"
    upgrade(released)
    await webhooks.own(released, url)
    with Database.of_file(home / "trial.db") as trial:
        await restore(released.path, trial)
        assert not await webhooks.is_own(trial, url)
    assert await webhooks.is_own(released, url)
