"""A morning's use of the bot that leaves rows in every table.

`python -m tests.store.lived_in` saves it in releases/ as this release's database. Do that once for
each release that changes the schema, and never replace the file of one that is out.
"""

import asyncio
import re
import tempfile
from datetime import timedelta
from importlib.metadata import version
from pathlib import Path
from unittest.mock import patch

from sqlalchemy import select

from bot.messages.events import Chat, Message, Sender
from bot.messages.replies import Button, File, Screen, Send
from bot.services.history.importer import import_listing
from bot.services.history.listing import read_listing
from bot.store.base import schema
from bot.store.db.database import Database
from bot.store.db.work import Work
from bot.store.delivery import inbox, outbox, webhooks
from bot.store.delivery.live import Shown, note
from bot.store.results.imports import QueuedBatch
from bot.store.upkeep.backup import back_up
from bot.store.upkeep.migrate import upgrade
from solver import Solver
from tests import exports
from tests.conversations.harness import GroupChat, Speaker, World, share

RELEASES = Path(__file__).parent / "releases"
ANN, BOB = Sender(7_000_000_001, "Anneliese"), Sender(7_000_000_002, "Bobbington")
GROUP = Chat(-1_001_000_000_003, is_group=True)


def cast(world):
    ann, bob = (Speaker(world, sender, Chat(sender.id)) for sender in (ANN, BOB))
    return ann, bob, GroupChat(world, GROUP)


async def live(world):
    ann, bob, group = cast(world)
    made_up_history = read_listing("2026-12-17 mango\n2026-12-18 lemon")
    await import_listing(world.database, made_up_history)
    await (basic_group := world.group()).adds_bot(ann)
    await basic_group.upgrades_to(group)
    await group.adds_bot(ann, as_admin=True)
    await group.admin(ann).says("/recap 8:30")
    with patch("words.ordinary_words", lambda *_: ("sloth",)):
        for person, friend in ((ann, bob), (bob, ann)):
            await person.says("crane ggggg .y...")
            await person.says("/new")
            await person.says("learn .g.y.")
            await person.says("beret ggggg")
            await person.says("/review")
            await person.says("/remind 20:00")
            await person.says("/carryover 512 97 14 60")
            await person.types("crane ..g..")
            await person.within(group, topic=7).says(share(world.puzzle, 3))
            await person.says("crane ..g..")
            await person.says("/hint")
            await person.says("laern .g.y.")
            await person.within(group).says("/play")
            await friend.within(group).says("/guess sloth")
            await person.says("/play")
            await person.says("crane")
            await person.says("/hint")
    await _import_past_results(world, group.admin(ann))
    await _forget_someone(world)
    invitation = await ann.says("/challenge fjord")
    await bob.follows(re.search(r"https://\S+", invitation.text)[0])
    await bob.says("fjord")
    await _leave_work_in_transit(world)
    await webhooks.own(world.database, "https://bot.example.org/telegram")


async def _import_past_results(world, admin):
    """The second export is another chat's, so it is left waiting for an answer."""
    result = exports.message(
        9001, "Gran", world.now - timedelta(days=9), share(world.puzzle - 9, 4)
    )
    for chat_id in (GROUP.id, -77):
        await admin.sends_file(exports.as_file(exports.chat(chat_id, [result])), "/import")


async def _forget_someone(world):
    passer_by = world.person("Cyrilla")
    await passer_by.says("/forget")
    await passer_by.presses("Yes")


async def _leave_work_in_transit(world):
    waiting = Message(Chat(BOB.id), BOB, 9000, world.now, "/stats")
    screen = Screen("<b>Hello</b>", ((Button("More", data="more"),),), File("a.png", b"\x89PNG"))
    work = Work(world.database)
    work.add(QueuedBatch(group_id=-77, read_at=world.now, names="{}", scores="[]"))
    await work.commit()
    with world.database.transaction() as connection:
        shown = Shown(Send(BOB.id, Screen("Your board", subject="board 1")), 8999)
        note(world.database, connection, [shown], world.now)
        inbox.mark_seen(world.database, connection, [1], world.now)
        inbox.add(connection, [inbox.Incoming(BOB.id, waiting)], world.now)
        outbox.add(connection, [Send(BOB.id, screen)], world.now)


async def contents(database):
    return {
        table.name: await database.rows(select(table).order_by(*table.primary_key))
        for table in schema().sorted_tables
    }


async def save_release(path):
    with (
        tempfile.TemporaryDirectory() as folder,
        Database.of_file(Path(folder, "wordler.db")) as database,
    ):
        upgrade(database)
        await live(World(database, Solver()))
        print(back_up(database, path))  # noqa: T201


if __name__ == "__main__":
    asyncio.run(save_release(RELEASES / f"{version('wordler-telegram')}.db"))
