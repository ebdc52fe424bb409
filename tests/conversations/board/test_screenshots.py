from sqlalchemy import select

from benchmarks.boards import Scene, draw, recompressed
from bot.messages.events import Attachment
from bot.reading.screenshot import MAX_BYTES
from bot.reading.text import read
from bot.store.boards import count_boards
from bot.store.db.work import Work
from bot.store.history import Vote
from tests.conversations.harness import STALE_BUTTON

ROWS = ["learn .g.y.", "moist ....y"]
DOUBTFUL = ["laern ..yy.", "moist ....."]


def picture(rows):
    return recompressed(draw(Scene(read("\n".join(rows)).rows if rows else (), pitch=40)))


async def test_a_screenshot_becomes_the_board(ann):
    answer = await ann.sends_picture(picture(ROWS), caption="help me please")
    assert answer.rows == ROWS
    assert answer.suggestion
    assert "Is this right?" not in answer


async def test_a_screenshot_of_longer_words_becomes_the_board(ann):
    answer = await ann.sends_picture(picture(["stream ggggg."]))
    assert "STREAM" in answer
    assert "Is this right?" not in answer


async def test_a_later_screenshot_extends_the_board_and_mends_its_colours(ann):
    await ann.says("learn .g...")
    assert (await ann.sends_picture(picture(ROWS))).rows == ROWS
    assert (await ann.sends_picture(picture(ROWS))).rows == ROWS


async def test_a_screenshot_of_another_game_starts_a_board_and_keeps_the_old(ann):
    await ann.says("crane ..g..")
    assert (await ann.sends_picture(picture(ROWS))).rows == ROWS
    assert "CRANE" in await ann.says("/history")


async def test_a_finished_board_is_reviewed_at_once_and_counted_once(world, ann):
    for _ in range(2):
        answer = await ann.sends_picture(picture([*ROWS, "berth ggggg"]))
        assert "Solved in 3" in answer
        assert "skill" in answer.text.lower()
    assert await count_boards(Work(world.database), ann.id) == 1


async def test_a_group_sees_no_letters_of_a_screenshot(ann, group):
    for rows in (ROWS, [*ROWS, "berth ggggg"], DOUBTFUL):
        answer = await ann.within(group).sends_picture(picture(rows), caption="/hint")
        public = " ".join(shown.public for shown in answer.shown).lower()
        assert answer.shown
        assert not any(row.split()[0] in public for row in rows)
    assert answer.text.startswith("Ann, I'm not sure")
    question = await ann.follows(answer.shown[0].button("Check it in private").url)
    assert "Is this right?" in question
    assert question.rows == DOUBTFUL


async def test_a_doubtful_reading_changes_nothing_until_it_is_confirmed(ann):
    question = await ann.sends_picture(picture(DOUBTFUL))
    assert "Is this right?" in question
    assert (question.rows, question.suggestion) == (DOUBTFUL, None)
    assert (await ann.says("/next")).rows == []
    assert (await ann.presses("Yes", on=question)).rows == DOUBTFUL
    assert STALE_BUTTON in await ann.presses("Yes", on=question)


async def test_a_rejected_reading_is_handed_back_to_be_corrected(ann):
    await ann.sends_picture(picture(DOUBTFUL))
    assert "\n".join(DOUBTFUL) in await ann.presses("No")
    assert (await ann.says("/next")).rows == []


async def test_a_picture_with_no_board_gets_a_plain_no(ann):
    await ann.says(ROWS[0])
    assert "can't find a board" in await ann.sends_picture(picture([]))
    assert "can't open that" in await ann.sends_picture(b"not a picture")
    assert (await ann.says("/next")).rows == ROWS[:1]


async def test_a_file_that_is_too_big_is_refused_without_fetching_it(ann):
    attachment = Attachment("picture", "never fetched", MAX_BYTES + 1)
    assert "over 10 MB" in await ann.says(attachment=attachment)


async def test_a_failed_download_says_so(world, ann):
    world.messenger.files["unsized"] = bytes(MAX_BYTES + 1)
    assert "too big" in await ann.says(attachment=Attachment("picture", "unsized"))


async def test_a_screenshot_is_no_vote_for_todays_answer(world, ann, bob):
    await ann.sends_picture(picture([*ROWS, "berth ggggg"]))
    await bob.says("crane ggggg")
    assert await Work(world.database).rows(select(Vote.word)) == [("crane",)]


async def test_a_screenshot_is_no_vote_even_after_a_correction(world, ann):
    await ann.sends_picture(picture(["learn .g.yy", "berth ggggg"]))
    await ann.presses("Yes")
    assert "Solved in 2" in await ann.presses("⬛🟩⬛🟨⬛ LEARN")
    assert not await Work(world.database).rows(select(Vote.word))
