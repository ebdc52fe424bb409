import re

import pytest

from bot.store.boards import recent_boards
from bot.store.db.work import Work
from solver import Position, Row, answer_set
from tests.conversations.harness import HELP_MARK_NOTICE, share

LEARN = Position(answer_set(), rows=[Row("learn", ".g.y.")])


async def test_why_gives_the_split_the_worst_case_and_the_chance_of_each_length(ann):
    guess = (await ann.says("learn .g.y.")).suggestion
    why = await ann.says("/why")
    parts = LEARN.split(guess).values()
    assert f"Why {guess.upper()} on your board?" in why
    assert f"the {LEARN.remaining} words that fit into {len(parts)} groups" in why
    assert f"worst case leaves {max(map(len, parts))}." in why
    chances = re.findall(r"(?m)^In [2-6]: (\d+)%", why.text)
    assert sum(map(int, chances)) == pytest.approx(100, abs=2)
    assert why.suggestion is None


async def test_it_is_under_more_and_goes_stale_with_the_advice(ann):
    await ann.says("learn .g.y.")
    menu = await ann.presses("More")
    assert (await ann.presses("Why")).text == (await ann.says("/why")).text
    await ann.says("tiger ...yy")
    assert "out of date" in await ann.presses("Why", on=menu)


async def test_a_word_is_compared_with_the_suggestion_and_rated_as_a_review_would(ann):
    guess = (await ann.says("learn .g.y.")).suggestion.upper()
    why = await ann.says("/why Fuzzy")
    assert f"FUZZY vs {guess}" in why
    skill, saved = re.search(rf"skill (\d+) of 99\n{guess} saves (\S+)", why.text).groups()
    review = await ann.says("/review learn fuzzy merit")
    assert re.search(rf"Skill {skill} · luck \d+ · {guess} saves {saved}", review.text)


async def test_the_suggestion_itself_is_99(ann):
    guess = (await ann.says("learn .g.y.")).suggestion
    assert "skill 99 of 99\nIt is my own choice too." in await ann.says(f"/why {guess}")


async def test_with_no_board_it_is_about_the_opener(world, ann):
    assert "Why TRACE as an opener?" in await ann.says("/why")
    fresh = await ann.says("/why learn")
    assert "LEARN as an opener: skill" in fresh
    await ann.says("tarse g..gg")
    world.wait(days=1)
    assert (await ann.says("/why learn")).text == fresh.text


async def test_the_only_word_left_needs_no_figures(ann):
    await ann.says("tarse g..gg\nthese gg.gg")
    assert "THOSE on your board?\nIt is the only word that fits" in await ann.says("/why")


async def test_it_follows_the_game_or_board_used_last(ann, secret):
    secret("those")
    await ann.says("learn .g.y.")
    await ann.says("/play")
    await ann.says("tarse")
    assert "in our game" in await ann.says("/why")
    await ann.says("/next")
    assert "on your board" in await ann.says("/why")


async def test_with_nudges_only_the_word_stays_under_a_spoiler_and_counts_as_help(world, ann, bob):
    guess = (await bob.says("learn .g.y.")).suggestion.upper()
    await ann.says("/start")
    await ann.sends_data("nudges:on")
    await ann.within(world.group()).says(share(world.puzzle - 1, 3))
    await ann.says("learn .g.y.")
    for typed, notices in (("/why", [HELP_MARK_NOTICE]), ("/why tiger", [])):
        shown, *others = (await ann.says(typed)).shown
        assert [each.screen.text for each in others] == notices
        assert guess in shown.text
        assert guess not in shown.public
    assert "skill" in shown.public
    [board] = await recent_boards(Work(world.database), ann.id, 1)
    assert board.helped_at


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("xyzzq", "not in my word list"),
        ("planet", "PLANET has 6 letters, not 5"),
        ("crane sloth", "one word"),
        ("fuzzy", "Hard mode forbids FUZZY: 2nd letter must be E"),
    ],
)
async def test_a_word_that_cannot_be_played_is_refused(ann, typed, cause):
    await ann.says("/settings")
    await ann.presses("Hard")
    await ann.says("learn .g.y.")
    assert cause in await ann.says(f"/why {typed}")


async def test_a_group_is_pointed_to_the_private_chat(ann, group):
    await ann.says("learn .g.y.")
    pointer = (await ann.within(group).says("/why tiger")).shown[0]
    assert not re.search("[A-Z]{4}", pointer.text)
    assert "on your board" in await ann.follows(pointer.button("Open").url)


@pytest.mark.parametrize("board", ["/new", "learn .g.y."])
async def test_a_word_dropped_as_not_accepted_is_not_explained(ann, board):
    dropped = (await ann.says(board)).suggestion
    await ann.presses("More")
    instead = (await ann.presses("Not accepted")).suggestion
    assert f"Why {instead.upper()}" in await ann.says("/why")
    assert "doesn't accept" in await ann.says(f"/why {dropped}")
