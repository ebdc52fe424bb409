from datetime import UTC, datetime, timedelta

import pytest

from bot.messages.events import (
    Attachment,
    Chat,
    Entity,
    Joined,
    Left,
    Message,
    Press,
    RecapDue,
    Rights,
    Sender,
    Upgraded,
)
from bot.messages.replies import Button, Delete, Edit, File, React, Screen, Send
from bot.store.db.errors import Conflict
from bot.store.db.work import Work
from bot.store.delivery import inbox, outbox
from bot.store.delivery.health import backlog

NOW = datetime(2026, 5, 1, tzinfo=UTC)
GROUP, ANN = Chat(-(2**51), is_group=True, topic=3), Sender(2**51, "Ann")
HELLO = Send(1, Screen("hello"))


def receive(database, *arrivals):
    with database.transaction() as connection:
        inbox.add(connection, [inbox.Incoming(*arrival) for arrival in arrivals], NOW)


async def queue(database, *replies, at=NOW):
    work = Work(database)
    outbox.queue(work, replies, at)
    await work.commit()


async def test_every_kind_of_event_comes_back_as_it_went_in(database):
    quoted = Message(GROUP, Sender(5, "Group", "anonymous_admin"), 1, NOW, "🟩\0")
    marks, picture = (Entity("bold", 0, 1),), Attachment("picture", "f", 9)
    events = [
        Message(GROUP, ANN, 2, NOW, "x", marks, picture, True, True, quoted),
        Press(GROUP, ANN, 2, NOW, "undo"),
        Joined(GROUP, ANN, NOW, Rights(True, True)),
        Left(GROUP, NOW),
        Upgraded(GROUP, NOW, -9),
        RecapDue(GROUP, NOW),
    ]
    receive(database, *enumerate(events))
    assert [entry.event() for entry in await inbox.heads(database, [], 10)] == events


async def test_every_kind_of_reply_comes_back_as_it_went_in(database):
    screen = Screen("<b>x</b>", ((Button("a", data="b"),),), File("a.png", bytes(range(256))))
    replies = [Send(1, screen, 3, 4), Edit(2, 7, screen), React(3, 7, None), Delete(4, 7, HELLO)]
    await queue(database, *replies)
    assert [entry.reply() for entry in await outbox.heads(database, [], [], 10)] == replies


def test_entries_written_by_the_first_release_are_still_read():
    event = (
        'Message {"chat":{"id":1},"sender":{"id":1,"name":"A"},"id":2,"at":"2026-05-01T00:00:00Z"}'
    )
    assert inbox.QueuedEvent(1, 1, event, None, NOW).event() == Message(
        Chat(1), Sender(1, "A"), 2, NOW
    )
    reply = 'Send {"chat_id":1,"screen":{"text":"x","picture":{"name":"a","content":"-_8="}}}'
    expected = Send(1, Screen("x", picture=File("a", b"\xfb\xff")))
    assert outbox.QueuedReply(1, 1, reply, True, NOW).reply() == expected


async def test_only_the_oldest_of_each_free_chat_is_offered(database):
    receive(database, *((chat, Left(Chat(n), NOW)) for n, chat in enumerate([7, 7, 5, 6, 4])))
    assert [entry.event().chat.id for entry in await inbox.heads(database, [5], 2)] == [0, 3]


async def test_an_entry_is_finished_only_once(database):
    receive(database, (1, Left(Chat(1), NOW)))
    [entry] = await inbox.heads(database, [], 1)
    first, second = Work(database), Work(database)
    for work in (first, second):
        outbox.queue(work, [HELLO], NOW)
        inbox.finish(work, entry)
    await first.commit()
    with pytest.raises(Conflict):
        await second.commit()
    assert await backlog(database) == (0, 1)


async def test_an_update_is_remembered_for_two_days(database):
    def sightings(*keys, at):
        with database.transaction() as connection:
            return inbox.mark_seen(database, connection, keys, at)

    later = NOW + timedelta(days=2, seconds=1)
    assert sightings(1, at=NOW) == {1}
    assert sightings(1, 2**63 - 1, at=NOW + timedelta(days=1)) == {2**63 - 1}
    await inbox.forget_old_updates(database, later)
    assert sightings(1, 2**63 - 1, at=later) == {1}


async def test_the_outbox_is_bounded_in_age_and_for_each_chat(database, monkeypatch):
    monkeypatch.setattr(outbox, "MOST_FOR_ONE_CHAT", 3)
    await queue(database, Send(9, Screen("stale")), at=NOW - timedelta(days=1, seconds=1))
    await queue(database, HELLO, *(Send(2, Screen(text)) for text in "abcde"))
    assert await outbox.prune(database, NOW) == 3
    heads = await outbox.heads(database, [], [], 10)
    assert [entry.reply().screen.text for entry in heads] == ["hello", "c"]
