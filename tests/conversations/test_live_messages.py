"""A board or a game keeps one message in its chat, and its result stays."""

import pytest

from bot.messages.replies import Edit


def left(world):
    return [each.text for each in world.shown]


@pytest.mark.parametrize(
    "said",
    [
        ["/next", "learn .g.y.", "durst ..g..", "/undo", "/next"],
        ["learn .g.y.", "midst"],
        ["learn .g.y.", "laern .....", "lemon g....", "midst .y..g"],
        ["/new x2", "crane ..... g....", "climb ..y.. gg..."],
        ["/next", "/new", "learn .g.y.", "/new", "/new x2", "crane ..... g....", "/new"],
        ["/play", "xylyl", "/play", "/guess fjord"],
    ],
)
async def test_each_reply_replaces_the_one_before(world, ann, secret, said):
    secret("pious")
    for text in said:
        answer = await ann.says(text)
        assert left(world) == [answer.text]


@pytest.mark.parametrize(
    ("said", "taps"),
    [
        ("learn .g.y.", ["Enter colours", "Done", "Undo", "More", "Not accepted", "That was it"]),
        ("learn .g.y.", ["More", "Archive or another site", "More", "New board"]),
        ("laern .g.y.", ["LEARN"]),
        ("laern", ["Use it anyway", "Done"]),
        ("learn ggggg", ["Undo"]),
    ],
)
async def test_a_tap_edits_the_message(world, ann, said, taps):
    [first] = (await ann.says(said)).shown
    for label in taps:
        assert (await ann.presses(label)).of(Edit)
        assert [each.id for each in world.shown] == [first.id]


@pytest.mark.parametrize("then", ["/next", "/new", "crane .....", "laern ggggg", "crane", None])
async def test_a_boards_result_stays(world, ann, then):
    await ann.says("learn .g.y.")
    result = await ann.says("merit ggggg")
    await (ann.says(then) if then else ann.presses("New board"))
    assert left(world)[0] == result.text
    assert len(left(world)) == 2


@pytest.mark.parametrize(
    ("said", "hours"), [("/next", 24), ("midst .y..g", 7), ("crane .....", 24)]
)
async def test_carrying_on_leaves_only_the_old_boards_message(world, ann, said, hours):
    await ann.says("learn .g.y.")
    world.wait(hours=hours)
    await ann.says(said)
    carried = await ann.presses("Carry on")
    assert [text for text in left(world) if "time zone" not in text] == [carried.text]


async def test_a_games_result_stays(world, ann):
    await ann.says("/play")
    await ann.says("xylyl")
    ending = await ann.presses("Give up")
    again = await ann.presses("Play again")
    assert left(world) == [each.text for each in ending.shown + again.shown]


async def test_a_shared_board_takes_replies_until_its_game_is_over(world, ann, bob, secret):
    secret("pious")
    group = world.group()
    await ann.within(group).says("/play")
    [board] = (await bob.within(group).says("/guess crane")).shown
    [result] = (await ann.within(group).says("pious", reply_to=board)).shown
    assert (board.screen.takes_replies, result.screen.takes_replies) == (True, False)
    assert world.shown == [result]


async def test_each_member_keeps_their_own_board_in_a_group(world, ann, bob):
    group = world.group()
    await group.adds_bot(ann, as_admin=True)
    await bob.within(group).says("/hint crane .....")
    for row in ("learn .g.y.", "midst .y..g"):
        await ann.within(group).says(f"/hint {row}")
    assert [text[:3] for text in left(world)[1:]] == ["Bob", "Ann"]


async def test_the_board_is_a_tap_away_once_a_refused_row_has_replaced_it(ann):
    advice = await ann.says("crane ....g")
    assert "as it was" in await ann.says("crane g....")
    assert (await ann.presses("‹ Back")).text == advice.text
