import asyncio
from datetime import UTC, datetime

import pytest

from bot.chat.events import Chat, Message, Press, Sender
from bot.chat.replies import Screen, Send, Toast
from bot.store.db.errors import DatabaseUnavailableError
from bot.store.db.work import Work
from bot.store.delivery import inbox, outbox
from bot.store.delivery.backlog import backlog
from bot.store.delivery.claims import open_claims
from bot.telegram.chat_lanes import JOBS_AT_ONCE
from bot.telegram.incoming.dispatcher import Dispatcher
from bot.telegram.outgoing.presses import Presses
from bot.telegram.tasks import running
from tests.standin.process import soon

NOW = datetime.now(UTC)
ANN = Sender(1, "Ann")


class Scripted:
    """A conversation that does as each event's words say."""

    def __init__(self, database):
        self.database = database
        self.handled = []
        self.gate = asyncio.Event()
        self.outages = 2

    async def respond(self, event, record):
        words = event.text if isinstance(event, Message) else event.data
        if words == "slow":
            await self.gate.wait()
        if words == "bug":
            raise KeyError(words)
        if words == "outage" and self.outages:
            self.outages -= 1
            raise DatabaseUnavailableError("locked")
        work, replies = Work(self.database), [Toast(words)]
        record(work, replies)
        await work.commit()
        self.handled.append((event.chat.id, words))
        return replies

    def is_addressed(self, event):
        return not event.chat.is_group

    def out_of_time(self, event):
        return [Send(event.chat.id, Screen("Too slow"))]

    def apology(self, event):
        return [Send(event.chat.id, Screen("Sorry"))]


@pytest.fixture
def conversation(database):
    return Scripted(database)


@pytest.fixture
async def dispatcher(conversation, database, client, metrics, monkeypatch):
    monkeypatch.setattr("bot.telegram.chat_lanes.RETRY_SECONDS", 0.01)
    monkeypatch.setattr("bot.telegram.chat_lanes.SLOW_SECONDS", 0.05)
    monkeypatch.setattr("bot.telegram.incoming.dispatcher.PRESS_CHECK_SECONDS", 0.05)
    presses = Presses(client.bot)
    async with open_claims(database) as claims:
        yield Dispatcher(conversation, client.bot, database, claims, presses, metrics)
    await presses.finish(seconds=1)


def message(chat_id, text):
    return inbox.Incoming(chat_id, Message(Chat(chat_id), ANN, 1, NOW, text))


async def receive(database, *arrivals):
    async with database.transaction() as connection:
        await inbox.add(connection, arrivals, NOW)


async def test_slow_chats_hold_up_only_themselves(database, dispatcher, conversation):
    slow = [message(chat_id, "slow") for chat_id in range(1, JOBS_AT_ONCE + 2)]
    await receive(database, *slow, message(1, "after"), message(-1, "a"), message(-1, "b"))
    async with running(dispatcher.run()):
        await soon(lambda: len(conversation.handled) >= 2)
        assert conversation.handled == [(-1, "a"), (-1, "b")]
        conversation.gate.set()
        await soon(lambda: len(conversation.handled) == len(slow) + 3)
    assert [words for chat_id, words in conversation.handled if chat_id == 1] == ["slow", "after"]


async def test_an_outage_is_waited_out_and_a_bug_is_set_aside(database, dispatcher, conversation):
    await receive(database, *(message(1, text) for text in ("outage", "bug", "last")))
    async with running(dispatcher.run()):
        await soon(lambda: (1, "last") in conversation.handled)
    assert conversation.handled == [(1, "outage"), (1, "last")]
    assert await backlog(database) == (0, 1)
    [apology] = await outbox.heads(database, [], [], 1)
    assert apology.reply().screen.text == "Sorry"


async def test_an_entry_that_cannot_be_read_blocks_nothing(database, dispatcher, conversation):
    await receive(database, message(1, "spoilt"))
    async with database.transaction() as connection:
        await connection.exec_driver_sql("UPDATE inbox SET event = 'FromTheFuture {}'")
    await receive(database, message(1, "next"))
    async with running(dispatcher.run()):
        assert await soon(lambda: conversation.handled) == [(1, "next")]


async def test_a_slow_press_is_answered_before_it_expires_and_only_then(
    telegram, database, dispatcher, conversation, monkeypatch
):
    monkeypatch.setattr("bot.telegram.incoming.dispatcher.PRESS_SECONDS", 0)
    telegram.answers["7"] = None
    await receive(database, inbox.Incoming(1, Press(Chat(1), ANN, 1, NOW, "slow"), "7"))
    async with running(dispatcher.run()):
        await soon(lambda: telegram.answers["7"])
        conversation.gate.set()
        await soon(lambda: conversation.handled)
    assert telegram.answers["7"]["text"] == ""


async def test_a_press_is_answered_while_it_waits_behind_its_chat(
    telegram, database, dispatcher, conversation, monkeypatch
):
    monkeypatch.setattr("bot.telegram.incoming.dispatcher.PRESS_SECONDS", 0)
    telegram.answers["7"] = None
    press = inbox.Incoming(1, Press(Chat(1), ANN, 1, NOW, "undo"), "7")
    await receive(database, message(1, "slow"), press)
    async with running(dispatcher.run()):
        await soon(lambda: telegram.answers["7"])
        assert not conversation.handled
        conversation.gate.set()
        await soon(lambda: (1, "undo") in conversation.handled)


async def test_past_the_deadline_the_chat_is_told_and_moves_on(
    database, dispatcher, conversation, monkeypatch
):
    monkeypatch.setattr("bot.telegram.incoming.dispatcher.DEADLINE_SECONDS", 1)
    await receive(database, message(1, "slow"), message(1, "next"))
    async with running(dispatcher.run()):
        assert await soon(lambda: conversation.handled) == [(1, "next")]
    [notice] = await outbox.heads(database, [], [], 1)
    assert notice.reply().screen.text == "Too slow"


async def test_typing_goes_on_while_someone_waits_but_not_for_what_was_overheard(
    telegram, database, dispatcher, conversation, monkeypatch
):
    monkeypatch.setattr("bot.telegram.outgoing.chat_actions.AFTER_SECONDS", 0)
    monkeypatch.setattr("bot.telegram.outgoing.chat_actions.REPEAT_SECONDS", 0.01)
    overheard = inbox.Incoming(-1, Message(Chat(-1, is_group=True), ANN, 1, NOW, "slow"))
    waiting = telegram.person("Ann").room.id
    await receive(database, overheard, message(waiting, "slow"))
    async with running(dispatcher.run()):
        await soon(lambda: len(telegram.chat_actions) >= 3)
        conversation.gate.set()
    assert set(telegram.chat_actions) == {(waiting, "typing", None)}


async def test_what_is_unfinished_at_a_stop_stays_in_the_inbox(
    telegram, database, dispatcher, monkeypatch
):
    monkeypatch.setattr("bot.telegram.outgoing.chat_actions.AFTER_SECONDS", 0)
    monkeypatch.setattr("bot.telegram.chat_lanes.GRACE_SECONDS", 0)
    await receive(database, message(telegram.person("Ann").room.id, "slow"))
    async with running(dispatcher.run()):
        await soon(lambda: telegram.chat_actions)
    assert await backlog(database) == (1, 0)
