"""Other games' shares, other programs' files, and files that are built to be slow."""

from pathlib import Path

import pytest

from benchmarks.costly_files import endless_jpeg
from bot.chat.events import Chat
from bot.services.sandbox import Limits, Sandbox
from tests import exports
from tests.conversations.board.test_screenshots import ROWS, picture
from tests.conversations.harness import GroupChat, share
from tests.store.lived_in import contents

FAULTS = Path(__file__).with_name("faults")


@pytest.fixture
def admin(world, ann):
    """Of the group that the exports are of."""
    return GroupChat(world, Chat(-1001234567890, is_group=True)).admin(ann)


async def imports(admin, name):
    return await admin.sends_file((FAULTS / name).read_bytes(), "/import")


async def test_a_picture_that_takes_too_long_is_refused_and_the_next_is_read(world, ann, bob):
    assert "takes too long to read" in await ann.sends_picture(endless_jpeg())
    assert not (await contents(world.database))["boards"]
    assert (await bob.sends_picture(picture(ROWS))).rows == ROWS


async def test_an_export_that_takes_too_long_adds_nothing(world, admin, monkeypatch):
    monkeypatch.setattr("bot.services.workers._EXPORT_SANDBOX", Sandbox(Limits(0.01, 512)))
    messages = [exports.message(5, "Gran", world.now, share(day, 3)) for day in range(1500)]
    file = exports.as_file(exports.chat(admin.chat.id, messages))
    assert "takes too long to read" in await admin.sends_file(file, "/import")
    assert not (await contents(world.database))["scores"]


async def test_a_huge_number_is_no_date(world, admin):
    assert "Added 0 results" in await imports(admin, "export-huge-number.json")
    result = repr(share(world.puzzle, 3)).replace("'", '"').encode()
    file = (FAULTS / "export-huge-number.json").read_bytes().replace(b'"hi"', result)
    assert "No date: 1" in await admin.sends_file(file, "/import")
