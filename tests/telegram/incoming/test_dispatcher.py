import asyncio
from datetime import UTC, datetime

import pytest

from bot.messages.events import Chat, Message, Press, RecapDue, Sender
from bot.messages.replies import Screen, Send, Toast
from bot.store.db.errors import DatabaseUnavailableError
from bot.store.db.work import Work
from bot.store.delivery import inbox, outbox
from bot.store.delivery.claims import open_claims
from bot.store.delivery.health import backlog
from bot.telegram.api import to_events, wire
from bot.telegram.incoming.crashes import MOST_TRIES
from bot.telegram.incoming.dispatcher import Dispatcher
from bot.telegram.lanes import JOBS_AT_ONCE
from bot.telegram.outgoing.feedback import Presses
from bot.telegram.tasks import running
from tests.standin.process import soon

NOW = datetime.now(UTC)
ANN = Sender(1, "Ann")
BACKOFF = "bot.telegram.incoming.crashes.BACKOFF_SECONDS"


class Scripted:
    """A conversation that does as each event's words say."""

    def __init__(self, database):
        self.database = database
        self.begun, self.handled = [], []
        self.gate = asyncio.Event()
        self.outages = 2

    async def respond(self, event, record):
        words = event.text if isinstance(event, Message) else getattr(event, "data", "recap")
        self.begun.append(words)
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
        return event.chat.id != -1

    def out_of_time(self, event):
        return [Send(event.chat.id, Screen("Too slow"))]

    def apology(self, event):
        if isinstance(event, Press):
            return [Toast("Sorry")]
        return [Send(event.chat.id, Screen("Sorry"))] if isinstance(event, Message) else []


@pytest.fixture
def conversation(database):
    return Scripted(database)


@pytest.fixture
async def dispatcher(conversation, database, client, metrics, monkeypatch):
    monkeypatch.setattr("bot.telegram.tasks.RETRY_SECONDS", 0.01)
    monkeypatch.setattr("bot.telegram.lanes.SLOW_SECONDS", 0.05)
    monkeypatch.setattr("bot.telegram.incoming.dispatcher.PRESS_CHECK_SECONDS", 0.05)
    monkeypatch.setattr(BACKOFF, 0)
    presses = Presses(client.bot)
    async with open_claims(database) as claims:
        yield Dispatcher(conversation, client.bot, database, claims, presses, metrics)
    await presses.finish(seconds=1)


def message(chat_id, text):
    return inbox.Incoming(chat_id, Message(Chat(chat_id), ANN, 1, NOW, text))


def receive(database, *arrivals):
    with database.transaction() as connection:
        inbox.add(connection, arrivals, NOW)


async def test_slow_chats_hold_up_only_themselves(database, dispatcher, conversation):
    slow = [message(chat_id, "slow") for chat_id in range(1, JOBS_AT_ONCE + 2)]
    receive(database, *slow, message(1, "after"), message(-1, "a"), message(-1, "b"))
    async with running(dispatcher.run()):
        await soon(lambda: len(conversation.handled) >= 2)
        assert conversation.handled == [(-1, "a"), (-1, "b")]
        conversation.gate.set()
        await soon(lambda: len(conversation.handled) == len(slow) + 3)
    assert [words for chat_id, words in conversation.handled if chat_id == 1] == ["slow", "after"]


async def test_an_outage_is_waited_out_and_a_bug_is_set_aside(database, dispatcher, conversation):
    receive(database, *(message(1, text) for text in ("outage", "bug", "last")))
    async with running(dispatcher.run()):
        await soon(lambda: (1, "last") in conversation.handled)
    assert conversation.handled == [(1, "outage"), (1, "last")]
    assert await backlog(database) == (0, 1)
    [apology] = await outbox.heads(database, [], [], 1)
    assert apology.reply().screen.text == "Sorry"


async def test_an_entry_that_cannot_be_read_blocks_nothing(database, dispatcher, conversation):
    receive(database, message(1, "spoilt"))
    with database.transaction() as connection:
        connection.exec_driver_sql("UPDATE inbox SET event = 'FromTheFuture {}'")
    receive(database, message(1, "next"))
    async with running(dispatcher.run()):
        assert await soon(lambda: conversation.handled) == [(1, "next")]


async def test_a_slow_press_is_answered_before_it_expires_and_only_then(
    telegram, database, dispatcher, conversation, monkeypatch
):
    monkeypatch.setattr("bot.telegram.incoming.dispatcher.PRESS_SECONDS", 0)
    telegram.answers["7"] = None
    receive(database, inbox.Incoming(1, Press(Chat(1), ANN, 1, NOW, "slow"), "7"))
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
    receive(database, message(1, "slow"), press)
    async with running(dispatcher.run()):
        await soon(lambda: telegram.answers["7"])
        assert not conversation.handled
        conversation.gate.set()
        await soon(lambda: (1, "undo") in conversation.handled)


async def test_past_the_deadline_the_chat_is_told_and_moves_on(
    database, dispatcher, conversation, monkeypatch
):
    monkeypatch.setattr("bot.telegram.incoming.dispatcher.DEADLINE_SECONDS", 1)
    receive(database, message(1, "slow"), message(1, "next"))
    async with running(dispatcher.run()):
        assert await soon(lambda: conversation.handled) == [(1, "next")]
    [notice] = await outbox.heads(database, [], [], 1)
    assert notice.reply().screen.text == "Too slow"


async def test_typing_goes_on_while_someone_waits_but_not_for_what_was_overheard(
    telegram, database, dispatcher, conversation, monkeypatch
):
    monkeypatch.setattr("bot.telegram.outgoing.feedback.TYPING_AFTER_SECONDS", 0)
    monkeypatch.setattr("bot.telegram.outgoing.feedback.TYPING_EVERY_SECONDS", 0.01)
    overheard = inbox.Incoming(-1, Message(Chat(-1, is_group=True), ANN, 1, NOW, "slow"))
    waiting = telegram.person("Ann").room.id
    receive(database, overheard, message(waiting, "slow"))
    async with running(dispatcher.run()):
        await soon(lambda: len(telegram.chat_actions) >= 3)
        conversation.gate.set()
    assert set(telegram.chat_actions) == {(waiting, "typing", None)}


async def test_what_is_unfinished_at_a_stop_stays_in_the_inbox(
    telegram, database, dispatcher, monkeypatch
):
    monkeypatch.setattr("bot.telegram.outgoing.feedback.TYPING_AFTER_SECONDS", 0)
    monkeypatch.setattr("bot.telegram.lanes.GRACE_SECONDS", 0)
    receive(database, message(telegram.person("Ann").room.id, "slow"))
    async with running(dispatcher.run()):
        await soon(lambda: telegram.chat_actions)
    assert await backlog(database) == (1, 0)
    assert [entry.tries for entry in await inbox.heads(database, [], 9)] == [0]


async def test_typing_shows_in_each_topic_of_a_forum(
    telegram, ann, database, dispatcher, conversation, monkeypatch
):
    monkeypatch.setattr("bot.telegram.outgoing.feedback.TYPING_AFTER_SECONDS", 0)
    general, other = telegram.group(ann, forum=True), telegram.group(ann, forum=True)
    topic = other.new_topic()
    for speaker in (ann.within(general), ann.within(other, topic)):
        update = wire.Update(update_id=1, message=speaker.writes("slow").as_json())
        receive(database, inbox.Incoming(speaker.room.id, to_events.translate(update, NOW, 0)))
    async with running(dispatcher.run()):
        await soon(lambda: len(telegram.chat_actions) == 2)
        conversation.gate.set()
    assert set(telegram.chat_actions) == {(general.id, "typing", 1), (other.id, "typing", topic)}


async def crashed(database, times, *arrivals):
    """Leaves events in the inbox as if so many crashes had cut their tries short."""
    for arrival in arrivals:
        receive(database, arrival)
        await inbox.add_tries(database, [await inbox.last_id(database)], times)


async def test_suspects_take_turns_and_hold_up_nobody_else(database, dispatcher, conversation):
    await crashed(database, 2, message(1, "second"))
    await crashed(database, 1, message(2, "slow"))
    receive(database, message(3, "a"), message(3, "b"))
    async with running(dispatcher.run()):
        await soon(lambda: len(conversation.handled) == 2)
        assert sorted(conversation.begun) == ["a", "b", "slow"]
        conversation.gate.set()
        await soon(lambda: (1, "second") in conversation.handled)


async def test_a_bot_that_dies_young_spends_no_later_tries(
    database, dispatcher, conversation, monkeypatch
):
    monkeypatch.setattr(BACKOFF, 3600)
    await crashed(database, 2, message(1, "twice"))
    await crashed(database, 1, message(2, "once"))
    async with running(dispatcher.run()):
        await soon(lambda: conversation.handled)
        receive(database, message(3, "new"))
        await soon(lambda: (3, "new") in conversation.handled)
        assert conversation.begun == ["once", "new"]
        monkeypatch.setattr(BACKOFF, 0)
        await soon(lambda: (1, "twice") in conversation.handled)


async def test_an_outage_does_not_use_up_the_last_try(database, dispatcher, conversation):
    await crashed(database, MOST_TRIES - 1, message(1, "outage"))
    async with running(dispatcher.run()):
        assert await soon(lambda: conversation.handled) == [(1, "outage")]


async def test_what_used_up_its_tries_is_not_begun_again(database, dispatcher, conversation):
    recap = inbox.Incoming(-2, RecapDue(Chat(-2, is_group=True), NOW))
    press = inbox.Incoming(1, Press(Chat(1), ANN, 1, NOW, "fatal"))
    await crashed(database, MOST_TRIES, press, recap)
    receive(database, recap, message(-2, "next"), message(1, "next"))
    async with running(dispatcher.run()):
        await soon(lambda: len(conversation.handled) == 2)
    assert conversation.begun == ["next", "next"]
    [apology] = await outbox.heads(database, [], [], 9)
    assert apology.reply() == Send(1, Screen("Sorry"))
