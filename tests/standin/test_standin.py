"""The stand-in is the judge of the other tests, so it must be able to fail them."""

import pytest

from tests.standin import spec
from tests.standin.errors import ViolationError
from tests.standin.markup import check_keyboard, parse_html
from tests.standin.people import Telegram

needs_spec = pytest.mark.skipif(not spec.load(), reason="WORDLER_TEST_BOT_API is not set")


def send(telegram, chat_id, text="hello"):
    options = {"parse_mode": "HTML", "link_preview_options": {"is_disabled": True}}
    return telegram.call("sendMessage", {"chat_id": chat_id, "text": text, **options})[0]


def test_markup_becomes_entities_counted_in_utf16():
    assert parse_html("🟩 <b>a&lt;b</b>", 10) == (
        "🟩 a<b",
        [{"type": "bold", "offset": 3, "length": 3}],
    )


@pytest.mark.parametrize(
    "text", ["a < b", "R&D", "<b>open", "<b><i>x</b></i>", "<div>x</div>", "x" * 11]
)
def test_bad_markup_and_long_text_are_violations(text):
    with pytest.raises(ViolationError):
        parse_html(text, 10)


@pytest.mark.parametrize(
    "row",
    [
        [{"text": "a", "callback_data": "é" * 33}],
        [{"text": "a"}],
        [{"text": " ", "callback_data": "x"}],
        [{"text": "a", "callback_data": "x"}] * 9,
    ],
)
def test_bad_keyboards_are_violations(row):
    with pytest.raises(ViolationError):
        check_keyboard({"inline_keyboard": [row]})


def test_a_violation_fails_the_test_even_if_the_bot_carries_on():
    with pytest.raises(AssertionError, match="parse entities"), Telegram() as telegram:
        send(telegram, telegram.person().id, "<oops>")


def test_flood_limits_are_enforced():
    with Telegram(flood_limits=True) as telegram:
        ann = telegram.person()
        assert 429 in [send(telegram, ann.id) for _ in range(100)]


def test_under_privacy_mode_a_bare_command_goes_to_the_last_bot_that_posted():
    with Telegram() as telegram:
        ann = telegram.person()
        group = telegram.group(ann)
        group.chat.add({"id": 7, "is_bot": True, "first_name": "Other", "username": "other_bot"}, 1)
        for text in ("/score", "@wordler_test_bot hello", "/score@wordler_test_bot"):
            ann.within(group).sends(text)
        texts = [update["message"]["text"] for update in telegram.updates if "message" in update]
        assert texts == ["/score@wordler_test_bot"]


def test_privacy_mode_hides_chatter_until_the_bot_is_an_admin():
    with Telegram() as telegram:
        ann = telegram.person()
        ann = ann.within(telegram.group(ann))
        for text in ("hidden", "/today@other_bot", "/today"):
            ann.sends(text)
        ann.makes_bot("administrator")
        ann.sends("seen")
        texts = [update["message"]["text"] for update in telegram.updates if "message" in update]
        assert texts == ["/today", "seen"]


@needs_spec
@pytest.mark.parametrize(
    ("method", "parameters"),
    [
        ("sendMessages", {}),
        ("sendMessage", {"chat_id": 1}),
        ("sendMessage", {"chat_id": 1, "text": "a", "colour": "red"}),
        ("sendMessage", {"chat_id": 1, "text": "a", "reply_markup": {"inline_keyboard": [[{}]]}}),
        (
            "setMessageReaction",
            {"chat_id": 1, "message_id": 1, "reaction": [{"type": "emoji", "emoji": "✅"}]},
        ),
    ],
)
def test_requests_outside_the_schema_are_violations(method, parameters):
    with pytest.raises(ViolationError):
        spec.check_request(method, parameters)


@needs_spec
def test_its_own_updates_keep_to_the_schema():
    with Telegram() as telegram:
        ann = telegram.person()
        group = telegram.group(ann, forum=True, bot="administrator")
        member = ann.within(group, group.new_topic())
        member.edits(member.sends("/hint 🟩 @someone"), "changed")
        member.shows(b"picture", "caption")
        ann.within(group, anonymously=True).sends("who?")
        send(telegram, ann.id)
        ann.taps(data="x")
        ann.makes_bot("kicked")
        group.upgrade()
        assert [spec.fault_in(update, "Update") for update in telegram.updates] == [None] * 9
