import pytest

from bot.messages.events import Chat, Left, Upgraded
from bot.messages.replies import Button, Delete, Edit, File, React, Screen, Send
from bot.store.delivery import inbox, outbox
from bot.telegram.lanes import JOBS_AT_ONCE
from bot.telegram.outgoing.courier import Courier
from bot.telegram.outgoing.pacing import Limit, Pacer
from bot.telegram.tasks import running
from tests.standin.errors import ApiError, bad_request, too_many_requests
from tests.standin.process import soon
from tests.standin.server import DROP, HANG
from tests.telegram.outgoing.queues import emptied, queue

PICTURE = File("board.png", b"\x89PNG one")


async def news(database):
    return [entry.event() for entry in await inbox.heads(database, [], 10)]


def texts(room):
    return [post.text for post in room.posts]


def uploads(room):
    return [(post.text, post.upload) for post in room.posts]


def say(who, text, **options):
    return Send(who.id, Screen(text), **options)


async def test_replies_arrive_in_order_with_their_buttons(ann, deliver):
    row = Button("Undo", data="u"), Button("Go", url="https://t.me/x"), Button("Copy", copy="c")
    await deliver(say(ann, "<b>one</b>"), say(ann, "2"), Send(ann.id, Screen("three", (row,))))
    assert texts(ann.room) == ["one", "2", "three"]
    assert ann.room.posts[2].keyboard == [
        [
            {"text": "Undo", "callback_data": "u"},
            {"text": "Go", "url": "https://t.me/x"},
            {"text": "Copy", "copy_text": {"text": "c"}},
        ]
    ]


async def test_a_long_outage_loses_nothing_and_logs_little(
    telegram, ann, deliver, caplog, monkeypatch
):
    monkeypatch.setattr("bot.telegram.api.errors.LONGEST_PAUSE_SECONDS", 0.001)
    with telegram.failing(DROP, times=40):
        await deliver(say(ann, "1"), say(ann, "2"))
    assert texts(ann.room) == ["1", "2"]
    assert len(caplog.messages) == 6


async def test_pictures_and_documents_are_uploaded(ann, deliver):
    export = Screen("data", document=File("you.json", b"{\r\n\xff}"))
    await deliver(Send(ann.id, Screen("board", picture=PICTURE)), Send(ann.id, export))
    assert uploads(ann.room) == [("board", PICTURE.content), ("data", b"{\r\n\xff}")]


@pytest.mark.parametrize(
    "fault",
    [bad_request("PHOTO_INVALID"), ApiError(413, "Request Entity Too Large"), DROP],
    ids=str,
)
async def test_a_picture_that_fails_leaves_its_caption(telegram, ann, deliver, fault):
    with telegram.failing(fault, "sendPhoto"):
        await deliver(Send(ann.id, Screen("board", picture=PICTURE)), say(ann, "next"))
    assert uploads(ann.room) == [("board", None), ("next", None)]


async def test_of_waiting_edits_only_the_last_is_made(telegram, ann, deliver):
    await deliver(say(ann, "grid"), say(ann, "other"))
    await deliver(Edit(ann.id, 2, Screen("kept")), *(Edit(ann.id, 1, Screen(n)) for n in "123"))
    assert texts(ann.room) == ["3", "kept"]
    assert [call.method for call in telegram.calls].count("editMessageText") == 2


async def test_an_edit_that_replaces_one_under_way_is_not_lost(
    telegram, ann, deliver, courier, database
):
    await deliver(say(ann, "grid"))
    await queue(database, Edit(ann.id, 1, Screen("first tap")))
    async with running(courier.run()):
        with telegram.failing(HANG) as fault:
            await soon(lambda: fault.hits)
            await queue(database, Edit(ann.id, 1, Screen("second tap")))
        await emptied(database)
    assert texts(ann.room) == ["second tap"]


async def test_an_edit_that_changes_nothing_is_done(ann, deliver):
    await deliver(say(ann, "same"), Edit(ann.id, 1, Screen("same")))
    assert texts(ann.room) == ["same"]


async def test_a_picture_is_edited_in_place(ann, deliver):
    other = File("board.png", b"\x89PNG two")
    await deliver(say(ann, "text"), Edit(ann.id, 1, Screen("first", picture=PICTURE)))
    await deliver(Edit(ann.id, 1, Screen("second", picture=other)))
    assert uploads(ann.room) == [("second", other.content)]


async def test_what_cannot_be_edited_is_sent_anew(ann, deliver):
    await deliver(Send(ann.id, Screen("photo", picture=PICTURE)))
    await deliver(Edit(ann.id, 1, Screen("text")), Edit(ann.id, 99, Screen("was deleted")))
    assert texts(ann.room) == ["photo", "text", "was deleted"]


async def test_a_reply_outlives_its_topic_and_what_it_quotes(telegram, ann, deliver):
    group = telegram.group(ann, forum=True)
    topic = group.new_topic()
    await deliver(say(group, "a", topic=topic), say(group, "b", topic=99, reply_to=98))
    assert [(post.text, post.topic) for post in group.posts] == [("a", topic), ("b", None)]


async def test_a_fallback_is_sent_only_on_refusal(telegram, ann, deliver):
    group = telegram.group(ann)
    post = ann.within(group).writes("letters")
    await deliver(
        React(group.id, post.id, "👍", say(group, "unused")),
        Delete(group.id, post.id, say(group, "please delete that")),
        Delete(group.id, 99, say(group, "gone already")),
    )
    assert (post.reaction, post.deleted, texts(group)) == ("👍", False, ["please delete that"])
    await deliver(React(group.id, post.id, None))
    assert post.reaction is None


@pytest.mark.parametrize("fault", [ApiError(500, "Oops"), ApiError(404, "No"), DROP], ids=str)
async def test_what_may_pass_is_tried_again_in_order(telegram, ann, deliver, fault):
    with telegram.failing(fault, times=5):
        await deliver(say(ann, "one"), say(ann, "two"))
    assert texts(ann.room) == ["one", "two"]


async def test_a_429_rests_one_chat_only(telegram, ann, courier, database):
    bob = telegram.person()
    await queue(database, say(ann, "later"), *(say(bob, text) for text in "abc"))
    with telegram.failing(too_many_requests(3600), chat_id=ann.id, times=1):
        async with running(courier.run()):
            await soon(lambda: len(bob.room.posts) == 3)
    assert texts(ann.room) == []
    assert ann.id in {entry.chat_id for entry in await outbox.heads(database, [], [], 10)}


async def test_hanging_chats_do_not_hold_up_another(telegram, ann, courier, database):
    stuck = [telegram.person() for _ in range(JOBS_AT_ONCE + 1)]
    await queue(database, *(Send(each.id, Screen("x", picture=PICTURE)) for each in stuck))
    await queue(database, say(ann, "through"))
    async with running(courier.run()):
        with telegram.failing(HANG, "sendPhoto"):
            await soon(lambda: ann.room.posts)
            assert not any(each.room.posts for each in stuck)
        await emptied(database)
    assert [len(each.room.posts) for each in stuck] == [1] * len(stuck)


async def test_what_can_never_succeed_is_dropped(telegram, ann, deliver, database):
    with telegram.failing(bad_request("message is too long"), times=1):
        await deliver(say(ann, "lost"), say(ann, "next"))
    assert (texts(ann.room), await news(database)) == (["next"], [])


async def test_an_entry_that_cannot_be_read_blocks_nothing(ann, deliver, database):
    await queue(database, say(ann, "spoilt"))
    with database.transaction() as connection:
        connection.exec_driver_sql("UPDATE outbox SET reply = 'Send {'")
    await deliver(say(ann, "next"))
    assert texts(ann.room) == ["next"]


async def test_a_closed_chat_becomes_an_event(ann, deliver, database):
    ann.makes_bot("kicked")
    await deliver(say(ann, "blocked"), Send(-5, Screen("nowhere")))
    events = {(type(event), event.chat) for event in await news(database)}
    assert events == {(Left, Chat(ann.id)), (Left, Chat(-5, is_group=True))}


async def test_replies_follow_a_group_that_was_upgraded(telegram, ann, deliver, database):
    group = telegram.group(ann, kind="group", bot="administrator")
    old = group.id
    group.upgrade(announce=False)
    bystander = ann.within(group).writes("has the id that the old message had")
    await deliver(
        Send(old, Screen("one"), reply_to=bystander.id),
        Edit(old, bystander.id, Screen("two")),
        Delete(old, bystander.id),
    )
    assert [(post.text, post.reply_to) for post in group.posts] == [("one", None), ("two", None)]
    assert not bystander.deleted
    [event] = await news(database)
    assert event == Upgraded(Chat(old, is_group=True), event.at, group.id)


async def test_a_group_at_its_limit_holds_up_neither_others_nor_its_own_deletions(
    telegram, client, ann, database, metrics, monkeypatch
):
    monkeypatch.setattr("bot.telegram.outgoing.pacing.GROUP", Limit(1, 3600))
    group = telegram.group(ann, bot="administrator")
    spoiler = ann.within(group).writes("crane ggggg")
    await queue(database, say(group, "now"), say(group, "later"), Delete(group.id, spoiler.id))
    courier = Courier(client.bot, database, Pacer(), metrics)
    async with running(courier.run()):
        await soon(lambda: spoiler.deleted)
        await queue(database, say(ann, "private"))
        courier.wake()
        await soon(lambda: ann.room.posts)
    assert texts(group) == ["now"]


async def test_a_closed_topic_gives_way_to_general_and_then_to_an_open_one(telegram, ann, deliver):
    group = telegram.group(ann, forum=True)
    closed, still_open = group.new_topic(), group.new_topic()
    group.chat.closed_topics.add(closed)
    await deliver(say(group, "one", topic=closed), say(group, "two", topic=still_open))
    group.chat.closed_topics.add(None)
    await deliver(say(group, "three", topic=closed))
    assert [post.topic for post in group.posts] == [None, still_open, still_open]


async def test_a_spare_topic_needs_no_memory_of_earlier_replies(telegram, ann, deliver):
    group = telegram.group(ann, forum=True)
    closed, spare = group.new_topic(), group.new_topic()
    group.chat.closed_topics |= {closed, None}
    await deliver(say(group, "recap", topic=closed, spare_topic=spare))
    assert [(post.text, post.topic) for post in group.posts] == [("recap", spare)]


@pytest.mark.parametrize("reopened", [True, False])
async def test_a_recap_waits_for_an_open_topic_and_holds_up_nothing(
    telegram, ann, courier, database, monkeypatch, reopened
):
    monkeypatch.setattr("bot.telegram.outgoing.courier.HOLD_SECONDS", 0.1 if reopened else 3600)
    group = telegram.group(ann, forum=True)
    closed, other = group.new_topic(), group.new_topic()
    group.chat.closed_topics |= {closed, None}
    post = ann.within(group, other).writes("a result")
    await queue(database, say(group, "recap", topic=closed), React(group.id, post.id, "👍"))
    async with running(courier.run()):
        await soon(lambda: post.reaction)
        assert not group.posts
        if reopened:
            group.chat.closed_topics.remove(closed)
        else:
            await queue(database, say(group, "reply", topic=other))
        await emptied(database)
    expected = [("recap", closed)] if reopened else [("reply", other), ("recap", other)]
    assert [(post.text, post.topic) for post in group.posts] == expected


async def test_no_write_access_is_news_that_the_bot_cannot_post(telegram, ann, deliver, database):
    group = telegram.group(ann)
    group.chat.is_writable = False
    await deliver(say(group, "recap"))
    assert [type(event) for event in await news(database)] == [Left]


async def test_a_picture_that_cannot_be_edited_in_is_sent_anew(telegram, ann, deliver):
    await deliver(say(ann, "old"))
    with telegram.failing(bad_request("message media can't be edited"), "editMessageMedia"):
        await deliver(Edit(ann.id, ann.room.posts[0].id, Screen("new", picture=PICTURE)))
    assert uploads(ann.room) == [("old", None), ("new", PICTURE.content)]
