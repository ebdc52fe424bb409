"""Clues from the day's word, and everything that the word must stay out of."""

import logging
import os
import re
from datetime import timedelta
from pathlib import Path
from random import Random

import pytest

import words
from bot.messages.replies import Toast
from bot.store.db.work import Work
from bot.store.history import latest_revision, record
from solver import answer_set, score
from tests.conversations.groups.spoilers import assert_no_spoiler
from tests.conversations.harness import share
from tests.store.lived_in import contents

TODAY = "Wordle 2,011 · Mon 21 Dec 2026"
YESTERDAY = "Wordle 2,010 · Sun 20 Dec 2026"


@pytest.fixture
def on_file(world):
    """`await on_file("stoke")` stores today's word, and `ahead` another day's."""

    async def store(word, ahead=0, *, imported=True):
        work, day = Work(world.database), world.now.date() + timedelta(ahead)
        record(work, await latest_revision(work), {day: word}, imported=imported)
        await work.commit()

    return store


def newest(answer):
    return next(iter(re.findall("👉 (.*)", answer.text)), None)


def meaning(sentence):
    """As a reader would understand it: a test of words."""
    letters = [each.lower() for each in re.findall(r"\b[A-Z]\b", sentence)]
    if count := re.match(r"It has (\d) vowel|It has none of", sentence):
        return lambda word: sum(map(word.count, "aeiou")) == int(count[1] or 0)
    if place := re.match(r"It has .* in place (\d)|It starts with", sentence):
        return lambda word: word[int(place[1] or 1) - 1] in letters
    if sentence.startswith("It ends in"):
        return lambda word: word[-1] in letters
    if sentence.startswith("It has the letter"):
        return lambda word: letters[0] in word
    repeats = {"It repeats a letter.": True, "No letter comes twice.": False}[sentence]
    return lambda word: (len(set(word)) < 5) == repeats


def ten_answers():
    """The NYT's latest, if we are given them."""
    if path := os.environ.get("WORDLER_TEST_NYT_ANSWERS"):
        return [line.split(",")[2].lower() for line in Path(path).read_text().split()[-10:]]
    return Random(0).sample(words.classic_answers(), 10)


@pytest.mark.parametrize("in_group", [False, True])
async def test_ten_puzzles_are_solved_from_clues_alone(world, ann, group, on_file, in_group):
    async def next_clue():
        if not in_group:
            return newest(await ann.says("/hint"))
        clue = (await ann.within(group).presses("Another clue")).text.splitlines()[1]
        return None if "give the word away" in clue else clue

    commonest_first = sorted(answer_set().words, key=answer_set().weight, reverse=True)
    for word in ten_answers():
        world.wait(days=1)
        await on_file(word)
        await ann.within(group).says("/hint")
        told, left = [], commonest_first
        while clue := await next_clue():
            assert clue not in told
            told.append(clue)
            left = list(filter(meaning(clue), left))
        assert word in left[:3], told


async def test_clues_need_no_rows_and_carry_on_after_one(world, ann, on_file):
    await on_file("stoke")
    first = await ann.says("/hint")
    assert TODAY in first
    assert newest(first) == "It has 2 vowels, counting AEIOU."
    assert newest(await ann.presses("Another clue")) == "No letter comes twice."
    await ann.says("toast yy.y.")
    world.restart()
    third = await ann.says("/hint")
    assert newest(third) in ("It has the letter K.", "It has the letter E.")
    assert "%" not in third


async def test_the_winning_row_alone_after_clues_is_not_a_win_in_one(world, ann, group, on_file):
    await on_file("stoke")
    await ann.says("/hint")
    assert "Paste your result" in await ann.says("stoke ggggg")
    assert_no_spoiler(await ann.within(group).says("/hint stoke ggggg"), "stoke")
    assert "1 in 1\n" not in await ann.says("/stats")
    assert "Solved in 1" in await ann.says(f"{share(world.puzzle, 1)} stoke")


async def test_a_button_pressed_twice_gives_one_clue(ann, on_file):
    await on_file("stoke")
    first = await ann.says("/hint")
    for _ in range(2):
        answer = await ann.presses("Another clue", on=first)
    assert "No letter comes twice." in answer
    assert "It has the letter" not in answer


async def test_only_the_button_that_says_so_gives_the_word(world, ann, bob, group, on_file, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    await on_file("stoke")
    await ann.says("/next")
    await ann.says("stove ggg.g")
    said = [await ann.says("/hint") for _ in range(8)]
    assert "Any more would give the word away." in said[-1]
    said += [await bob.says("/hint") for _ in range(14)]
    said += [await bob.within(group).says("/hint"), await bob.within(group).presses("Another")]
    assert "stoke" not in repr([each.replies for each in said]).lower()

    for asker in (bob, bob.within(group)):
        [alert] = (await asker.presses("Reveal the answer")).replies
        assert alert == Toast(f"{TODAY}\nThe answer is STOKE.", alert=True)
    export = (await bob.says("/export")).shown[0].screen.document.content.decode()
    assert "stoke" not in (export + caplog.text + repr(await bob.types("!!"))).lower()


async def test_advice_is_the_same_whatever_the_words_in_play(world, on_file):
    async def everything_but_clues():
        world.restart()
        ann = world.person("Ann")
        asked = "/next|/why|crane ....g|/why|/why stoke|/used stoke|/used house|/solve stoke"
        said = [await ann.says(each) for each in asked.split("|")]
        said += [await ann.says("/next"), await ann.presses("More")]
        said += [await ann.presses("Alternatives"), await ann.presses("All the words")]
        inline = await ann.types("crane ....g !!"), await ann.types("!")
        await ann.says("/hint")
        said += [await ann.says("stoke ggggg"), await ann.says("/review")]
        return [(each.text, each.labels) for each in said], inline

    for back, word in enumerate(words.classic_answers()[:40], 2):
        await on_file(word, -back)
    without = await everything_but_clues()
    for yesterdays, todays, tomorrows in (("slate", "stoke", "house"), ("stoke", "house", "tarse")):
        for ahead, word in enumerate((yesterdays, todays, tomorrows), -1):
            await on_file(word, ahead)
        assert await everything_but_clues() == without


async def test_help_after_clues_names_no_answer_that_they_rule_out(ann, on_file):
    await on_file("stung")
    assert "STONE" in await ann.says("stink gg.g.")
    assert "1 vowel" in await ann.says("how many vowels?")
    advised = await ann.presses("Suggest a guess")
    assert "STUNG" in advised
    assert "Going by your clues" in advised
    await ann.presses("More")
    said = [advised, await ann.presses("All the words"), await ann.says("st_n_")]
    assert not any("STONE" in each for each in said)
    assert "against a clue" in await ann.says("could it be stone?")
    fitting = re.search(r"of (\d+) that fit", advised.text)[1]
    assert f"the {fitting} words that fit" in await ann.says("/why")
    assert "Solved in 2" in await ann.says("stone ggggg")


async def test_many_clues_take_the_place_of_the_opener(ann, on_file):
    await on_file("irony")
    opener = (await ann.says("/next")).text.split()[4]
    await ann.says("/hint")
    assert f"Try {opener} to open" in await ann.says("/next")
    for _ in range(6):
        await ann.says("/hint")
    assert "Try IRONY" in await ann.presses("Suggest a guess")


@pytest.mark.parametrize("ending", ["stoke ggggg", "/hint|crane ....g|stoke ggggg", "share"])
async def test_a_clue_asked_for_after_the_end_starts_no_board(world, ann, on_file, ending):
    await on_file("stoke")
    for step in ending.split("|"):
        await ann.says(share(world.puzzle, 3) if step == "share" else step)
    boards = (await contents(world.database))["boards"]
    for asked in ("/hint", "how many vowels?"):
        assert "You have finished today's puzzle" in await ann.says(asked)
    assert (await contents(world.database))["boards"] == boards
    await ann.says("/new")
    assert TODAY in await ann.says("/hint")


@pytest.mark.parametrize("typed", ["crane ....g", "....g"])
async def test_a_correction_that_was_asked_for_may_be_typed(ann, on_file, typed):
    await on_file("stoke")
    await ann.says("crane ...gg")
    await ann.says("/hint")
    assert "⬛⬛⬛🟩🟩" not in (await ann.presses("Correct CRANE")).labels
    assert (await ann.says(typed)).rows == ["crane ....g"]


async def test_rows_that_dont_fit_get_no_clue_but_can_be_corrected(ann, on_file):
    await on_file("stoke")
    await on_file("crimp", -1)
    await ann.says("/timezone UTC")
    await ann.says("crane gg...")
    answer = await ann.says("/hint")
    assert "doesn't look like today's puzzle" in answer
    assert answer.labels == ["Correct CRANE", "Undo", "Archive or another site"]
    await ann.presses("Correct CRANE")
    token = (await contents(ann.world.database))["drafts"][0].token
    for place, colour in enumerate("....g"):
        await ann.sends_data(f"tap:{token}:{place}:{colour}")
    assert (await ann.presses("Done")).rows == ["crane ....g"]
    assert TODAY in await ann.says("/hint")


@pytest.mark.parametrize("other", ["site", "language", "boards", "votes"])
async def test_no_other_puzzle_gets_true_clues_and_no_vote_gives_the_word(ann, on_file, other):
    await on_file("stoke", imported=other != "votes")
    if other == "language":
        ann.world.spoken.is_strict = False
        await ann.says("/language de")
    await ann.says(
        {"boards": "crane ....g ....g", "language": "kerze y...g"}.get(other, "crane ....g")
    )
    if other == "site":
        await ann.presses("More")
        await ann.presses("Archive or another site")
    answer = await ann.says("/hint")
    assert "Wordle 2" not in answer
    assert "tellanswer" not in answer.shown[0].public


async def test_with_no_zone_the_rows_may_show_the_neighbouring_day(ann, on_file):
    await on_file("stoke")
    await on_file("crimp", -1)
    assert "2 vowels" in await ann.says("/hint")
    await ann.says("crane gg...")
    answer = await ann.says("/hint")
    assert YESTERDAY in answer
    assert "Forget my earlier clues" in answer
    assert "2 vowels" not in answer


async def test_with_no_zone_and_no_rows_the_day_can_be_changed(ann, on_file):
    await on_file("stoke")
    await on_file("crimp", -1)
    await ann.says("/hint")
    answer = await ann.presses("I'm playing Sun 20")
    assert YESTERDAY in answer
    assert newest(answer) == "It has 1 vowel, counting AEIOU."


@pytest.mark.parametrize("begun", ["crane ....g", "/hint"])
@pytest.mark.parametrize("asked", ["/hint", "how many vowels?"])
async def test_clues_stay_with_a_puzzle_for_an_hour_across_midnight(
    world, ann, on_file, begun, asked
):
    await on_file("stoke")
    await on_file("crimp", 1)
    await ann.says("/timezone Tokyo")  # 18:00 there
    world.wait(hours=5, minutes=50)
    await ann.says(begun)
    world.wait(minutes=20)
    assert TODAY in await ann.says(asked)
    world.wait(minutes=50)
    assert "Wordle 2,012" in await ann.says(asked)


async def test_a_quiet_afternoon_doesnt_part_clues_from_their_rows(world, ann, on_file):
    await on_file("stoke")
    await ann.says("crane ....g")
    world.wait(hours=7)
    answer = await ann.says("/hint")
    assert (answer.rows, "new day" in answer, TODAY in answer) == (["crane ....g"], False, True)


async def test_a_day_that_has_begun_nowhere_is_out_of_reach(world, ann, bob, group, on_file):
    await on_file("stoke")
    await on_file("crimp", 1)
    tomorrow, grid = world.puzzle + 1, share(world.puzzle + 1, 2, hints=["gg...", "ggggg"])
    data = (await ann.says("/hint")).shown[0].button("Reveal").data
    assert "out of date" in await ann.sends_data(
        f"{data.replace('tellanswer', 'cluesfor')}:{tomorrow}"
    )
    assert "another day" in await ann.within(group).sends_data(f"daysanswer:{tomorrow}")
    await ann.says("crane gg...")
    assert "doesn't look like" in await ann.says("/hint")
    await bob.says("/timezone UTC+14")
    await bob.says(grid)
    assert TODAY in await bob.says("/hint")
    world.wait(hours=2)
    await bob.says("/new")
    assert "Wordle 2,012" in await bob.says("/hint")


async def test_a_question_is_answered_for_the_board_or_the_game(ann, on_file, secret):
    assert "I don't know the word" in await ann.sends_data("askclue:vowels")
    await ann.says("crane ....g")
    assert "2 or 3 vowels" in await ann.sends_data("askclue:vowels")
    await on_file("geese")
    assert newest(await ann.sends_data("askclue:repeats")) == "It repeats a letter."
    secret("merit")
    await ann.says("/play")
    assert newest(await ann.sends_data("askclue:first")) == "It starts with M."


async def test_a_question_about_a_vowel_tells_no_letter(ann, on_file):
    await on_file("stoke")
    first, last = [await ann.says(f"Does it {end} with a vowel?") for end in ("start", "end")]
    assert newest(first) == "Its first letter is not a vowel, counting AEIOU."
    assert newest(last) == "Its last letter is a vowel, counting AEIOU."


async def test_placed_letters_are_gathered_into_an_outline(ann, on_file):
    await on_file("stoke")
    await ann.says("crowd ..g..")
    await ann.says("first letter?")
    assert "It starts with S." in await ann.says("last letter?")
    assert (await ann.says("how many vowels?")).text.splitlines()[-2] == "S _ O _ E"


async def test_a_group_has_one_message_whose_clues_fit_each_presser(
    world, ann, bob, group, on_file
):
    await on_file("stoke")
    await bob.says(f"slate {score('slate', 'stoke')}")
    ann, bob = ann.within(group), bob.within(group)
    for _ in range(3):
        offer = await ann.says("/hint")
    assert_no_spoiler(offer, "stoke")
    assert [each for each in world.shown if each.chat.is_group] == offer.shown
    for _ in range(2):
        assert (await ann.presses("First letter")).replies == [
            Toast(f"{TODAY}\nIt starts with S.", alert=True)
        ]
    assert "It has T in place 2." in await bob.presses("First letter")
    assert (await ann.presses("Vowels")).text.endswith("AEIOU.\n\nIt starts with S.")
    world.wait(days=1)
    assert "another day" in await ann.presses("Reveal the answer")


async def test_a_groups_clue_carries_on_in_private_and_leaves_other_boards_alone(
    ann, bob, group, on_file
):
    await on_file("stoke")
    await bob.says("crane gg...")
    await bob.presses("More")
    await bob.presses("Archive or another site")
    await ann.within(group).says("/hint")
    for each in (ann, bob):
        assert "2 vowels" in await each.within(group).presses("Another clue")
        assert "twice" in await each.within(group).presses("Another clue")
    assert "It has the letter" in newest(await ann.says("/hint"))
    assert (await bob.says("/next")).rows == ["crane gg..."]


async def test_a_presser_whose_rows_dont_fit_gets_no_clue(ann, bob, group, on_file):
    await on_file("stoke")
    await bob.says("crane gg...")
    await ann.within(group).says("/hint")
    for label in ("Vowels", "Reveal"):
        assert "doesn't look like today's" in await bob.within(group).presses(label)


@pytest.mark.parametrize(("finished", "marked"), [(False, True), (True, False)])
async def test_a_clue_marks_a_result_unless_it_came_after_the_end(
    world, ann, group, on_file, finished, marked
):
    await on_file("stoke")
    if finished:
        await ann.says("stoke ggggg")
    here = ann.within(group)
    assert "marks your result" in await here.says("/hint")
    await here.presses("Vowels")
    world.wait(hours=8)
    await here.says(share(world.puzzle, 3))
    assert ("💡" in await here.says("/today")) == marked


@pytest.mark.parametrize(
    "steps",
    ["/hint|learn .g.y.", "/hint|More|Archive", "moist .y.yy|/hint", "/hint|/new", "/hint|/undo"],
)
async def test_a_true_clue_marks_its_day_whatever_becomes_of_the_board(
    world, ann, group, on_file, steps
):
    await on_file("stoke")
    for step in steps.split("|"):
        await (ann.presses(step) if step.istitle() else ann.says(step))
    world.wait(hours=8)
    await ann.within(group).says(share(world.puzzle, 3))
    assert "💡" in await ann.within(group).says("/today")


async def test_a_clue_to_the_next_day_doesnt_mark_the_board_that_is_carried_on(
    world, ann, group, on_file
):
    await on_file("stoke")
    await on_file("crimp", 1)
    puzzle = world.puzzle
    await ann.says("/start")
    await ann.presses("Nudges only")
    await ann.says("crane ....g")
    world.wait(hours=16)
    assert "Wordle 2,012" in await ann.says("/hint")
    await ann.presses("Carry on")
    await ann.says(share(puzzle, 2, hints=["....g", "ggggg"]))
    world.wait(hours=-2)
    await ann.within(group).says(share(puzzle, 2, hints=["....g", "ggggg"]))
    today = await ann.within(group).says("/today")
    assert "2/6 Ann" in today
    assert "💡" not in today


async def test_the_hints_setting_turns_the_days_buttons_off(ann, group, on_file):
    await on_file("stoke")
    here = group.admin(ann)
    await here.says("/hint")
    await here.says("/settings")
    await here.presses("Hints: on")
    for label in ("Vowels", "Reveal"):
        assert "turned hints off" in await here.presses(label)
