from sqlalchemy import select

from bot.store.db.work import Work
from bot.store.drafts import Draft
from tests.conversations.harness import STALE_BUTTON


async def test_rows_that_conflict_name_their_tiles_and_change_nothing(ann):
    await ann.says("learn .g.y.")
    answer = await ann.says("metes .....")
    assert "In place 2, E is green in row 1 (LEARN), but E is grey in row 2 (METES)" in answer
    assert answer.suggestion is None
    assert (await ann.says("/next")).rows == ["learn .g.y."]


async def test_a_correction_mends_the_row_once(ann):
    await ann.says("learn .g.y.")
    mistake = await ann.says("metes .....")
    mended = await ann.presses("⬛🟩⬛⬛⬛ METES")
    assert mended.rows == ["learn .g.y.", "metes .g..."]
    assert mended.suggestion
    assert STALE_BUTTON in await ann.presses("⬛🟩⬛⬛⬛ METES", on=mistake)


async def test_a_correction_may_be_to_an_earlier_row_of_the_same_message(ann):
    await ann.says("crane ..g.g\nsnake g.g..\nslate g.g.g")
    mended = await ann.presses("🟩⬛🟩⬛🟩 SNAKE")
    assert mended.rows == ["crane ..g.g", "snake g.g.g", "slate g.g.g"]


async def test_a_guess_sent_again_with_other_colours_is_offered_as_its_correction(ann):
    await ann.says("learn .g.y.")
    await ann.says("learn y..g.")
    assert (await ann.presses("🟨⬛⬛🟩⬛ LEARN")).rows == ["learn y..g."]


async def test_corrections_go_stale_when_the_board_moves_on(ann):
    await ann.says("learn .g.y.")
    mistake = await ann.says("metes .....")
    await ann.says("moist ....y")
    assert STALE_BUTTON in await ann.presses("⬛🟩⬛⬛⬛ METES", on=mistake)


async def test_a_mistake_offers_a_new_board_with_or_without_its_row(ann, bob):
    for person in (ann, bob):
        await person.says("learn .g.y.")
        await person.says("metes .....")
    assert (await ann.presses("New board")).rows == []
    assert (await bob.presses("Start over from METES")).rows == ["metes ....."]


async def test_editing_the_message_mends_a_mistake_too(ann):
    mistake = await ann.says("learn ggggy")
    assert "Four greens and a yellow" in mistake
    assert (await ann.edits(mistake, "learn .g.y.")).rows == ["learn .g.y."]


async def test_a_board_that_only_unlikely_words_fit_gets_advice_and_corrections(ann):
    answer = await ann.says("crank gggg. crane gggg.")
    assert answer.suggestion == "crans"
    assert "Only unlikely words fit" in answer
    assert "New board" in answer.labels
    assert "Solved in 2" in await ann.presses("🟩🟩🟩🟩🟩 CRANE")


async def test_an_unknown_word_gets_its_near_spellings(ann):
    answer = await ann.says("laern .g.y.")
    assert "LAERN is not in my word list" in answer
    assert answer.labels[0] == "LEARN"
    assert (await ann.presses("LEARN")).rows == ["learn .g.y."]


async def test_an_unknown_word_can_be_used_anyway_and_is_not_questioned_again(ann):
    await ann.says("laern ..yy.")
    assert (await ann.presses("Use it anyway")).suggestion
    assert (await ann.says("moist .....")).rows == ["laern ..yy.", "moist ....."]


async def test_a_game_with_another_list_can_be_won(ann):
    await ann.says("zorpy ggggg")
    assert "Solved in 1" in await ann.presses("Use it anyway")


async def test_forged_corrections_change_nothing(ann, bob):
    await ann.says("learn .g.y.")
    data = (await ann.says("metes .....")).shown[0].buttons[0].data
    name, token, *_ = data.split(":")
    assert STALE_BUTTON in await bob.sends_data(data)
    assert STALE_BUTTON in await ann.sends_data(f"{name}:{token}:9:metes:.g...")
    assert STALE_BUTTON in await ann.sends_data(f"{name}:{token}:1:metes:.g..")
    assert (await ann.says("/next")).rows == ["learn .g.y."]


async def test_a_group_sees_no_letters_of_a_mistake_and_it_is_mended_in_private(ann, group):
    for typed, words in [
        ("laern .g.y.", "laern learn"),
        ("learn .g.y. metes .....", "learn metes"),
    ]:
        answer = await ann.within(group).says(f"/hint {typed}")
        public = " ".join(shown.public for shown in answer.shown).lower()
        assert not any(word in public for word in words.split())
    assert answer.text.startswith("Ann, that can't be right")
    link = answer.shown[0].button("Correct it in private").url
    await ann.follows(link)
    assert (await ann.presses("⬛🟩⬛⬛⬛ METES")).rows == ["learn .g.y.", "metes .g..."]
    assert "No row of yours is waiting" in await ann.follows(link)


async def test_drafts_are_deleted_after_two_days(world, ann):
    await ann.says("laern .g.y.")
    for days, kept in [(1, 1), (2, 0)]:
        world.wait(days=days)
        await world.conversation.tidy(world.now)
        assert len(await Work(world.database).all(select(Draft))) == kept
