import json
from dataclasses import replace
from datetime import timedelta

import pytest

from bot.messages.events import Attachment
from bot.messages.replies import Send
from bot.services.scores.importing import MOST_PLAYERS
from bot.store.db.work import Work
from bot.store.results.totals import accounts_in
from tests import exports
from tests.conversations.harness import ME, share
from tests.store.lived_in import contents

GRAN = 9001
CONNECTIONS = "Connections\nPuzzle #1000\n🟨🟨🟨🟨\n🟩🟩🟩🟩\n🟦🟦🟦🟦\n🟪🟪🟪🟪"


@pytest.fixture
def admin(ann, group):
    return group.admin(ann)


@pytest.fixture
def past(world):
    """`past(2, 4)` is Gran's 4/6 of two days ago, as the export has it."""

    def result(days, guesses=3, text=None, *, by=GRAN, name="Gran", **fields):
        text = text or share(world.puzzle - days, guesses)
        return exports.message(by, name, world.now - timedelta(days=days), text, **fields)

    return result


@pytest.fixture
def upload(admin, group):
    async def send(*messages):
        return await admin.sends_file(exports.as_file(exports.chat(group.id, messages)), "/import")

    return send


async def stored(world):
    rows = await contents(world.database)
    return rows["scores"], [person for person in rows["people"] if person.id == GRAN]


async def test_results_are_added_once_and_nothing_else_is_kept(world, admin, past, upload):
    messages = (
        past(700),
        past(1, text="the safe's code is 4711"),
        past(1, text=CONNECTIONS),
        past(0),
    )
    assert "Added 3 results.\nWordle 2 · Connections 1" in await upload(*messages)
    assert "3/6 Gran" in await admin.says("/today")
    assert "Added 0 results.\nAlready known: 3\nSkipped: 0" in await upload(*messages)
    scores, _ = await stored(world)
    assert {score.shared_at for score in scores} == {
        world.now - timedelta(days=days) for days in (700, 1, 0)
    }
    assert not any(score.late for score in scores if score.game == "wordle")
    assert "safe" not in str(await contents(world.database))


async def test_the_rules_for_live_results_apply_as_of_each_date(world, past, upload):
    todays = share(world.puzzle, 3)
    undated = past(9)
    del undated["date"], undated["date_unixtime"]
    answer = await upload(
        past(1),
        past(1, 2),
        past(2, forwarded_from="Bob"),
        past(3, forwarded_from="Gran", forwarded_from_id="user5"),
        past(4, forwarded_from="Gran"),
        past(0, text=[{"type": "blockquote", "text": todays}, "wow"]),
        past(0, text="\n".join(f"> {line}" for line in todays.split("\n"))),
        past(5, from_id="channel77"),
        past(6, text=todays.split("\n")[0]),
        past(0, text=todays.replace("3/6", "2/6")),
        past(7, text=todays),
        past(8, text=["Wordle ", {"type": "phone", "text": f"{world.puzzle - 8}"}, todays[12:]]),
        past(10, by=ME.id),
        past(11, type="service"),
        undated,
        "not a message",
    )
    assert answer.text.split("\n\n")[0].splitlines() == [
        "📥 Added 3 results.",
        "Already known: 0",
        "Skipped: 10",
        "• Forwarded from someone else: 2",
        "• In a quote: 2",
        "• A second result for the same puzzle: 1",
        "• Sent anonymously or by a channel: 1",
        "• No grid: 1",
        "• Score and grid disagree: 1",
        "• The puzzle wasn't out yet: 1",
        "• No date: 1",
    ]
    assert [score.guesses for score in (await stored(world))[0]] == [3, 3, 3]


async def test_it_replaces_no_live_result_or_name(world, bob, group, past, upload):
    await bob.within(group).says(share(world.puzzle, 2))
    forged = (past(days, None, by=bob.id, name="Loser") for days in (0, 1))
    assert "Added 1 result.\nAlready known: 1" in await upload(*forged)
    assert "2/6 Bob" in await group.anonymous_admin.says("/today")
    assert "1 game, 1 won" in await bob.says("/stats")


async def test_an_imported_name_gives_way_when_the_person_is_seen(world, ann, bob, past, upload):
    await upload(past(1, by=bob.id, name="Loser"))
    other = world.group()
    unseen = await bob.within(other).says("hello")
    pasted = replace(unseen.message, text=share(world.puzzle, 4))
    await ann.within(other).says("/score", reply_to=pasted)
    assert "4/6 Bob" in await ann.within(other).says("/today")


async def test_a_group_sees_only_its_own_label_for_someone_it_has_not_met(
    world, admin, bob, group, past, upload
):
    other = world.group()
    await bob.within(other).says(share(world.puzzle, 2))
    await upload(past(0, by=bob.id, name="Landlord"))
    await bob.says("/timezone Asia/Tokyo")
    await upload(past(1, by=bob.id, name=None))
    assert await accounts_in(Work(world.database), group.id) == [(bob.id, "Landlord", None, None)]
    assert "3/6 Landlord" in await admin.says("/today")
    assert "2/6 Bob" in await other.anonymous_admin.says("/today")
    [sent] = (await bob.says("/export")).of(Send)
    assert b"Landlord" not in sent.screen.document.content

    await bob.within(group).says("/id")
    await upload(past(2, by=bob.id, name="Landlord"))
    assert "3/6 Bob" in await admin.says("/today")
    assert "Landlord" not in str(await contents(world.database))


async def test_an_export_with_no_names_looks_none_up(admin, bob, past, upload):
    await bob.says("/start")
    await upload(past(0, by=bob.id, name=None))
    today = await admin.says("/today")
    assert "3/6" in today
    assert "Bob" not in today


async def test_a_late_reaction_makes_no_result_late(world, past, upload):
    await upload(past(9, edited_unixtime=str(int(world.now.timestamp()))))
    [score], _ = await stored(world)
    assert not score.late


async def test_the_admins_own_results_come_in_with_their_first_message(admin, past, upload):
    await upload(past(0, by=admin.id, name="Me"))
    assert "3/6 Ann" in await admin.says("/today")


async def test_it_comes_out_again_as_a_whole(world, admin, bob, group, past, upload):
    await bob.within(group).says(share(world.puzzle, 2))
    before = await stored(world)
    await upload(past(1), past(2, by=bob.id))
    await admin.says("/import")
    assert "Only this group's admins" in await bob.within(group).presses("Take out")
    question = await admin.presses("Take out")
    assert "Took out 2" in await admin.presses("Yes")
    assert await stored(world) == before
    assert "out of date" in await admin.presses("Yes", on=question)


async def test_export_and_forget_cover_it(bob, past, upload):
    await upload(past(1, by=bob.id))
    [sent] = (await bob.says("/export")).of(Send)
    assert [row["imported"] for row in json.loads(sent.screen.document.content)["scores"]] == [True]
    await bob.says("/forget")
    await bob.presses("Yes")
    assert "Deleted with /forget or /remove: 1" in await upload(past(1, by=bob.id))


async def test_another_chats_export_asks_first(world, admin, past):
    file = exports.as_file(exports.chat(-77, [past(1)], name="<Old> family"))
    question = await admin.sends_file(file, "/import")
    assert "another chat, “<Old> family”. Add its 1 result" in question
    await admin.presses("Cancel")
    assert "out of date" in await admin.presses("Yes", on=question)
    assert await stored(world) == ([], [])
    await admin.sends_file(file, "/import")
    assert "Added 1" in await admin.presses("Yes")
    assert (await contents(world.database))["groups"][0].import_file_id is None


async def test_of_an_account_only_this_group_is_read_before_and_after_its_upgrade(world, ann, past):
    old, new = world.group(), world.group()
    await old.adds_bot(ann)
    await old.upgrades_to(new)
    namesake = exports.chat(new.id, [past(4)]) | {"type": "personal_chat"}
    chats = [exports.chat(-77, [past(1)]), namesake, exports.chat(new.id, [past(2)])]
    file = exports.as_file(exports.account(chats, left=[exports.chat(old.id, [past(3)])]))
    answer = await new.admin(ann).sends_file(file, "/import")
    assert all(part in answer for part in ("Added 2", "Delete it here"))
    assert "this group is not in it" in await world.group().admin(ann).sends_file(file, "/import")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
async def test_a_file_that_an_editor_saved_is_read_as_a_reply(admin, bob, group, past, encoding):
    older = past(1)
    del older["date_unixtime"], older["text_entities"]
    file = exports.as_file(exports.chat(group.id, [older]), encoding)
    sent = await bob.within(group).sends_file(file)
    assert "Added 1" in await admin.says("/import", reply_to=sent.message)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file[:-3], "cut short"),
        (lambda file: file + b"}", "cut short or damaged"),
        (lambda file: b'{"messages":' + b"[" * 100_000, "cut short"),
        (lambda file: b"<!DOCTYPE html>\n<html>", "HTML export"),
        (lambda file: b"PK\x03\x04", "not a chat export"),
        (lambda file: b'{"a": 1}', "not a chat export"),
        (lambda file: b"", "not a chat export"),
    ],
)
async def test_a_bad_file_changes_nothing(world, admin, group, past, spoil, cause):
    file = exports.as_file(exports.chat(group.id, [past(days) for days in range(200)]))
    answer = await admin.sends_file(spoil(file), "/import")
    assert cause in answer
    assert "to JSON" in answer
    assert await stored(world) == ([], [])


async def test_a_file_past_telegrams_limit_gets_the_command(admin, group):
    answer = await admin.says("/import", attachment=Attachment("other", "big", 21 * 2**20))
    assert f"wordler scores import result.json --chat {group.id}" in answer


async def test_too_many_players_are_refused(world, past, upload):
    crowd = (past(1, by=GRAN + each) for each in range(MOST_PLAYERS + 1))
    assert "up to 1,000,000 results and 10,000 players" in await upload(*crowd)
    assert await stored(world) == ([], [])


async def test_only_admins_import(bob, group, past):
    file = exports.as_file(exports.chat(group.id, [past(1)]))
    assert "Only this group's admins" in await bob.within(group).sends_file(file, "/import")


async def test_a_game_that_is_turned_off_is_skipped(admin, past, upload):
    await admin.says(CONNECTIONS)
    await admin.says("/settings")
    await admin.presses("Results that count")
    await admin.presses("Connections")
    assert "turned off here: 1" in await upload(past(1, text=CONNECTIONS))
