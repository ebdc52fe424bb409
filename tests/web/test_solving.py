"""The board through the API, beside the same person's chat."""

import asyncio
from datetime import timedelta

import pytest

from bot.games.daily_game import WORDLE
from bot.services.history.importer import import_listing
from bot.services.history.listing import Listing
from bot.store.boards import Board
from bot.store.db.work import Work
from solver import score
from tests.conversations.harness import share

USUAL = {"language": "en", "length": 5, "count": 1, "hard": False, "answers": "daily"}
WON = ("learn .y...", "moist .y.yy", "stoke ggggg")


def rows(shown):
    return [" ".join([t["guess"], *filter(None, t["hints"])]) for t in shown["turns"]]


async def is_helped(world, board):
    return (await Work(world.database).get(Board, int(board["id"]))).helped_at is not None


async def test_a_board_goes_from_chat_to_the_page_and_back(ann):
    first = await ann.chat.says(WON[0])
    board = await ann.board()
    assert (rows(board), board["advice"]["guess"]) == ([WON[0]], first.suggestion)
    board = (await ann.saves(*WON[:2]))["board"]
    assert (await ann.chat.says("/next")).suggestion == board["advice"]["guess"]
    assert (await ann.chat.edits(first, "cared ...y.")).rows == ["cared ...y.", WON[1]]
    await ann.chat.says(WON[2])
    assert (await ann.board())["status"] == "won"


async def test_an_earlier_row_changes_and_the_later_stay(ann):
    await ann.saves(*WON[:2])
    mended = await ann.saves("crane ....g", WON[1])
    assert rows(mended["board"]) == ["crane ....g", WON[1]]
    assert rows(await ann.asks("/undo")) == ["crane ....g"]


async def test_of_one_row_sent_many_times_at_once_one_counts(ann):
    board = await ann.board()
    body = board | {"turns": [{"guess": "learn", "hints": [".y..."]}]}
    sent = (ann.client.put("/api/board", json=body, headers=ann.headers) for _ in range(6))
    assert sorted(each.status for each in await asyncio.gather(*sent)) == [200] + [409] * 5
    assert rows(await ann.board()) == [WON[0]]


async def test_nobody_reaches_anothers_board(ann, bob):
    board = (await ann.saves(*WON))["board"]
    await bob.asks("/undo", 409, board)
    await bob.sends("POST", "review", 409, kind="board", id=board["id"])
    assert (await bob.sends("GET", "boards"))["boards"] == []


async def test_a_contradiction_names_its_tiles_and_changes_nothing(ann):
    mistake = (await ann.saves("learn .g...", "beast .....", status=422))["mistake"]
    assert {(each["row"], each["place"]) for each in mistake["tiles"]} == {(0, 1), (1, 1)}
    assert rows(await ann.board()) == []
    for offer in mistake["offers"][:1]:
        assert (await ann.saves(*rows(offer)))["board"]["advice"]["guess"]
    assert rows(await ann.board())


async def test_a_word_coloured_two_ways_names_the_tiles_that_differ(ann):
    mistake = (await ann.saves("learn .y...", "learn .y..g", status=422))["mistake"]
    assert [(each["row"], each["place"]) for each in mistake["tiles"]] == [(0, 4), (1, 4)]


async def test_an_unknown_word_is_questioned_and_may_be_insisted_on(ann):
    mistake = (await ann.saves("laern .y...", status=422))["mistake"]
    assert "learn" in [offer["guess"] for offer in mistake["offers"]]
    assert mistake["may_be_overruled"]
    assert rows((await ann.saves("laern .y...", trusted=True))["board"]) == ["laern .y..."]


@pytest.mark.parametrize(
    ("sent", "status"),
    [
        (["книга ....."], 400),
        (["ab .."], 400),
        (["learn"], 400),
        (["learn ...."], 422),
        (["learn ggggg", "moist ....."], 422),
        (["learn .....", "stream ......"], 422),
        (["learn ..... .....", "moist ....."], 422),
        (["learn ....."] * 7, 422),
    ],
)
async def test_rows_of_the_wrong_shape_are_refused_in_words_fit_for_the_page(ann, sent, status):
    cause = (await ann.saves(*sent, status=status))["error"]
    assert cause
    assert not set(cause) & set("/<")


async def test_with_nudges_only_no_advice_comes_until_it_is_asked_for(world, ann):
    await ann.sends("PATCH", "person", nudges_only=True)
    board = (await ann.saves(WON[0]))["board"]
    assert (board["advice"], (await ann.board())["advice"]) == (None, None)
    assert not await is_helped(world, board)
    assert (await ann.asks("/word"))["advice"]["guess"]
    assert await is_helped(world, board)
    assert (await ann.saves(*WON[:2]))["board"]["advice"] is None


@pytest.mark.parametrize("topic", ["/words", "/alternatives", "/clues"])
async def test_each_kind_of_help_earns_the_mark(world, ann, topic):
    await ann.sends("PATCH", "person", nudges_only=True)
    board = (await ann.saves(*WON[:2]))["board"]
    await ann.asks(topic, seen=0)
    assert await is_helped(world, board)


async def test_what_lies_behind_the_advice(ann):
    guess = (await ann.saves(*WON[:2]))["board"]["advice"]["guess"]
    [left] = await ann.asks("/words")
    assert "stoke" in [each["word"] for each in left["likeliest"]]
    assert (await ann.asks("/alternatives"))[0]["guess"] == guess
    assert sum(each["chance"] for each in (await ann.asks("/why"))["finishes"]) == pytest.approx(1)
    assert (await ann.asks("/refusal"))["advice"]["guess"] != guess


async def test_true_clues_never_hold_the_word_and_a_repeat_tells_no_more(world, ann):
    days = {world.now.date() + timedelta(days): "stoke" for days in (-1, 0, 1)}
    await import_listing(world.database, Listing(days, {}))
    assert (await ann.board())["has_clues"]
    first = await ann.asks("/clues", seen=0)
    assert await ann.asks("/clues", seen=0) == first
    second = await ann.asks("/clues", seen=first["seen"])
    assert (first["seen"], second["seen"], second["has_answer"]) == (1, 2, True)
    assert "stoke" not in str([second, await ann.board()]).lower()
    assert await ann.asks("/answer") == {"word": "stoke"}

    await ann.saves("learn .g.y.")
    assert (await ann.asks("/clues", seen=2))["is_misfit"]
    assert not (await ann.asks("/elsewhere"))["is_nyt"]
    await ann.asks("/answer", 409)


@pytest.mark.parametrize("shape", [{"length": 6}, {"language": "ru"}, {"count": 8}, {"hard": True}])
async def test_a_new_board_is_as_asked(ann, shape):
    await ann.sends("POST", "board", **USUAL | shape)
    board = await ann.board()
    assert shape.items() <= board.items()
    assert len(board["advice"]["guess"]) == board["length"]
    await ann.sends("POST", "board", 409, **USUAL | {"length": 40})


async def test_several_boards_are_solved_and_reviewed(ann):
    await ann.sends("POST", "board", **USUAL | {"count": 2})
    board = (await ann.saves(f"stoke ggggg {score('stoke', 'plumb')}"))["board"]
    assert [each["left"] > 0 for each in board["advice"]["boards"]] == [False, True]
    assert [each["board"] for each in (await ann.asks("/why"))["effects"]] == [1]
    board = (await ann.saves(*rows(board), "plumb ggggg"))["board"]
    assert board["turns"][1]["hints"] == [None, "ggggg"]
    review = await ann.sends("POST", "review", kind="board", id=board["id"])
    assert (review["result"], len(review["turns"])) == ("Solved in 2", 2)
    assert [each["luck"] > 80 for each in review["turns"]] == [False, True]


def on_boards(answers, *guesses):
    return [
        " ".join([guess, *(score(guess, word) for word in answers if word not in guesses[:at])])
        for at, guess in enumerate(guesses)
    ]


async def test_alternatives_on_several_boards_count_the_guesses_for_all(ann):
    await ann.sends("POST", "board", **USUAL | {"count": 3})
    board = (await ann.saves(*on_boards(("stoke", "plumb", "candy"), "crane")))["board"]
    ranked = await ann.asks("/alternatives")
    assert (ranked[0]["guess"], len(ranked)) == (board["advice"]["guess"], 5)
    assert all(3 < each["expected"] < 7 for each in ranked)


async def test_a_lost_game_on_several_boards_gets_skill_and_luck(ann):
    await ann.sends("POST", "board", **USUAL | {"count": 2})
    guesses = ("crane", "fuzzy", "moist", "plumb", "vivid", "zzzzz", "nanny")
    board = (await ann.saves(*on_boards(("stoke", "plumb"), *guesses), trusted=True))["board"]
    review = await ann.sends("POST", "review", kind="board", id=board["id"])
    crane, fuzzy, _moist, _plumb, vivid, unlisted, wasted = review["turns"]
    assert crane["skill"] > 80 > fuzzy["skill"]
    assert "saves 0." in fuzzy["verdict"]
    assert (wasted["skill"], wasted["luck"], unlisted["skill"]) == (0, 50, None)
    assert review["result"] == "Not solved"
    assert vivid["luck"] < 50
    assert 0 < review["skill"] < crane["skill"]


async def test_a_review_agrees_with_chat_and_reaches_the_stats(ann):
    await ann.saves(WON[0])
    board = (await ann.saves(*WON))["board"]
    review = await ann.sends("POST", "review", kind="board", id=board["id"])
    assert f"Skill {review['skill']} · luck {review['luck']}" in await ann.chat.says("/review")
    assert review["solver"][-1]["guess"] == "stoke"
    stats = await ann.sends("GET", "stats")
    assert stats["skills"] == [review["skill"]]
    assert stats["records"][0]["distribution"] == [0, 0, 1, 0, 0, 0]
    assert [*map(rows, (await ann.sends("GET", "boards"))["boards"])] == [[*WON]]


async def test_pasted_rows_go_on_from_the_boards_and_wait_to_be_confirmed(ann):
    await ann.saves(WON[0])
    reading = await ann.sends("POST", "board/text", text="MOIST ⬛🟨⬛🟨🟨")
    assert (rows(reading), rows(await ann.board())) == ([*WON[:2]], [WON[0]])
    await ann.saves(*rows(reading), source=reading["source"])
    assert rows(await ann.board()) == [*WON[:2]]


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("?", "no rows"),
        ("Wordle (de) #12 2/6\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩", "no rows"),
        ("⬛🟨⬛⬛⬛\n" * 30, "too long"),
    ],
)
async def test_a_paste_that_is_no_game_is_refused(ann, pasted, cause):
    await ann.sends("POST", "board", **USUAL | {"count": 4})
    assert cause in (await ann.sends("POST", "board/text", 422, text=pasted))["error"]


async def test_rows_pasted_in_another_alphabet_start_a_board_in_its_language(ann):
    reading = await ann.sends("POST", "board/text", text="книга .ж...")
    board = (await ann.saves(*rows(reading), source=reading["source"]))["board"]
    assert (board["language"], rows(board)) == ("ru", ["книга .y..."])


@pytest.mark.parametrize(("words", "example"), [("en", "learn .v.a."), ("es", "feliz .v.a.")])
async def test_the_example_of_a_row_is_in_their_words_and_colours_and_works(ann, words, example):
    await ann.sends("PATCH", "person", ui_language="es", language=words)
    assert example in (await ann.sends("POST", "board/text", 422, text="?"))["error"]
    assert rows(await ann.sends("POST", "board/text", text=example)) == [f"{example[:5]} .g.y."]


async def test_a_share_needs_its_words_and_a_slip_in_them_loses_no_board(world, ann):
    hints = [row.split()[1] for row in WON]
    await ann.saves("crane .....")
    pasted = share(world.puzzle - 1, 3, hints=hints)
    reading = await ann.sends("POST", "board/text", text=pasted)
    assert rows(reading) == [f" {hint}" for hint in hints]
    await ann.saves("leanr .y...", *WON[1:], source=reading["source"], status=422)
    assert rows(await ann.board()) == ["crane ....."]
    await ann.saves("leanr .y...", *WON[1:], source=reading["source"], trusted=True)
    newest = (await ann.sends("GET", "boards"))["boards"][0]
    assert (newest["status"], newest["day"]) == ("won", str(WORDLE.day_of(world.puzzle - 1)))


async def test_yesterdays_board_can_be_carried_on(world, ann):
    await ann.chat.says(WON[0])
    world.wait(days=1)
    assert (await ann.board())["may_resume"]
    assert rows(await ann.asks("/resume")) == [WON[0]]


async def test_settings_are_chats_too(ann):
    changes = {"hard": True, "zone": "Asia/Calcutta", "opener": "crane"}
    assert changes.items() <= (await ann.sends("PATCH", "person", **changes)).items()
    assert (await ann.chat.says("/next")).suggestion == "crane"
    await ann.sends("PATCH", "person", 422, hard=False, zone="Narnia")
    assert (await ann.sends("PATCH", "person", ui_language="de"))["hard"]
    assert "Wort" in (await ann.sends("PATCH", "person", 422, opener="xxxxx"))["error"]
