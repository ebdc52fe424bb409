from datetime import UTC, datetime

import pytest

from bot.messages.events import Attachment, Chat, Joined, Left, Press, Rights, Sender, Upgraded
from bot.telegram.api import wire
from bot.telegram.api.to_events import translate
from tests.standin.chats import BOT

NOW = datetime(2026, 5, 1, tzinfo=UTC)
FILE = {"file_id": "f", "file_unique_id": "f"}


@pytest.fixture
def latest(telegram):
    return lambda back=1: translate(
        wire.Update.model_validate(telegram.updates[-back]), NOW, BOT["id"]
    )


def test_a_message_keeps_its_own_time(ann, latest):
    post = ann.sends("learn .g.y.", at=datetime(2026, 1, 2, 3, 4, tzinfo=UTC))
    event = latest()
    assert (event.chat, event.sender) == (Chat(ann.id), Sender(ann.id, "Ann"))
    assert (event.id, event.text, event.edited) == (post.id, "learn .g.y.", False)
    assert event.at == datetime(2026, 1, 2, 3, 4, tzinfo=UTC)


def test_a_name_is_first_and_last(ann, latest):
    ann.user["last_name"] = "Lee"
    ann.sends("hello")
    assert latest().sender.name == "Ann Lee"


def test_entities_are_counted_in_code_points(ann, latest):
    ann.sends("🟩⬛🟩 g🟨y end", entities=[{"type": "italic", "offset": 6, "length": 4}])
    [entity] = latest().entities
    assert latest().text[entity.start : entity.end] == "g🟨y"


def test_an_entity_past_the_end_is_cut_short(ann, latest):
    ann.sends("abc", entities=[{"type": "bold", "offset": 1, "length": 99}])
    assert (latest().entities[0].start, latest().entities[0].end) == (1, 3)


def test_an_edit_keeps_the_id_and_time_of_the_original(ann, latest):
    ann.edits(ann.sends("before", at=NOW), "after")
    assert (latest().id, latest().at, latest().text, latest().edited) == (1, NOW, "after", True)


def test_a_photo_is_its_largest_size_with_its_caption(telegram, ann, latest):
    ann.shows(b"the large one", "/review")
    assert telegram.files[latest().attachment.file_id] == b"the large one"
    assert (latest().text, latest().entities[0].kind) == ("/review", "bot_command")


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        ({"document": FILE | {"mime_type": "image/png"}}, "picture"),
        ({"document": FILE | {"file_name": "Board.JPG"}}, "picture"),
        ({"document": FILE | {"mime_type": "application/pdf"}}, "other"),
        ({"document": FILE | {"mime_type": "image/gif"}, "animation": FILE}, "other"),
        ({"sticker": FILE}, "sticker"),
        ({"voice": FILE}, "voice"),
        ({"dice": {"emoji": "🎲", "value": 3}}, "other"),
    ],
)
def test_attachments_are_told_apart(ann, latest, content, kind):
    ann.sends(**content)
    assert latest().attachment.kind == kind


def test_service_messages_and_moving_locations_are_nothing(ann, latest):
    ann.sends(pinned_message={})
    assert latest() is None
    location = ann.sends(location={"latitude": 0, "longitude": 0})
    assert latest().attachment == Attachment("other")
    ann.edits(location, "")
    assert latest() is None


def test_channels_and_unknown_kinds_of_update_are_nothing(telegram, ann, latest):
    post = ann.writes("news").as_json()
    telegram.push(channel_post=post)
    telegram.push(message=post | {"chat": {"id": -5, "type": "channel"}})
    assert latest(1) is latest(2) is None


def test_only_forwards_of_ones_own_words_are_ones_own(telegram, ann, latest):
    origins = [{"sender_user": ann.user}, {"sender_user": telegram.person().user}, {}]
    for origin in origins:
        ann.sends("Wordle", forward_origin={"type": "user", "date": 1} | origin)
    assert [latest(back).forwarded_from_other for back in (3, 2, 1)] == [False, True, True]


def test_a_message_in_a_topic_does_not_reply_to_its_opening(telegram, ann, latest):
    group = telegram.group(ann, forum=True)
    topic = group.new_topic()
    first = ann.within(group, topic).sends("/hint")
    assert (latest().chat, latest().reply_to) == (Chat(group.id, True, topic), None)
    ann.within(group, topic).sends("/score", reply_to=first)
    assert latest().reply_to.text == "/hint"


def test_a_message_that_is_replied_to_says_when_it_was_edited(telegram, ann, latest):
    ann.sends("/score", reply_to=ann.writes("hello"))
    assert latest().reply_to.edited_at is None
    replied = telegram.updates[-1]["message"]["reply_to_message"]
    replied["edit_date"] = replied["date"] + 9
    assert (latest().reply_to.edited_at - latest().reply_to.at).seconds == 9


def test_a_chain_of_replies_is_not_a_topic(telegram, ann, latest):
    group = telegram.group(ann)
    ann.within(group).sends("crane", reply_to=group.chat.add(BOT, 1, text="Your turn"))
    assert "message_thread_id" in telegram.updates[-1]["message"]
    assert latest().chat.topic is None
    assert latest().reply_to.sender == Sender(BOT["id"], "Wordler", "bot")


def test_anonymous_senders_are_not_people(telegram, ann, latest):
    group = telegram.group(ann)
    ann.within(group, anonymously=True).sends("/settings")
    assert latest().sender.kind == "anonymous_admin"
    ann.within(group).sends("/today", sender_chat={"id": -77, "type": "channel", "title": "News"})
    assert latest().sender.kind == "channel"


def test_a_press_on_a_message_too_old_to_read_is_still_a_press(telegram, ann, latest):
    inaccessible = {"message_id": 9, "date": 0, "chat": ann.room.chat.as_json()}
    telegram.push(
        callback_query={"id": "1", "from": ann.user, "message": inaccessible, "data": "x"}
    )
    assert latest() == Press(Chat(ann.id), Sender(ann.id, "Ann"), 9, NOW, "x")


def test_membership_is_followed(telegram, ann, latest):
    admin = ann.within(telegram.group(ann))
    assert (type(latest()), latest().rights) == (Joined, Rights())
    admin.makes_bot("administrator")
    assert latest().rights == Rights(is_admin=True, can_delete=True)
    admin.makes_bot("kicked")
    assert (type(latest()), latest().chat) == (Left, Chat(admin.room.id, is_group=True))


def test_being_blocked_is_leaving_but_being_unblocked_is_not_joining_a_group(ann, latest):
    ann.makes_bot("kicked")
    assert (type(latest()), latest().chat) == (Left, Chat(ann.id))
    ann.makes_bot("member")
    assert latest() is None


def test_both_notices_of_an_upgrade_say_the_same(telegram, ann, latest):
    telegram.now = NOW.timestamp
    group = telegram.group(ann, kind="group")
    old = Chat(group.id, is_group=True)
    group.upgrade()
    assert latest(1) == latest(2) == Upgraded(old, NOW, group.id)


def test_text_that_no_database_could_hold_is_made_fit(ann, latest):
    ann.sends("a\0b\ud800c")
    assert latest().text == "a b?c"


@pytest.mark.parametrize("text", ["/hint crane ..g..", "/leaderboard week", "/today"])
@pytest.mark.parametrize("is_bot", [False, True])
def test_a_chain_of_replies_offers_nothing_with_letters_to_quote(
    telegram, ann, latest, text, is_bot
):
    ann = ann.within(telegram.group(ann))
    middle = ann.writes("no, crane", reply_to=ann.writes("it was slate"))
    post = ann.sends(text, reply_to=middle)
    replied = telegram.updates[-1]["message"]["reply_to_message"]
    replied["from"] = replied["from"] | {"is_bot": is_bot}
    assert latest().chat.thread_message == (post.id if text == "/today" else None)
