import re
from datetime import timedelta
from urllib.parse import parse_qs, urlsplit

import pytest

from benchmarks.boards import Scene, draw, recompressed
from bot.messages.replies import Delete
from bot.reading.share import read_share
from bot.reading.text import Rows, read
from bot.store.db.work import Work
from bot.store.results import stats
from solver import Row, answer_set, score

CANDY = "tarse .g...\nmanly .gg.g\ncandy ggggg"
LOST = "tiger .....\nplaza .....\nbound .gggg\nhound .gggg\nfound .gggg\nwound .gggg"


def row_skills(answer):
    return [int(skill) for skill in re.findall(r"Skill (\d+) · luck \d+ ·", answer.text)]


def draw_board(rows):
    return recompressed(draw(Scene(read(rows).rows, pitch=40)))


async def charted(world, person):
    return await stats.recent_skills(Work(world.database), person.id, 1000)


async def play(speaker, *guesses):
    await speaker.says("/play")
    for guess in guesses:
        await speaker.says(f"/guess {guess}")


async def test_a_typed_game_gets_every_rows_figures_a_lesson_and_the_solvers_game(ann):
    review = await ann.says("/review tarse manly candy")
    assert review.rows[:4] == ["tarse .g...", "manly .gg.g", "candy ggggg", "trace ..yy."]
    assert review.rows[-1] == "candy ggggg"
    assert "Solved in 3" in review
    assert re.search(r"Skill 99 · luck \d+ · a sound opener", review.text)
    assert re.search(r"TARSE · \d+ likely words left", review.text)
    assert re.search(r"Skill \d+ · luck \d+ · [A-Z]{5} saves 0\.\d\d guesses", review.text)
    assert "<i>It " in review.shown[0].screen.text
    assert "The solver took" in review
    assert review.suggestion is None
    assert review.shown[0].screen.picture.content.startswith(b"\x89PNG")


@pytest.mark.parametrize("typed", ["Tarse, MANLY, candy", "\ntarse\nmanly\ncandy", CANDY])
async def test_a_game_may_be_typed_in_any_usual_way(ann, typed):
    plain = await ann.says("/review tarse manly candy")
    assert (await ann.says(f"/review {typed}")).text == plain.text


async def test_a_seventh_word_is_the_answer_of_a_lost_game(ann):
    review = await ann.says("/review tarse light might night fight wight bight")
    assert "Not solved" in review
    assert len(row_skills(review)) == 6
    assert review.rows[-1] == "bight ggggg"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "no finished board or game"),
        ("tarse slotj candy", "SLOTJ is not in my word list. Did you mean SLOT"),
        ("tarse planet", "one length"),
        ("cat dog", "4 to 11 letters, not 3"),
        ("tarse candy manly candy", "MANLY comes after the answer"),
        ("tarse " * 8, "That is 8 guesses"),
        ("tarse g.... taste .....", "row 2"),
        ("<b>", "answer last"),
    ],
)
async def test_what_cannot_be_rated_is_refused_with_its_cause(ann, typed, cause):
    refusal = await ann.says(f"/review {typed}")
    assert cause in refusal
    assert not row_skills(refusal)


async def test_the_command_rates_whichever_board_or_game_ended_last(world, ann, secret):
    secret("those")
    await ann.says(CANDY)
    world.wait(minutes=1)
    await play(ann, "tarse")
    assert (await ann.says("/review")).rows[2] == "candy ggggg"
    await ann.says("those")
    assert (await ann.says("/review")).rows[:2] == ["tarse g..gg", "those ggggg"]


async def test_a_button_offers_it_at_the_end_of_a_board_and_of_a_game(ann, secret):
    secret("those")
    board = await ann.says(CANDY)
    await play(ann, "tarse", "those")
    assert "Solved in 2" in await ann.presses("Review")
    assert "Solved in 3" in await ann.presses("Review", on=board)


async def test_the_button_is_for_its_owner_and_for_a_game_that_is_over(ann, bob, secret):
    secret("those")
    data = (await ann.says(CANDY)).shown[0].button("Review").data
    assert "out of date" in await bob.sends_data(data)
    await ann.says("/undo")
    assert "out of date" in await ann.sends_data(data)
    await ann.says("/play")
    game_id = (await ann.says("tarse")).shown[0].button("Give up").data.split(":")[1]
    assert "out of date" in await ann.sends_data(f"review:game:{game_id}")
    await ann.says("/giveup")
    assert "out of date" in await bob.sends_data(f"review:game:{game_id}")
    assert "THOSE" in await ann.sends_data(f"review:game:{game_id}")


async def test_a_lost_board_is_rated_without_its_answer_and_asks_for_it(ann):
    await ann.says(LOST)
    untold = await ann.says("/review")
    assert "What was the answer?" in untold
    assert "The solver took" not in untold
    assert "CANDY doesn't fit" in await ann.says("/review candy")
    told = await ann.says("/review mound")
    assert row_skills(told) == row_skills(untold)
    assert told.rows[-1] == "mound ggggg"
    assert "What was the answer?" not in told


async def test_a_bare_word_that_fits_a_lost_board_is_its_answer(ann):
    await ann.says(LOST)
    await ann.says("/review")
    assert (await ann.says("mound")).rows[-1] == "mound ggggg"
    assert "Tap each letter" in await ann.says("crane")


@pytest.mark.parametrize("caption", ["", "/review"])
@pytest.mark.parametrize(
    ("rows", "ending"), [(CANDY, "The solver took"), (LOST, "the answer?")], ids=["won", "lost"]
)
async def test_a_screenshot_of_a_finished_board_is_reviewed_at_once(ann, rows, ending, caption):
    review = await ann.sends_picture(draw_board(rows), caption)
    assert len(row_skills(review)) == len(rows.splitlines())
    assert ending in review


async def test_a_board_won_with_an_unlisted_word_cannot_be_rated_and_says_why(ann):
    await ann.says("tarse .g...\nzaqqy ggggg")
    await ann.presses("Use")
    assert "ZAQQY is not in the word list" in await ann.presses("Review")


async def follow_advice(speaker, answer, advice):
    while guess := advice.suggestion:
        advice = await speaker.says(f"{guess} {score(guess, answer)}")


@pytest.fixture
def daily_favours_dandy(monkeypatch):
    common = answer_set()
    weights = dict(zip(common.words, common.weights.tolist(), strict=True)) | {"dandy": 10**6}
    daily = common.reweighted(weights, name="daily", opener="tarse")

    async def answers(self, edition):
        return daily

    monkeypatch.setattr("bot.services.history.daily.Daily.answers", answers)


@pytest.mark.usefixtures("daily_favours_dandy")
async def test_an_assisted_board_is_rated_on_the_set_that_advised_it_and_others_on_common(ann, bob):
    rows = "tarse .g...\nmanly .gg.g"
    assert (await ann.says(rows)).suggestion == "dandy"
    await ann.says("candy ggggg")
    assert "DANDY saves" in await ann.says("/review")
    await bob.says(f"{rows}\ncandy ggggg")
    assert (await bob.says("/review")).text == (await bob.says(f"/review {CANDY}")).text


@pytest.mark.usefixtures("daily_favours_dandy")
async def test_following_the_bot_is_99_even_across_a_change_of_answer_set(ann):
    assert (await ann.says("tarse .g...")).suggestion == "dandy"
    await ann.says("dandy .g..g")
    await ann.presses("More")
    await follow_advice(ann, "happy", await ann.presses("Archive"))
    assert set(row_skills(await ann.says("/review"))) == {99}


async def test_hard_mode_is_respected_unless_the_guesses_broke_it(ann):
    await ann.says("/settings")
    await ann.presses("Hard")
    assert "hard mode" in (await ann.says("/review tarse manly candy")).text.splitlines()[0]
    broken = await ann.says("/review tarse doily candy")
    assert "hard mode" not in broken.text.splitlines()[0]
    assert "rated them under normal" in broken


async def test_the_spoiler_free_version_is_one_tap_to_copy_or_share(world, ann):
    [review] = (await ann.says("/review tarse manly candy")).shown
    copied = review.button("Copy").copy
    assert re.findall(r"(?m)^([🟩🟨⬛]{5}) (?:\d+ left|solved) 🎯\d+ 🍀\d+$", copied) == [
        "⬛🟩⬛⬛⬛",
        "⬛🟩🟩⬛🟩",
        "🟩🟩🟩🟩🟩",
    ]
    assert not re.search("tarse|manly|candy", copied, re.IGNORECASE)
    assert parse_qs(urlsplit(review.button("Share").url).query)["text"] == [copied]


@pytest.mark.parametrize("game", ["tarse", "tarse those", "tarse manly candy"])
async def test_a_pasted_spoiler_free_review_is_neither_a_score_nor_rows(
    world, ann, bob, group, game
):
    copied = (await ann.says(f"/review {game}")).shown[0].button("Copy").copy
    assert read_share(copied, world.now.date()) is None
    assert not isinstance(read(copied), Rows)
    assert not await bob.within(group).says(copied)


async def test_a_review_too_long_for_a_caption_loses_no_lesson(ann, monkeypatch):
    whole = await ann.says("/review tarse manly candy")
    monkeypatch.setattr("bot.features.coach.views.review._LONGEST_CAPTION", len(whole.text) - 1)
    card, rest = (await ann.says("/review tarse manly candy")).shown
    assert card.screen.picture
    lessons = re.findall("<i>(.*)</i>", whole.shown[0].screen.text)
    assert re.findall("<i>(.*)</i>", rest.screen.text) == lessons != []
    assert "<i>" not in card.screen.text
    assert rest.button("Copy")


async def test_the_longest_review_fits_telegrams_limits(ann):
    words = "abbreviated " * 6 + "wonderfully"
    shown = (await ann.says(f"/review {words}")).shown
    assert len(shown[-1].button("Copy").copy) <= 256


async def test_with_pictures_off_the_text_is_the_same(ann):
    pictured = await ann.says("/review tarse manly candy")
    await ann.says("/settings")
    await ann.presses("Pictures")
    [plain] = (await ann.says("/review tarse manly candy")).shown
    assert (plain.text, plain.screen.picture) == (pictured.text, None)


async def test_each_game_counts_once_towards_skill_over_time(world, ann):
    await ann.says(CANDY)
    world.wait(days=1)
    await ann.says("/review tarse those")
    await ann.says("/review tarse")
    first = await ann.says("/review")
    await ann.says("/review tarse manly candy")
    earlier, _ = await charted(world, ann)
    assert f"Skill {earlier} · luck" in first.text.splitlines()[1]


async def test_only_the_latest_skills_are_kept(world, ann, monkeypatch):
    monkeypatch.setattr(stats, "SKILLS_KEPT", 2)
    await ann.says("/start")
    for skill, word in enumerate(["tarse", "manly", "candy"]):
        work, at = Work(world.database), world.now + timedelta(days=skill)
        await stats.record_skill(work, ann.id, [Row(word, "ggggg")], at, skill)
        await work.commit()
    assert await charted(world, ann) == [1, 2]


async def test_in_a_group_ones_own_game_is_shown_without_letters(ann, group):
    await ann.says(CANDY)
    private = await ann.says("/review")
    [shown] = (await ann.within(group).says("/review")).shown
    assert "⬛🟩🟩⬛🟩" in shown.public
    assert not re.search("[A-Z]{4}", shown.text)
    assert shown.screen.picture != private.shown[0].screen.picture
    assert (await ann.follows(shown.button("My full review").url)).text == private.text


async def test_in_a_group_a_typed_games_letters_are_under_spoilers(ann, group, monkeypatch):
    drawn = []
    monkeypatch.setattr(
        "bot.features.coach.review.review_picture",
        lambda *_, letters, high_contrast: drawn.append(letters) or b"png",
    )
    await group.adds_bot(ann, as_admin=True)
    answer = await ann.within(group).says("/review tarse manly candy")
    [shown] = answer.shown
    assert "MANLY" in shown.text
    assert not re.search(r"[A-Z]{4}|It ", re.sub("%[0-9A-F]{2}", " ", shown.public))
    assert shown.public.partition("The solver took")[2].partition("Copy")[0].strip().isdigit()
    assert drawn == [False]
    assert answer.of(Delete)


async def test_a_shared_game_is_reviewed_but_is_nobodys_own_skill(world, ann, bob, group, secret):
    secret("those")
    await play(ann.within(group), "tarse", "those")
    assert "Solved in 2" in await bob.within(group).says("/review")
    assert "no finished board" in await bob.within(world.group()).says("/review")
    assert await charted(world, bob) == []
