"""Strangers' pictures, shares and exports, through the real process and its sandboxes."""

import pytest

from bot.games.daily_game import GAMES as DAILY_GAMES
from bot.store.db.database import Database
from tests.conversations.test_strangers_input import FAULTS, OTHER_FORMS, pasted
from tests.databases import run
from tests.reading.test_screenshot_games import GAMES, PICTURES
from tests.store.lived_in import contents

SQUARES = str.maketrans("gy.", "🟩🟨⬛")


@pytest.mark.parametrize("name", GAMES)
def test_other_games_screenshots_reach_the_board(ann, name):
    answer = ann.shows((PICTURES / name).read_bytes())
    typed = GAMES[name][1].split()
    guesses = [each for each in typed if "." not in each and each != "ggggg"]
    last_hints = typed[typed.index(guesses[-1]) + 1 :]
    assert all(guess.upper() in answer.text for guess in guesses)
    assert all(hint.translate(SQUARES) in answer.text for hint in last_hints)
    assert ("Is this right?" in answer.text) == ("covered" in name)


@pytest.mark.parametrize(
    ("name", "reply"),
    [
        ("connections-one-colour.txt", "a colour that is found doesn't come up again"),
        ("quordle-same-turn.txt", "each board takes a guess of its own"),
        ("private-pips.txt", "I don't keep that game's results"),
        ("private-worldle.txt", "I don't keep that game's results"),
        ("private-dueto.txt", "I don't keep that game's results"),
    ],
)
def test_a_share_that_cannot_count_is_told_why(ann, name, reply):
    assert reply in ann.says(pasted(name)).text


def test_other_forms_of_a_share_count(telegram, bot, ann):
    async def stored():
        with Database(bot.database_url) as database:
            return (await contents(database))["scores"]

    member = ann.within(telegram.group(ann, bot="administrator"))
    for name, *_ in OTHER_FORMS:
        member.says(pasted(name))
    scores = [each for each in run(stored()) if each.person_id == ann.id]
    found = {(s.game, DAILY_GAMES[s.game].day_of(s.puzzle), s.guesses) for s in scores}
    assert found == {tuple(truth) for _, *truth in OTHER_FORMS}


def test_odd_exports_are_read_or_refused(telegram, ann):
    admin = ann.within(telegram.group(ann, chat_id=-1001234567890))
    for name, reply in {
        "export-huge-number.json": "Added 0 results",
        "export-discord.json": "not Telegram's",
        "export-hex-escape.json": "Added 1 result.",
    }.items():
        assert reply in admin.uploads((FAULTS / name).read_bytes(), "/import").text
