import json
from datetime import date
from pathlib import Path

import pytest

from bot.chat.widgets.problems import describe
from bot.games.daily_game import CONNECTIONS, GAMES, WORDLE
from bot.reading.share import read_share, read_shares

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
        (f"Connections \nPuzzle #1290 phew\n\n{PERFECT}\n🟩🟩🟩🟩", ("connections", 0)),
        ("Strands #1024\n“Fireworks”\n🎆🎆💡🎆\n🇺🇸🎆🎆", ("strands", 1)),
        ("Strands #1024\n🔵🔵🔵🔵\n🟡🔵\n\n💡 who needs them", ("strands", 0)),
        ('Strands #1024 "It’s 4 you" 💡🔵🔵🔵 🟡🔵', ("strands", 1)),
        ("I solved the 2/29/2024 New York Times Mini Crossword in 1:02:03!", ("mini", 3723)),
        ("https://www.nytimes.com/badges/games/mini.html?d=2026-12-21&t=72&c=e4", ("mini", 72)),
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


def test_a_future_puzzle_names_its_game():
    problem = read_share(f"Connections\nPuzzle #1299\n{PERFECT}", TODAY)
    assert describe(problem.reason) == "Connections 1,299 is in the future: today's is 1,290."


def test_only_the_games_asked_for_are_read():
    text = f"Connections\nPuzzle #1299\n{PERFECT}\nWordle 2,011 1/6\n🟩🟩🟩🟩🟩"
    assert [share.game for share in read_shares(text, TODAY, [WORDLE])] == [WORDLE]
    assert len(list(read_shares(text, TODAY, [CONNECTIONS]))) == 1
