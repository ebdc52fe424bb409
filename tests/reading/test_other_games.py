import json
from datetime import date
from pathlib import Path

import pytest

from bot.chat.widgets.problems import describe
from bot.games.daily_game import CONNECTIONS, GAMES, WORDLE
from bot.games.scoring import Rule
from bot.reading.other_games import unkept_share
from bot.reading.share import read_share, read_shares
from tests.reading.examples import examples
from words.language import ENGLISH

TODAY = date(2026, 12, 22)
EXAMPLES = [
    json.loads(line)
    for line in Path(__file__).with_name("shares.jsonl").read_text("utf-8").splitlines()
]
RESULTS = [example for example in EXAMPLES if example["game"]]
VALUES = {"lost": None, "1 mistake": 1, "2 hints": 2, "0:47": 47, "4 7 6 8": 25, "62": 62, "3": 3}
PERFECT = "🟨🟨🟨🟨\n🟩🟩🟩🟩\n🟦🟦🟦🟦\n🟪🟪🟪🟪"


def read(text):
    return [(share.game.key, share.guesses) for share in read_shares(text, TODAY)]


@pytest.mark.parametrize("example", RESULTS, ids=lambda example: example["game"])
def test_the_examples_give_their_results(example):
    [share] = read_shares(example["text"], TODAY)
    game = share.game
    assert example["game"] == (game.variant.language.code if share.hints else game.key)
    assert share.guesses == VALUES[example["result"]]
    if game.is_numbered:
        assert share.puzzle == example["puzzle"]
        assert -1 <= (TODAY - game.day_of(share.puzzle)).days <= 1
    else:
        assert str(game.day_of(share.puzzle)) == example.get("date", str(TODAY))


def test_every_game_has_an_example():
    assert {read(example["text"])[0][0] for example in RESULTS} == set(GAMES) - {WORDLE.key}


@pytest.mark.parametrize("gap", ["\n", "\n\n", "\r\n"])
def test_all_of_them_in_one_message_read_as_they_do_alone(gap):
    texts = [example["text"] for example in EXAMPLES]
    assert read(gap.join(texts)) == [result for text in texts for result in read(text)]


@pytest.mark.parametrize(
    ("text", "result"),
    [
        (f"Archive September 13, 2026\nConnections Puzzle #1,190\n{PERFECT}", ("connections", 0)),
        (f"Connections \nPuzzle #1290 phew\n\n{PERFECT}\n🟩🟩", ("connections", 0)),
        ("Strands #1024\n“Fireworks”\n🎆🎆💡🎆\n🇺🇸🎆🎆", ("strands", 1)),
        ("Strands #1024\n🔵🔵🔵🔵\n🟡🔵\n\n💡 who needs them", ("strands", 0)),
        ('Strands #1024 "It’s 4 you" 💡🔵🔵🔵 🟡🔵', ("strands", 1)),
        ("I solved the 2/29/2024 New York Times Mini Crossword in 1:02:03!", ("mini", 3723)),
        ("https://www.nytimes.com/badges/games/mini.html?d=2026-12-21&t=72&c=e4", ("mini", 72)),
        ("nytimes.com/shared/v2/mini-xwd.html?smid=url-share&t=47&c=0a&d=2026-12-21", ("mini", 47)),
        ("I solved the 12/21/2026 New\nYork Times Mini Crossword in\n0:47!", ("mini", 47)),
        ("GridWords (3. März 2026) X/6 in 9:25\n" + "⬜🟨⬜⬜⬜\n" * 6, ("woerdl", None)),
        ("Strands #1024\n“Twice”\n💡💡🔵🟡\n🔵🔵🔵", ("strands", 2)),
        ("Daily Quordle 1793\n🟥🟥\n🟥9️⃣", ("quordle", None)),
        ("Daily Quordle #1793\n4️⃣7️⃣\n6️⃣8️⃣\n⬜🟨⬜⬜⬜ 🟩🟩🟩🟩🟩", ("quordle", 25)),
        ("joguei term.ooo #1815 *1/6 🔥 1\n\n🟩🟩🟩🟩🟩", ("termo", 1)),
        ("Wordle 2,011 1/6\nWoordle 2011 1/6\n🟩🟩🟩🟩🟩", ("woordle", 1)),
    ],
)
def test_other_forms_of_a_share(text, result):
    assert read(text) == [result]


@pytest.mark.parametrize(
    "text",
    [
        *(example["text"] for example in EXAMPLES if not example["game"]),
        f"Connections: Sports Edition\nPuzzle #400\n{PERFECT}",
        "Connections\nPuzzle #1290\n🟨🟨🟨🟨\n🟩🟩🟩🟩",
        "Strands #1024 😭😭😭😭😭😭",
        "I solved the 2/30/2026 New York Times Mini Crossword in 0:22!",
        "I solved the 2/3/1926 New York Times Mini Crossword in 0:22!",
        "I solved the 12/21/2026 New York Times Mini Crossword in 0:00!",
        "I solved the 12/21/2026 New York Times Midi Crossword in 2:13!",
        "Daily Quordle 1793 was 4 7 6 8",
        "Daily Rescue Octordle #900\n4️⃣🔟\n🕐6️⃣\n7️⃣5️⃣\n9️⃣8️⃣",
        "term.ooo/2 #1738 1/6\n🟩🟩🟩🟩🟩",
        "Woordle6 1800 1/6\n🟩🟩🟩🟩🟩🟩",
        "Le Mot (@WordleFR) archive #12 [21/01/2022] 1/6\n🟩🟩🟩🟩🟩",
    ],
)
def test_other_modes_and_unfinished_games_are_not_results(text):
    assert read(text) == []


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("Wordle 2,011 2/6\n🟩🟩🟨🟩🟩\n🟩🟩🟩🟩🟩", Rule.NO_LONE_YELLOW),
        ("Woordle 2011 2/6\n🟨🟩🟩🟩🟩\n🟩🟩🟩🟩🟩", Rule.NO_LONE_YELLOW),
        (f"Connections Puzzle #1290\n🟪🟪🟪🟪\n🟩🟩🟩🟪\n{PERFECT}", Rule.COLOUR_FOUND_ONCE),
        (f"Connections Puzzle #1290\n{PERFECT}\n🟪🟪🟪🟪", Rule.COLOUR_FOUND_ONCE),
        ("Strands #1024\n🔵🔵🔵🔵\n🔵🔵", Rule.ONE_SPANGRAM),
        ("Strands #1024\n🔵🟡🔵🔵\n🟡🔵", Rule.ONE_SPANGRAM),
        ("Strands #1024\n🔵🟡🔵🔵\n🔵💡", Rule.ONE_SPANGRAM),
        ("Daily Quordle 1793\n4️⃣🔟\n6️⃣8️⃣", Rule.ONE_BOARD_A_GUESS),
        ("Daily Quordle 1793\n4️⃣🟥\n4️⃣8️⃣", Rule.ONE_BOARD_A_GUESS),
        ("Daily Octordle #1793\n4️⃣🔟\n🕐6️⃣\n7️⃣5️⃣\n9️⃣🕐", Rule.ONE_BOARD_A_GUESS),
    ],
)
def test_an_impossible_result_names_the_rule(text, rule):
    assert read_share(text, TODAY).reason is rule


@pytest.mark.parametrize(
    ("first", "second", "hard"),
    [
        ("🟩🟨⬛⬛⬛", "🟩⬛⬛🟩⬛", True),
        ("🟩⬛⬛⬛⬛", "🟨🟩⬛⬛⬛", False),
        ("🟨🟨⬛⬛⬛", "⬛⬛🟩⬛⬛", False),
    ],
)
def test_a_star_counts_only_on_a_grid_that_hard_mode_allows(first, second, hard):
    share = read_share(f"Wordle 2,011 3/6*\n{first}\n{second}\n🟩🟩🟩🟩🟩", TODAY)
    assert (share.guesses, share.hard) == (3, hard)


@pytest.mark.parametrize(
    "text",
    [
        *(example["text"] for example in EXAMPLES if not example["game"]),
        "Tango #812 | 0:45 and flawless\nFirst 5 placements:\n🟨🟨2️⃣🟨🟨🟨\nlnkd.in/tango.",
        "Queens #972 | 1:23\nlnkd.in/queens.",
        "Zip #653 | 0:12 🏁\nWith 2 backtracks 🛑",
        "Pips #9 Easy 🟢\n0:31",
        "#Tradle #1071 1/6\n🟩🟩🟩🟩🟩\nhttps://oec.world/en/games/tradle",
        "Framed #912\n🎥 🟥 🟩 ⬛ ⬛ ⬛ ⬛\n\nhttps://framed.wtf",
        "nerdlegame 1803 2/6\n\n🟪⬛🟩🟪⬛🟪⬛🟩\n🟩🟩🟩🟩🟩🟩🟩🟩",
        "#waffle1802 4/5\n\n🟩🟩🟩🟩🟩\n🟩⭐🟩⭐🟩\n🟩🟩🟩🟩🟩\n\n🔥 streak: 3",
        "🌎 Dec 21, 2026 🌍\n🔥 1 | Avg. Guesses: 5\n🟥🟧🟩 = 3\n\nhttps://globle-game.com",
        "I played contexto.me #1555 and got it in 45 guesses.\n\n🟩🟩 12\n🟨 8\n🟥🟥🟥 25",
        "Daily Dordle 1800 4&6/7\n⬜🟨⬜⬜⬜ ⬜⬜⬜🟩⬜\n🟩🟩🟩🟩🟩 ⬜⬜🟨🟩⬜",
        f"Connections: Sports Edition\nPuzzle #400\n{PERFECT}",
        "I solved the 12/21/2026 New York Times Midi Crossword in 2:13!",
        "Puzzle #1290\nGame 7\nBracket City\nTotal score: 98%",
        "Flagle 45 3/6\n🟥🟥🟩\n🟩🟩🟩",
        "Minute Cryptic - 29 December, 2026\n🟣🟣🟣🟣",
    ],
)
def test_other_games_are_known_by_their_shape(text):
    assert "don't keep that game" in describe(unkept_share(text, ENGLISH))


def test_half_of_a_result_is_not_called_another_game():
    half = "Connections\nPuzzle #1290\n🟨🟨🟨🟨\n🟩🟩🟩🟩"
    assert "isn't a whole result" in describe(unkept_share(half, ENGLISH))


@pytest.mark.parametrize(
    "heading", ["", "Puzzle #1290 2/6\n", "21.12.2026 😅\n", "Lingo 1803 2/6\n"]
)
def test_rows_are_no_other_game_under_any_heading(heading):
    texts = [each["text"] for each in examples("rows") if "entities" not in each]
    texts += ["learn .g.y", "learn merit\n⬛🟩⬛🟨⬛\n🟩🟩🟩🟩🟩", "crane .g... y....", ".g.y. 😀"]
    assert [text for text in texts if unkept_share(heading + text, ENGLISH)] == []


@pytest.mark.parametrize(
    "text",
    [
        "see you on 29.12.2026 at 10:30",
        "ticket #123",
        "I got 250 points 😀",
        "thanks 😀",
        "Wordle 2/6\n⬛🟩⬛🟨⬛\n🟩🟩🟩🟩🟩",
    ],
)
def test_talk_is_no_other_game(text):
    assert not unkept_share(text, ENGLISH)


def test_a_future_puzzle_names_its_game():
    problem = read_share(f"Connections\nPuzzle #1299\n{PERFECT}", TODAY)
    assert describe(problem.reason) == "Connections 1,299 is in the future: today's is 1,290."


def test_only_the_games_asked_for_are_read():
    text = f"Connections\nPuzzle #1299\n{PERFECT}\nWordle 2,011 1/6\n🟩🟩🟩🟩🟩"
    assert [share.game for share in read_shares(text, TODAY, [WORDLE])] == [WORDLE]
    assert len(list(read_shares(text, TODAY, [CONNECTIONS]))) == 1
