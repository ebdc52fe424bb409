import asyncio
import re

import pytest

import words
from bot.messages.events import Attachment
from solver import Position, Row, Rules, answer_set, score

LEARN, METES = "learn .g.y.", "metes .g..."


async def test_a_row_gets_the_board_a_guess_and_the_likeliest_words(ann, solver):
    answer = await ann.says(LEARN)
    position = Position(answer_set(), Rules(familiar=True), (Row("learn", ".g.y."),))
    advice = answer.shown[0]

    assert "⬛🟩⬛🟨⬛ LEARN" in advice.text
    assert answer.suggestion == solver.advise(position).guess
    assert f"{len(position.likely)} likely words left" in advice.text
    likeliest = position.chances[0][0].upper()
    assert re.search(f"<tg-spoiler>{likeliest}", advice.screen.text)
    assert len(advice.buttons) == 4


async def test_a_word_that_cannot_win_is_marked_and_one_that_can_is_beside_it(ann):
    answer = await ann.says("still ..ggg\ncrwth .g...")
    assert re.search(r"Try \w{5} \(tests letters; to go for the win, [DFGK]RILL\)", answer.text)
    assert "Solved in 3" in await ann.presses("That was it")


@pytest.mark.parametrize("secret_word", ["merit", "jazzy", "watch"])
async def test_hints_alone_play_a_whole_game(ann, secret_word):
    answer = await ann.says("/next")
    while answer.suggestion:
        answer = await ann.says(score(answer.suggestion, secret_word))
    assert answer.rows[-1] == f"{secret_word} ggggg"
    assert "Solved in" in answer


async def test_a_row_typed_like_a_command_is_a_row(ann):
    assert (await ann.says(f"/{LEARN}")).rows == [LEARN]


async def test_a_hint_alone_needs_a_suggestion(ann):
    assert "haven't suggested a word" in await ann.says(".g.y.")


async def test_resending_earlier_rows_does_not_double_them(ann):
    await ann.says(LEARN)
    assert (await ann.says(f"{LEARN}\n{METES}")).rows == [LEARN, METES]
    assert (await ann.says(METES)).rows == [LEARN, METES]


async def test_resending_a_finished_board_does_not_count_it_twice(ann):
    for _ in range(2):
        assert "Solved in 2" in await ann.says(f"{LEARN}\nmerit ggggg")
    assert "1–1 of 1" in await ann.says("/history")


async def test_an_edit_corrects_its_own_row_in_place(ann):
    first = await ann.says("learn .g...")
    await ann.says(METES)
    assert (await ann.edits(first, LEARN)).rows == [LEARN, METES]


async def test_an_edit_corrects_a_row_that_the_message_only_repeated(ann):
    await ann.says("learn .g...")
    second = await ann.says(f"learn .g...\n{METES}")
    assert (await ann.edits(second, f"{LEARN}\n{METES}")).rows == [LEARN, METES]


async def test_an_edit_corrects_the_word_of_a_repeated_row(ann):
    await ann.says("slate y....")
    second = await ann.says("slate y....\nmusic .yyy.")
    answer = await ann.edits(second, "stale y....\nmusic .yyy.")
    assert answer.rows == ["stale y....", "music .yyy."]


async def test_an_edit_can_add_and_remove_rows_but_not_another_messages(ann):
    await ann.says(LEARN)
    second = await ann.says(f"{LEARN}\n{METES}")
    await ann.says("fuzzy ....g")
    added = await ann.edits(second, f"{LEARN}\n{METES}\nvivid .....")
    assert added.rows == [LEARN, METES, "vivid .....", "fuzzy ....g"]
    assert (await ann.edits(second, METES)).rows == [LEARN, METES, "fuzzy ....g"]


async def test_typing_the_winning_row_after_its_button_is_the_same_win(ann):
    await ann.says(LEARN)
    won = await ann.presses("That was it")
    assert (await ann.says(won.rows[-1])).rows == won.rows
    assert (await ann.says(LEARN)).suggestion


async def test_an_edited_hint_keeps_its_word(ann):
    opener = (await ann.says("/next")).suggestion
    hint = await ann.says("..y..")
    assert (await ann.edits(hint, ".y...")).rows == [f"{opener} .y..."]


async def test_mending_a_refused_message_adds_its_row(ann):
    typo = await ann.says("learn .g.y")
    assert (await ann.edits(typo, LEARN)).rows == [LEARN]


async def test_an_edit_to_an_earlier_board_changes_nothing(ann):
    first = await ann.says(LEARN)
    await ann.says("/new")
    await ann.says("crane ....g")
    assert "earlier board" in await ann.edits(first, "learn .g...")
    assert (await ann.says("/next")).rows == ["crane ....g"]


async def test_editing_a_command_does_not_run_it_again(ann):
    await ann.says(f"{LEARN}\n{METES}")
    undo = await ann.says("/undo")
    assert not await ann.edits(undo, "/undo ")


async def test_undo_takes_back_a_row_and_reopens_a_finished_board(ann):
    await ann.says(LEARN)
    await ann.presses("That was it")
    assert (await ann.presses("Undo")).rows == [LEARN]
    assert (await ann.says("/undo")).rows == []
    assert "nothing to undo" in await ann.says("/undo")


async def test_a_sixth_row_loses_the_board(ann):
    rows = [f"{letter}atch .gggg" for letter in "bchlmp"]
    answer = await ann.says("\n".join(rows))
    assert "Out of guesses" in answer
    assert "WATCH" in answer
    assert answer.suggestion is None
    assert (await ann.says(LEARN)).rows == [LEARN]


async def test_history_tells_won_from_unfinished_and_is_paged(ann):
    assert "No boards yet" in await ann.says("/history")
    await ann.says(f"{LEARN}\nmerit ggggg")
    for word in ("crane", "slate", "audio", "house"):
        await ann.says("/new")
        await ann.says(f"{word} .....")
    newest = await ann.says("/history")
    assert newest.rows[0] == "house ....."
    assert newest.text.count("unfinished") == 4
    assert "solved in 2" in await ann.presses("Next")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("metes .g..", "4 tiles"),
        ("mete .g...", "4 letters"),
        ("metes .g.z.", "colour"),
        ("qqqqq .g...", "word list"),
        ("metes .....", "place 2"),
        ("planet ......", "this board's words have 5"),
        ("merit ggggg metes gg.y.", "no row can follow"),
        ("fuzzy ..... pzazz ..... quick ..... jumpy ..... vivid ..... widow .....", "7 rows"),
        ("..... .....", "its word"),
        ("/frobnicate", "don't know that command"),
        ("<b>this & that", "didn't catch that"),
    ],
)
async def test_bad_input_names_its_cause_and_leaves_the_board(ann, typed, cause):
    await ann.says(LEARN)
    assert cause in await ann.says(typed)
    assert (await ann.says("/next")).rows == [LEARN]


async def test_a_doubled_letter_is_explained(ann):
    assert "The answer has E exactly once" in await ann.says("geese ...gg")


async def test_a_sticker_is_named(ann):
    assert "a sticker" in await ann.says(attachment=Attachment("sticker"))


async def test_rows_of_other_lengths_work(ann):
    answer = await ann.says(f"planet {score('planet', 'garden')}")
    assert len(answer.suggestion) == 6


async def test_a_slur_is_masked_when_nothing_else_fits(ann):
    slur = next(word for word in sorted(words.slurs()) if word in answer_set())
    answer = await ann.says(f"{slur} ggggg")
    assert words.mask(slur).upper() in answer
    assert slur.upper() not in answer


async def test_two_chats_racing_for_one_board_lose_no_row(ann, group):
    await ann.says(LEARN)
    await asyncio.gather(ann.says(METES), ann.within(group).says("/hint pudgy ....g"))
    assert sorted((await ann.says("/next")).rows) == [LEARN, METES, "pudgy ....g"]


async def test_a_board_survives_a_restart(world, ann):
    await ann.says(LEARN)
    world.restart()
    assert (await ann.says(METES)).rows == [LEARN, METES]


async def test_an_edit_that_changes_no_row_draws_no_reply(ann):
    first = await ann.says(LEARN)
    assert not await ann.edits(first, LEARN)
    await ann.says("/new")
    assert not await ann.edits(first, LEARN)


async def test_rows_may_follow_next_and_new(ann):
    await ann.says(LEARN)
    assert (await ann.says(f"/next {METES}")).rows == [LEARN, METES]
    mistyped = await ann.says("/new crane ...g")
    assert "4 tiles" in mistyped
    assert (await ann.edits(mistyped, "/new slate .....")).rows == ["slate ....."]
    fresh = await ann.says("/new crane ....g")
    assert fresh.rows == ["crane ....g"]
    assert (await ann.edits(fresh, "/new crane ....y")).rows == ["crane ....y"]
    assert "1–3 of 3" in await ann.says("/history")


async def test_an_opener_says_how_to_enter_other_words(ann):
    assert "Played other words? Send each with its colours" in await ann.says("/start do-next")
