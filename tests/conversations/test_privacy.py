import json
from datetime import timedelta

import pytest

from bot.messages.replies import Send
from tests.store.lived_in import ANN, BOB, cast, contents, live

IN_TRANSIT = {"inbox", "outbox"}


@pytest.fixture
async def lived_in(world):
    await live(world)
    return cast(world)


async def rows_about(world, sender):
    """How many rows of each table hold this id or name, in any column and in any form."""
    counts = {
        table: sum(str(sender.id) in str(row) or sender.name in str(row) for row in rows)
        for table, rows in (await contents(world.database)).items()
    }
    return {table: count for table, count in counts.items() if count and table not in IN_TRANSIT}


async def exported(person):
    [sent] = (await person.says("/export")).of(Send)
    return sent.screen.document.content.decode()


async def test_these_tests_see_every_table(world, lived_in):
    empty = [table for table, rows in (await contents(world.database)).items() if not rows]
    assert empty == [], "use the new table in tests/store/lived_in.py"


async def test_an_export_has_every_row_about_the_person(world, lived_in):
    for person in lived_in[:2]:
        export = json.loads(await exported(person))
        counts = {table: len(rows) for table, rows in export.items() if rows}
        assert counts == await rows_about(world, person.sender)
        assert export["boards"][1]["entries"][0][:2] == ["learn", [".g.y."]]


async def test_an_export_names_nobody_else_and_spoils_no_open_game(lived_in):
    export = await exported(lived_in[0])
    assert not any(secret in export for secret in (str(BOB.id), BOB.name))
    # A board may have been advised the same word by chance.
    assert "sloth" not in str(json.loads(export) | {"boards": None})


async def test_forgetting_leaves_no_trace_of_them_and_all_of_everyone_else(world, lived_in):
    ann, bob, group = lived_in
    bobs = await rows_about(world, BOB)
    await ann.says("/forget")
    assert "Deleted" in await ann.presses("Yes")
    assert await rows_about(world, ANN) == {}
    assert await rows_about(world, BOB) == bobs
    assert ANN.name not in await bob.within(group).says("/leaderboard")
    assert (await ann.says("crane .....")).rows == ["crane ....."]


async def test_a_cancelled_confirmation_stays_cancelled(ann):
    await ann.says("learn .g.y.")
    question = await ann.says("/forget")
    assert "Nothing was deleted" in await ann.presses("Cancel")
    assert "out of date" in await ann.presses("Yes", on=question)
    assert (await ann.says("/next")).rows == ["learn .g.y."]


async def test_a_confirmation_works_once_and_only_for_whoever_asked(ann, bob):
    question = await ann.says("/forget")
    await bob.says("/forget")
    assert "out of date" in await bob.presses("Yes", on=question)
    await ann.presses("Yes")
    await ann.says("learn .g.y.")
    assert "out of date" in await ann.presses("Yes", on=question)
    assert (await ann.says("/next")).rows == ["learn .g.y."]


async def test_a_second_tap_does_not_bring_the_person_back(world, ann):
    question = await ann.says("/forget")
    await ann.presses("Yes")
    await ann.presses("Yes", on=question)
    assert (await contents(world.database))["people"] == []


async def test_a_confirmation_expires(ann, monkeypatch):
    monkeypatch.setattr("bot.services.privacy.CONFIRM_WITHIN", timedelta(seconds=-1))
    await ann.says("/forget")
    assert "out of date" in await ann.presses("Yes")


@pytest.mark.parametrize("command", ["/export", "/forget"])
async def test_a_group_is_sent_to_the_private_chat(ann, group, command):
    [shown] = (await ann.within(group).says(command)).shown
    assert shown.screen.document is None
    assert [button.data for button in shown.buttons] == [None]


async def test_privacy_says_what_is_kept_and_for_how_long_to_anyone(group):
    answer = await group.anonymous_admin.says("/privacy")
    assert all(part in answer for part in ("until you /forget", "90 days", "Group chatter"))


async def test_id_shows_the_numbers_even_to_someone_not_allowed(world, ann, group):
    world.restart(allowed_chats=[1])
    assert (await ann.within(group).says("/id")).text == f"This chat: {group.id}\nYou: {ann.id}"
    assert (await group.anonymous_admin.says("/id")).text == f"This chat: {group.id}"
