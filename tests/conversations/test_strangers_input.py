"""Other games' shares, other programs' files, and files that are built to be slow."""

from datetime import UTC, date
from io import BytesIO
from pathlib import Path

import pytest

from benchmarks.costly_files import endless_jpeg
from bot.games.daily_game import GAMES
from bot.messages.events import Chat
from bot.messages.replies import React
from bot.reading.chat_export import ChatExport
from bot.services.sandbox import Limits, Sandbox
from tests import exports
from tests.conversations.board.test_screenshots import ROWS, picture
from tests.conversations.harness import GroupChat, share
from tests.store.lived_in import contents

FAULTS = Path(__file__).with_name("faults")
OTHER_FORMS = [
    ("mini-wrapped.txt", "mini", date(2026, 12, 29), 41),
    ("mini-link.txt", "mini", date(2026, 12, 28), 47),
    ("palabra-2022.txt", "palabra", date(2022, 2, 15), 2),
    ("gridwords.txt", "woerdl", date(2026, 12, 29), 2),
]


@pytest.fixture(autouse=True)
def _on_the_day_of_the_files(world):
    world.wait(days=8)


@pytest.fixture
def admin(world, ann):
    """Of the group that the exports are of."""
    return GroupChat(world, Chat(-1001234567890, is_group=True)).admin(ann)


def pasted(name):
    return (FAULTS / name).read_text("utf-8")


async def imports(admin, name):
    return await admin.sends_file((FAULTS / name).read_bytes(), "/import")


async def test_a_picture_that_takes_too_long_is_refused_and_the_next_is_read(world, ann, bob):
    assert "takes too long to read" in await ann.sends_picture(endless_jpeg())
    assert not (await contents(world.database))["boards"]
    assert (await bob.sends_picture(picture(ROWS))).rows == ROWS


async def test_an_export_that_takes_too_long_adds_nothing(world, admin, monkeypatch):
    monkeypatch.setattr("bot.services.workers._EXPORT_SANDBOX", Sandbox(Limits(0.01, 512)))
    messages = [exports.message(5, "Gran", world.now, share(day, 3)) for day in range(1500)]
    file = exports.as_file(exports.chat(admin.chat.id, messages))
    assert "takes too long to read" in await admin.sends_file(file, "/import")
    assert not (await contents(world.database))["scores"]


async def test_a_huge_number_is_no_date(world, admin):
    assert "Added 0 results" in await imports(admin, "export-huge-number.json")
    result = repr(share(world.puzzle, 3)).replace("'", '"').encode()
    file = (FAULTS / "export-huge-number.json").read_bytes().replace(b'"hi"', result)
    assert "No date: 1" in await admin.sends_file(file, "/import")


@pytest.mark.parametrize(("name", "game", "day", "result"), OTHER_FORMS)
async def test_other_forms_of_a_share_count(world, admin, name, game, day, result):
    assert (await admin.says(pasted(name))).of(React)
    [score] = (await contents(world.database))["scores"]
    assert (score.game, GAMES[game].day_of(score.puzzle), score.guesses) == (game, day, result)


@pytest.mark.parametrize("name", ["connections-one-colour.txt", "quordle-same-turn.txt"])
async def test_an_impossible_result_does_not_count(world, ann, admin, name):
    for sender in (ann, admin):
        assert "That result is impossible" in await sender.says(pasted(name))
    assert not (await contents(world.database))["scores"]


@pytest.mark.parametrize("name", ["private-pips.txt", "private-worldle.txt", "private-dueto.txt"])
async def test_another_games_share_is_no_row(ann, admin, name):
    await ann.says(ROWS[0])
    [reply] = (await ann.says(pasted(name))).shown
    assert reply.text.startswith("I don't keep that game's results. I keep the daily Wordle, ")
    assert (await ann.says(ROWS[1])).rows == ROWS
    assert not await admin.says(pasted(name))
    table = await admin.says("/leaderboard")
    assert not await admin.says(pasted(name), reply_to=table.shown[0])


async def test_another_word_games_grid_still_takes_its_guesses(ann):
    answer = await ann.says("Lingo #123 2/6\n⬛🟩⬛🟨⬛\n🟩🟩🟩🟩🟩")
    assert "don't keep that game" in answer
    assert (await ann.says("learn merit")).rows[:2] == ["learn .g.y.", "merit ggggg"]


async def test_a_control_character_does_not_spoil_an_export(admin):
    assert "Added 1 result." in await imports(admin, "export-hex-escape.json")


@pytest.mark.parametrize("escape", [r"\x01", r"\\x01", r"\\\x1F"])
def test_an_escape_is_read_wherever_the_file_is_cut_into_pieces(escape):
    text = escape * 1000
    for shift in range(len(escape)):
        messages = ",".join([f'{{"from_id": "user1", "text": "{text}"}}'] * 40)
        file = BytesIO(f'{{{" " * shift}"id": 1, "messages": [{messages}]}}'.encode())
        texts = {each.text for each in ChatExport(file, [-1], UTC).messages()}
        assert texts == {text.encode().decode("unicode_escape")[:4096]}


async def test_another_apps_export_is_refused(admin):
    assert "not Telegram's" in await imports(admin, "export-discord.json")
    assert "not Telegram's" in await admin.sends_file(b'{"guild": {}, "messages": []}', "/import")
    empty = exports.as_file(exports.chat(admin.chat.id, []))
    assert "Added 0 results" in await admin.sends_file(empty, "/import")


@pytest.mark.parametrize(("senders", "is_told"), [((5, 5), True), ((5, 6), False)])
async def test_an_accounts_export_with_one_sender_says_why(world, admin, senders, is_told):
    messages = [exports.message(each, "Gran", world.now, share(9, 3)) for each in senders]
    chat = exports.chat(admin.chat.id, messages)
    whole = await admin.sends_file(exports.as_file(exports.account([chat])), "/import")
    assert ("Only one person's messages" in whole) == is_told
    assert "Only one person's" not in await admin.sends_file(exports.as_file(chat), "/import")


async def test_an_import_skips_an_impossible_result(world, admin):
    message = exports.message(5, "Gran", world.now, pasted("quordle-same-turn.txt"))
    file = exports.as_file(exports.chat(admin.chat.id, [message]))
    assert "Impossible by the game's rules: 1" in await admin.sends_file(file, "/import")
