"""One live message on each subject, through the outbox, the courier and Telegram's rules."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import update

from bot.messages.replies import Edit, File, Screen, Send
from bot.store.delivery import live
from tests.standin.errors import bad_request

PICTURE = File("board.png", b"\x89PNG one")


def board(who, text, subject="board", **options):
    return Send(who.id, Screen(text, subject=subject, **options))


def tapped(post, text, subject="board"):
    return Edit(post.chat.id, post.id, Screen(text, subject=subject))


def standing(room):
    return [post.text for post in room.standing]


async def test_only_the_last_on_each_subject_in_each_chat_stays(telegram, ann, deliver):
    bob = telegram.person()
    await deliver(board(ann, "1"), board(bob, "his"), board(ann, "game", "game"))
    await deliver(board(ann, "plain", None), board(ann, "2"), board(ann, "3", picture=PICTURE))
    assert standing(ann.room) == ["game", "plain", "3"]
    assert standing(bob.room) == ["his"]


async def test_a_superseded_subject_loses_its_message(ann, deliver):
    await deliver(board(ann, "1"), board(ann, "2", "other", supersedes=("board",)))
    assert standing(ann.room) == ["2"]


async def test_the_old_one_stays_if_the_new_one_is_refused(telegram, ann, deliver):
    await deliver(board(ann, "1"))
    with telegram.failing(bad_request("something permanent"), "sendMessage"):
        await deliver(board(ann, "2"))
    assert standing(ann.room) == ["1"]


async def test_an_edited_message_becomes_the_live_one(ann, deliver):
    await deliver(board(ann, "1"), board(ann, "question", None))
    await deliver(tapped(ann.room.posts[1], "2"))
    assert standing(ann.room) == ["2"]
    await deliver(tapped(ann.room.posts[1], "3"), board(ann, "4"))
    assert standing(ann.room) == ["4"]


async def test_a_message_edited_to_another_subject_leaves_its_old_one(ann, deliver):
    await deliver(board(ann, "1"))
    await deliver(tapped(ann.room.posts[0], "other", "other"), board(ann, "2"))
    assert standing(ann.room) == ["other", "2"]


async def test_a_tap_on_a_message_that_is_being_replaced_leaves_one(ann, deliver):
    await deliver(board(ann, "1"))
    await deliver(board(ann, "2"), tapped(ann.room.posts[0], "3"))
    assert standing(ann.room) == ["3"]


async def test_a_picture_that_cannot_be_edited_into_text_is_replaced(ann, deliver):
    await deliver(board(ann, "1", picture=PICTURE))
    await deliver(tapped(ann.room.posts[0], "2"))
    assert standing(ann.room) == ["2"]


async def test_one_that_the_person_deleted_is_no_fault(ann, deliver, caplog):
    await deliver(board(ann, "1"))
    ann.room.posts[0].deleted = True
    await deliver(board(ann, "2"))
    assert standing(ann.room) == ["2"]
    assert not caplog.messages


@pytest.mark.parametrize(("hours", "left"), [(47, ["2"]), (49, ["1", "2"])])
async def test_one_too_old_to_delete_is_left_alone(ann, deliver, database, caplog, hours, left):
    await deliver(board(ann, "1"))
    ann.room.posts[0].date -= hours * 3600
    with database.transaction() as connection:
        then = datetime.now(UTC) - timedelta(hours=hours)
        connection.execute(update(live.LiveMessage).values(shown_at=then))
    await deliver(board(ann, "2"))
    assert standing(ann.room) == left
    assert not caplog.messages


async def test_one_that_takes_replies_lingers_until_its_time_or_the_end(
    telegram, ann, deliver, database
):
    group = telegram.group(ann)  # The bot is no admin, and may still delete its own.
    await deliver(*(board(group, text, takes_replies=True) for text in "12"))
    first_due = datetime.now(UTC) + live.TIME_TO_REPLY
    await deliver(board(group, "3", takes_replies=True))
    assert standing(group) == ["1", "2", "3"]
    with database.transaction() as connection:
        live.queue_deletions(connection, first_due)
    await deliver()
    assert standing(group) == ["2", "3"]
    await deliver(board(group, "result"))
    assert standing(group) == ["result"]


async def test_an_upgrade_deletes_no_stranger_with_the_old_number(telegram, ann, deliver):
    group = telegram.group(ann, kind="group", bot="administrator")
    await deliver(first := board(group, "1"))
    group.upgrade(announce=False)
    said = group.chat.add(ann.user, int(telegram.now()), text="hello")
    assert said.id == 1
    await deliver(replace(first, screen=replace(first.screen, text="2")))
    assert standing(group) == ["2"]
    assert not said.deleted
