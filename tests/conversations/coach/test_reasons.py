"""Replies say why a word is unlikely, and their counts and lists agree."""

import re
from datetime import timedelta

import pytest

from bot.features.coach.views import words_left
from bot.games.variant import Variant
from bot.services import candidates
from bot.services.history.importer import import_listing
from bot.services.history.listing import Listing
from bot.services.reviews import Subject, fair_skill
from solver import Advice, AnswerSet, Position, Row, Rules, score
from solver.answers.daily import cutoff
from tests.services.history.made_up import history_of, originals

USED = ["found", "hound", "mound", "pound", "round", "sound", "wound"]


async def load(world, answers):
    await import_listing(world.database, Listing(answers, {}))
    world.restart()


@pytest.fixture
async def history(world):
    others = [word for word in originals(1000) if not word.endswith("ound")]
    await load(world, history_of([*USED, *others]))


@pytest.mark.usefixtures("history")
async def test_advice_the_list_why_and_a_review_all_explain_a_past_answer(ann):
    advice = await ann.says("pound .gggg")
    [named] = re.findall("have been the answer: (.*)", advice.text)
    assert set(named.lower().split(", ")) == set(USED) - {"pound"}
    await ann.presses("More", on=advice)
    listed = await ann.presses("All the words")
    assert all(part in listed for part in ("BOUND ", "FOUND*", "* Less likely"))
    assert named in await ann.says("/why")
    reason = "FOUND was the answer on Sat 19 Jun 2021"
    assert (await ann.says("/why found")).text.count(reason) == 1
    await ann.says("found .gggg\nbound ggggg")
    assert reason in await ann.says("/review")
    assert "ROUND*" in await ann.presses("Words left")


@pytest.mark.usefixtures("history")
async def test_many_past_answers_are_counted_and_another_sites_board_ignores_them(ann):
    advice = await ann.says("crane ....g")
    assert re.search(r"\d+ of those that fit have been the answer", advice.text)
    await ann.presses("More", on=advice)
    assert "been the answer" not in await ann.presses("Archive")


@pytest.mark.usefixtures("history")
async def test_used_gives_every_day_of_a_word_and_owns_up_to_gaps(world, ann):
    assert "lacks" not in await ann.says("/used bound")
    await load(world, {cutoff(world.now): "found"})
    assert "on Sat 19 Jun 2021 and Sat 19 Dec 2026" in await ann.says("/used Found")
    assert "up to Sat 19 Dec 2026. My list lacks" in await ann.says("/used bound")
    assert "6 letters, not 5" in await ann.says("/used planet")


@pytest.mark.usefixtures("history")
async def test_a_day_that_has_not_ended_everywhere_changes_no_reply(world, ann):
    async def replies():
        asked = ("/new", "pound .gggg", "/why bound", "/used bound", "/used found")
        return [(await ann.says(typed)).text for typed in asked]

    await replies()  # The first advice may come with notices.
    before, last = await replies(), cutoff(world.now)
    await load(world, {last + timedelta(1): "bound", last + timedelta(2): "found"})
    assert await replies() == before
    world.wait(hours=3)
    assert "was the NYT's answer on Sun 20 Dec" in await ann.says("/used bound")


async def test_used_and_settings_say_when_there_is_no_history(world, ann):
    assert "can't tell" in await ann.says("/used crane")
    assert "no history" in await ann.says("/settings")
    await load(world, history_of(USED))
    assert "no history" not in await ann.says("/settings")


@pytest.mark.parametrize("row", ["crane ....g", "fuzzy .....", "adieu y..y.", "stare ..y.y"])
async def test_the_word_to_win_is_listed_and_the_counts_agree(ann, row):
    advice = await ann.says(row)
    offered = re.search(r"for the win, (\w+)|Try (\w+)\n", advice.text)
    assert re.search(rf"{offered[1] or offered[2]} <?\d+%", advice.text)
    likely, fitting = re.search(r"(\S+) likely words left, of (\S+) that", advice.text).groups()
    await ann.presses("More", on=advice)
    assert f"of {fitting}\n" in await ann.presses("All the words")
    assert f"the {fitting} words that fit" in await ann.says("/why")
    assert f"· {likely} likely words left" in await ann.says(f"/review {row}")


async def test_equally_likely_words_come_commonest_first(ann):
    assert re.search(r"RIGHT (\d+%), [MN]IGHT \1", (await ann.says("wight .gggg")).text)


@pytest.mark.parametrize(("weight", "offered"), [(1, "bound"), (50, "found")])
def test_a_long_shot_that_fits_only_tests_letters(weight, offered):
    answers = AnswerSet.from_words({"bound": 200, "found": weight}, ["pound"])
    position = Position(answers, rows=[Row("pound", ".gggg")])
    advice = candidates.with_a_contender(position, Advice("found", 2, 2.0, False, "found"))
    assert advice.best_candidate == offered


async def test_a_popular_opener_is_not_faulted_but_a_poor_one_is(ann):
    sound = await ann.says("/review adieu")
    assert "a sound opener" in sound
    assert "saves" not in sound
    assert "saves" in await ann.says("/review fuzzy")


async def test_a_risk_of_losing_is_not_given_as_guesses_saved(ann):
    review = await ann.says("/review adieu light might night fight bight tight")
    assert max(map(float, re.findall(r"saves (\S+)", review.text))) <= 1.05
    assert "is safer" in review
    assert re.search(r"is likelier: \d+% against <?\d+%", review.text)


def test_a_last_guess_that_is_nearly_a_coin_toss_keeps_its_skill():
    position = Position(AnswerSet.from_words({"bound": 55, "found": 45}), Rules(guesses=1))
    assert fair_skill(position, "found", "bound", 0) == 81


async def test_a_button_lists_the_words_left_after_each_row(ann, bob):
    await ann.says("/review tarse manly candy")
    typed = await ann.presses("Words left")
    assert re.search(r"MANLY · \d+ left\n(?=.*CANDY)(?=.*HANDY)", typed.text)
    await ann.says("tarse .g...\nmanly .gg.g\ncandy ggggg")
    data = (await ann.says("/review")).shown[-1].button("Words left").data
    assert (await ann.sends_data(data)).text == typed.text
    for forged in (data, "leftrows:en:5:ffffffff", "leftrows:en:99:1", "leftrows:en:5:0"):
        assert "out of date" in await bob.sends_data(forged)


def test_the_longest_game_fits_that_button():
    variant = Variant(length=11)
    rows = [Row(word, score(word, "abbreviated")) for word in variant.words.words[-6:]]
    data = words_left.button(Subject(variant.position(rows), None)).data
    assert words_left.unpacked(variant, words_left.OF_TYPED.read(data)[-1]) == rows


async def test_a_solved_board_links_to_the_words_meaning(ann):
    [solved] = (await ann.says("tarse .g...\ncandy ggggg")).shown
    assert solved.button("What CANDY means").url == "https://en.wiktionary.org/wiki/candy"


@pytest.mark.usefixtures("history")
async def test_a_review_that_ignores_the_history_still_names_past_answers(ann):
    typed = "/review crane found round bound"
    assert "unlikely to come again: FOUND." in await ann.says(typed)  # ROUND never fitted
    await ann.says("/settings")
    await ann.presses("Puzzle")
    assert "come again" not in await ann.says(typed)


async def test_an_obscure_word_with_an_outside_chance_is_counted_but_not_named(ann):
    advice = await ann.says("crane ..y..\nmoist y....")
    assert "ALBUM 22%" in advice
    assert "22% and 1 rare word" in advice
    assert "VAMPY" not in advice
    await ann.says("/settings")
    await ann.presses("Strongest")
    assert "VAMPY 9%" in await ann.says("/next")
