"""Help with a Dordle, Quordle or Octordle that is played elsewhere."""

import json
import re
from dataclasses import replace
from unittest.mock import AsyncMock

import pytest

from benchmarks.boards import saved
from benchmarks.drawn_games import Game, draw_game
from bot.messages.events import Entity
from bot.messages.replies import Delete
from bot.reading.screenshot import Screenshot
from bot.services.workers import Workers
from solver import score
from tests.conversations.harness import STALE_BUTTON, share

ANSWERS = ("adept", "plead", "comet", "decal")
EIGHT = ("perky", "grass", "ladle", "stand", "opera", "stale", "chafe", "email")


def hints(guess, answers=ANSWERS):
    return " ".join(score(guess, answer) for answer in answers)


def row(guess, answers=ANSWERS):
    return f"{guess} {hints(guess, answers)}"


def boards_in(answer):
    return [int(number) for number in re.findall(r"(?m)^Board (\d):", answer.text)]


def guesses_in(answer):
    return re.search(r"📝.*\n(.*)", answer.text)[1].lower().split()


@pytest.fixture
def sees(monkeypatch, ann):
    """Sends a picture that reads as these boards."""

    async def send(guesses, answers, *, sure=True, partial=False, sender=ann):
        reading = Screenshot(Game(guesses, answers).boards, sure, partial)
        monkeypatch.setattr(Workers, "read_screenshot", AsyncMock(return_value=reading))
        return await sender.sends_picture(b"", "" if sender is ann else "/hint")

    return send


async def test_following_the_advice_with_hints_alone_wins_a_quordle(ann):
    answer, left = await ann.says(row("crane")), list(ANSWERS)
    assert answer.text.startswith("Try ")
    assert boards_in(answer) == [1, 2, 3, 4]
    turn = 1
    while left and turn < 9:
        guess, turn = answer.suggestion, turn + 1
        answer = await ann.says(hints(guess, left))
        left = [word for word in left if word != guess]
        assert boards_in(answer) == [ANSWERS.index(word) + 1 for word in left]
    assert f"Solved in {turn}." in answer
    assert f"Assisted, 4 boards: 1 game, 1 won, in {turn}.00" in (stats := await ann.says("/stats"))
    assert "boards I advised on: none yet" in stats
    assert f"4 boards · solved in {turn}" in await ann.says("/history")
    assert "one board only" in await ann.says("/review")


async def test_a_sure_answer_is_named_and_suggested(ann):
    answer = await ann.says("\n".join(map(row, ["beers", "place", "chief"])))
    assert "Board 4: 🟨⬛⬛🟨⬛ it is DECAL" in answer
    assert answer.suggestion == "decal"


@pytest.mark.parametrize(
    "typed",
    [
        "CRANE: .g... / y....",
        "crane ⬛🟩⬛⬛⬛ 🟨⬛⬛⬛⬛",
        "crane\n⬛🟩⬛⬛⬛\n🟨⬛⬛⬛⬛",
        "I played crane and got bgbbb and ybbbb",
        "crane got .g..., y....",
        "/new crane .g... y....",
        "/crane .g... y....",
    ],
)
async def test_a_row_reads_the_same_however_it_is_typed(ann, bob, typed):
    assert (await ann.says(typed)).text == (await bob.says("crane .g... y....")).text


async def test_underscores_that_became_italics_are_still_tiles(ann, bob):
    answer = await ann.says("crane gy_ yg_", entities=(Entity("italic", 7, 11),))
    assert answer.text == (await bob.says("crane g__y_ y__g_")).text
    assert boards_in(answer) == [1, 2]


@pytest.mark.parametrize(
    "typed",
    [
        "learn .g.y. beret ggggg",
        "learn beret\n⬛🟩⬛🟨⬛\n🟩🟩🟩🟩🟩",
        "/new learn .g.y. beret ggggg",
    ],
)
async def test_a_whole_single_board_keeps_its_meaning_even_during_a_set(ann, typed):
    await ann.says(row("crane"))
    assert (await ann.says(typed)).rows[:2] == ["learn .g.y.", "beret ggggg"]


async def test_a_grid_under_a_word_starts_no_set(ann):
    assert "📝" not in await ann.says("beret\n⬛🟩⬛🟨⬛\n🟩🟩🟩🟩🟩")


async def test_a_guess_left_out_by_mistake_can_be_put_in(ann, bob):
    slip = await ann.says("learn .g.y. .g...")
    assert (await ann.edits(slip, "learn .g.y. metes .g...")).rows == ["learn .g.y.", "metes .g..."]
    assert "several boards" not in str((await ann.says("/history")).labels)
    await bob.says("learn .g.y. .g...")
    assert (await bob.says("learn .g.y.")).rows == ["learn .g.y."]


async def test_a_set_carries_on_after_a_single_board(world, ann):
    await ann.says(row("crane"))
    await ann.says("learn .g.y. durst ..y..")
    await ann.says(share(world.puzzle, 3))
    assert guesses_in(await ann.says(row("split"))) == ["crane", "split"]


async def test_wrong_hints_name_their_boards_and_change_nothing(ann):
    await ann.says(row("plead"))
    assert "SPLIT needs 3 hints, for boards 1, 3 and 4, but has 1" in await ann.says("split .y...")
    assert "but has 2" in await ann.says(".y... .y...")
    assert "Board 3: SPLIT has 5 letters, but the hint has 4" in await ann.says(
        "split .y..g ...g ..y.."
    )
    assert guesses_in(await ann.says("/next")) == ["plead"]


async def test_a_solved_board_may_be_given_its_greens_again(ann):
    await ann.says(row("plead"))
    typed = "split .y..g ggggg ....g ..y.."
    assert boards_in(await ann.says(typed)) == [1, 3, 4]
    assert guesses_in(await ann.says(typed)) == ["plead", "split"]


async def test_too_many_boards_are_refused(ann):
    assert "from 2 to 8, but has 9" in await ann.says("crane" + " .g..." * 9)


async def test_a_contradiction_names_its_board_and_offers_corrections(ann):
    await ann.says("crane ..... ggg..")
    answer = await ann.says("crash ..... .gg..")
    assert "Board 2:" in answer
    assert "as it was" in answer
    assert guesses_in(await ann.presses("🟩🟩🟩⬛⬛ CRASH")) == ["crane", "crash"]
    assert STALE_BUTTON in await ann.presses("🟩🟩🟩⬛⬛ CRASH", on=answer)


async def test_rows_that_fit_only_by_themselves_can_start_over(ann):
    await ann.says("crane ..... ggg..")
    await ann.says("beach .gg.. .....")
    assert guesses_in(await ann.presses("Start over from BEACH")) == ["beach"]


async def test_a_misspelt_guess_is_corrected_or_used_anyway(ann, bob):
    assert "LAERN is not in my word list" in await ann.says("laern .g.y. .....")
    assert guesses_in(await ann.presses("LEARN")) == ["learn"]
    await bob.says("laern .g.y. .....")
    assert guesses_in(await bob.presses("Use it anyway")) == ["laern"]


async def test_a_guess_sent_again_corrects_its_colours(ann, bob):
    await ann.says("crane ..... .....")
    assert "sent CRANE before" in await ann.says(row("crane"))
    answer = await ann.presses("Use the new colours")
    assert answer.shown[-1].text == (await bob.says(row("crane"))).text


async def test_an_edit_corrects_its_row(ann, bob):
    first = await ann.says("crane ..... .....")
    second = await ann.says("..... .....")
    await ann.edits(first, "audio ..... .....")
    edited = await ann.edits(second, "..... ....y")
    assert edited.text == (await bob.says(f"audio ..... ..... {first.suggestion} ..... ....y")).text
    await ann.says("/new")
    assert "earlier board" in await ann.edits(first, "crane ..... .....")


async def test_undo_takes_back_a_row_and_reopens_a_win(ann):
    await ann.says("crane ggggg ..... moist ggggg")
    assert "Solved in 2" in await ann.says("moist ggggg")
    undone = await ann.says("/undo")
    assert boards_in(undone) == [2]
    assert "screenshot" in await ann.presses("Undo")
    assert STALE_BUTTON in await ann.presses("Undo", on=undone)
    assert "nothing to undo" in await ann.says("/undo")


async def test_the_last_board_ends_with_a_button_or_a_remark(ann, bob):
    for person in (ann, bob):
        await person.says(f"{row('crane', ['crane', 'joist'])} {row('joust', ['joist'])}")
    assert "Solved in 3" in await ann.presses("That was it")
    assert "Solved in 3" in await bob.says("it was joist")


async def test_taps_go_a_board_at_a_time(ann, bob):
    await ann.says("crane ..... g....")
    grid = await ann.says("climb")
    assert "Board 2: 🟩⬛⬛⬛⬛ CLIMB" in grid
    assert "Done" not in grid.labels
    await ann.sends_data(grid.shown[0].screen.keyboard[-3][2].data, grid.shown[0].id)
    grid = await ann.presses("Board 2 ›")
    await ann.sends_data(grid.shown[0].screen.keyboard[-4][1].data, grid.shown[0].id)
    done = await ann.presses("Done")
    assert done.shown[-1].text == (await bob.says("crane ..... g.... climb ..y.. gg...")).text


async def test_a_game_may_go_past_its_limit(ann):
    two = ("adept", "comet")
    misses = ["fuzzy", "vivid", "jiffy", "igloo", "kayak", "widow", "humph"]
    lost = await ann.says("\n".join(row(word, two) for word in misses))
    assert "Out of guesses" in lost
    assert boards_in(await ann.says(row("adept", two))) == [2]
    assert "Solved in 9" in await ann.says("comet ggggg")


async def test_new_leaves_the_set_or_starts_another(ann):
    await ann.says(row("crane"))
    opener = (await ann.says("/new x2")).suggestion
    assert guesses_in(await ann.says("..... .y...")) == [opener]
    await ann.says("/new")
    assert (await ann.says("learn .g.y.")).rows == ["learn .g.y."]


async def test_a_new_day_starts_afresh_and_offers_the_old_set(world, ann):
    await ann.says(row("plead"))
    world.wait(hours=7)
    assert "new day" in await ann.says(row("split", ("adept", "comet", "decal")))
    assert boards_in(await ann.presses("Carry on")) == [1, 3, 4]


async def test_nudges_only_shows_no_word_until_it_is_asked_for(ann):
    await ann.says("/start")
    await ann.sends_data("nudges:on")
    answer = await ann.says("\n".join(map(row, ["beers", "place", "chief"])))
    assert answer.suggestion is None
    assert not any(word.upper() in answer for word in ANSWERS)
    assert "\nBoard 4: 👉" in await ann.says("/hint")
    assert (await ann.presses("Suggest a guess")).suggestion in ANSWERS


async def test_why_tells_what_a_guess_does_on_each_board(ann):
    best = (await ann.says(row("crane"))).suggestion
    answer = await ann.says("/why fuzzy")
    assert f"I would play {best.upper()}" in answer
    assert boards_in(answer) == [1, 2, 3, 4] * 2


async def test_a_refused_word_is_not_suggested_again(ann):
    first = await ann.says(row("crane"))
    await ann.presses("More")
    assert (await ann.presses("Not accepted")).suggestion not in (None, first.suggestion)


async def test_cyrillic_rows_start_a_russian_set(ann):
    answer = await ann.says("норка ..... .y...")
    assert "2 boards · Русский" in answer
    assert re.search("(?m)^Try [А-Я]{5}", answer.text)


@pytest.mark.parametrize("typed", ["/hint {}", "@wordler_bot {}", "/stats {}"])
async def test_a_group_sees_no_letters(ann, group, typed):
    await group.adds_bot(ann, as_admin=True)
    for rows in (row("plead"), "split .y...", "plank ..... ..... .....", "laern .g.y. ..... ....."):
        answer = await ann.within(group).says(typed.format(rows))
        assert answer.of(Delete)
        assert not any(rows[:5] in each.public.lower() for each in answer.shown)


async def test_rows_sent_in_a_group_are_advised_on_in_private(ann, group):
    answer = await ann.within(group).says(f"/hint {row('plead')}")
    assert boards_in(await ann.follows(answer.shown[0].buttons[0].url)) == [1, 3, 4]
    answer = await ann.within(group).says("/hint laern .g.y. ..... .....")
    assert "LAERN is not" in await ann.follows(answer.shown[0].buttons[0].url)


async def test_a_set_is_exported_and_forgotten(ann):
    await ann.says(row("crane"))

    async def exported():
        return json.loads((await ann.says("/export")).shown[0].screen.document.content)

    assert (await exported())["boards"][0]["entries"][0][:2] == ["crane", hints("crane").split()]
    await ann.says("/forget")
    await ann.presses("Yes")
    assert (await exported())["boards"] == []


async def test_a_screenshot_gets_the_advice_of_its_rows(ann, bob):
    game = Game(("crane", "plead"), ANSWERS)
    answer = await ann.sends_picture(saved(draw_game(game)))
    assert answer.text == (await bob.says(f"{row('crane')} {row('plead')}")).text
    later = await ann.sends_picture(
        saved(draw_game(replace(game, guesses=(*game.guesses, "comet"))))
    )
    assert boards_in(later) == [1, 4]
    assert (await ann.says("/history")).text.count("unfinished") == 1


async def test_a_second_screenshot_adds_to_the_first(ann, sees):
    guesses = ("reals", "tonic")
    first = await sees(guesses, EIGHT[:4], partial=True)
    assert "11 guesses left" in first
    assert "screenshot of the rest" in first
    second = await sees(guesses, EIGHT[2:], partial=True)
    assert boards_in(second) == list(range(1, 9))
    assert "screenshot of the rest" not in second


async def test_boards_that_are_solved_need_no_second_screenshot(ann, sees):
    await sees(EIGHT[:4], EIGHT)
    answer = await sees(EIGHT[:5], EIGHT[4:], partial=True)
    assert boards_in(answer) == [6, 7, 8]
    assert "screenshot of the rest" not in answer


async def test_a_part_of_a_game_is_not_won_until_it_is_known_to_be_all(ann, sees):
    assert "Solved" not in await sees(EIGHT[:2], EIGHT[:2], partial=True)
    assert "Solved in 2" in await ann.presses("There are no more")


async def test_a_doubtful_screenshot_asks_first(ann, sees):
    assert "Is this right?" in await sees(("crane",), ANSWERS, sure=False)
    assert row("crane") in await ann.presses("No")
    assert "No boards yet" in await ann.says("/history")
    await sees(("crane",), ANSWERS, sure=False, partial=True)
    assert "screenshot of the rest" in await ann.presses("Yes")


async def test_a_doubtful_screenshot_in_a_group_is_checked_in_private(ann, group, sees):
    answer = await sees(("crane",), ANSWERS, sure=False, sender=ann.within(group))
    assert not any("CRANE" in each.public for each in answer.shown)
    assert "CRANE" in await ann.follows(answer.shown[0].buttons[0].url)


SIX_MISSES = " ".join(
    row(word, ["adept"]) for word in ["fuzzy", "vivid", "jiffy", "igloo", "kayak", "widow"]
)


async def test_a_single_board_for_another_site_goes_past_six_rows(ann):
    await ann.says("fuzzy .....")
    await ann.presses("More")
    await ann.presses("Archive or another site")
    assert "send the next row" in await ann.says(SIX_MISSES)
    seventh = await ann.says(row("humph", ["adept"]))
    assert len(seventh.rows) == 7
    assert seventh.suggestion
    assert "Solved in 8" in await ann.says("adept ggggg")
    assert "ADEPT" in await ann.says("/review")
    assert "1 game, 0 won" in await ann.says("/stats")


async def test_the_nyts_board_ends_at_six_rows(ann):
    assert "send the next row" not in await ann.says(SIX_MISSES)
    assert len((await ann.says(row("humph", ["adept"]))).rows) == 1


async def test_each_board_counts_the_words_that_it_would_alone(ann, bob):
    await bob.says("crane y....")
    await bob.presses("More")
    alone = await bob.presses("Archive or another site")
    [count] = re.findall(r"of (\d+) that fit", alone.text)
    assert f"{count} words left" in await ann.says("crane .g... y....")
    assert f"of {count} words" in await ann.says("/why")
