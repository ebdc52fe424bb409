import pytest

from benchmarks.boards import Scene, draw, recompressed
from bot.messages.events import Entity
from bot.messages.replies import Delete, Toast
from solver import Row
from tests.conversations.groups.spoilers import assert_no_spoiler
from tests.conversations.harness import share

ROW = "learn .g.y."


async def test_hint_alone_uses_the_private_board_and_answers_in_alerts(ann, group):
    word = (await ann.says(ROW)).suggestion
    here = ann.within(group)
    offer = await here.says("/hint")
    assert_no_spoiler(offer, "learn", word)

    alerts = [await here.presses(label) for label in ("How many", "Give me", "Suggest a guess")]
    assert all(each.replies == each.of(Toast) and each.replies[0].alert for each in alerts)
    assert "likely words left" in alerts[0]
    assert "Play a word with" in alerts[1]
    assert alerts[2].suggestion == word
    assert (await ann.follows(offer.shown[0].button("Carry on in private").url)).rows == [ROW]


@pytest.mark.parametrize("label", ["How many", "Give me", "Suggest a guess"])
async def test_anyone_else_who_presses_learns_nothing(ann, bob, group, label):
    await bob.says("crane ....g")
    await ann.within(group).says(f"/hint {ROW}")
    answer = await bob.within(group).presses(label)
    assert answer.text == "These buttons are for the person who asked. Send /hint to get your own."


async def test_with_no_board_it_offers_the_private_chat(ann, group):
    [offer] = (await ann.within(group).says("/hint")).shown
    assert "I don't have today's word" in offer.text
    assert offer.button("Enter rows in private").url.startswith("https://t.me/wordler_bot?start=")


@pytest.mark.parametrize(
    "typed",
    [f"/hint {ROW}", f"/HINT@Wordler_Bot {ROW}", f"@wordler_bot {ROW}", f"{ROW} @wordler_bot", ROW],
)
async def test_a_row_typed_in_the_group_goes_on_the_same_board(ann, group, typed):
    assert_no_spoiler(await ann.within(group).says(typed), "learn")
    assert (await ann.says("/next")).rows == [ROW]


async def test_formatting_survives_the_removal_of_the_command(ann, group):
    await ann.within(group).says("/hint crane g", entities=(Entity("italic", 12, 13),))
    assert (await ann.says("/next")).rows == ["crane ..g.."]


@pytest.mark.parametrize("caption", ["/hint", "@wordler_bot"])
async def test_a_screenshot_sent_to_the_bot_is_read_and_deleted(ann, group, caption):
    await group.adds_bot(ann, as_admin=True)
    picture = recompressed(draw(Scene((Row(*ROW.split()),), pitch=40)))
    assert not await ann.within(group).sends_picture(picture, "look at this")
    answer = await ann.within(group).sends_picture(picture, caption)
    assert_no_spoiler(answer, "learn")
    assert answer.of(Delete)
    assert (await ann.says("/next")).rows == [ROW]


async def test_an_all_grey_row_counts_only_when_addressed(ann, group):
    here = ann.within(group)
    assert not await here.says("great .....")
    help_message = (await here.says("/help")).shown[0]
    await here.says("great .....", reply_to=help_message)
    assert (await ann.says("/next")).rows == ["great ....."]


@pytest.mark.parametrize(
    "typed",
    [
        "hmmm .....", "good morning", "crane", "what ????", "I tried learn .g.y. and got stuck",
        "/hint@other_bot", "/weather", "/play@other_bot", "@wordler_bot_fan hi", "zzzzz 20001",
        "about 10000",
    ],
)  # fmt: skip
async def test_it_is_silent_unless_addressed(ann, group, typed):
    assert not await ann.within(group).says(typed)


async def test_thanks_in_reply_draws_nothing(ann, group):
    here = ann.within(group)
    assert not await here.says("thanks", reply_to=(await here.says("/help")).shown[0])


@pytest.mark.parametrize(
    "typed",
    [
        "/hint crane .g.y", "/hint crane ggggy", "/hint cranx .g.y.",
        "/hint crane .g.y. crane g....",
        "/hint crane ggggg", "/hint crane", "/solve crane", "/solve cranx", "/challenge crane",
        "/opener crane", "/review slate crane", "/why crane", "/history", "/next", "/undo", "/new",
        "/stats", "/score crane",
    ],
)  # fmt: skip
async def test_no_reply_shows_letters_openly(ann, group, typed):
    await ann.says("slate ..g.g")
    answer = await ann.within(group).says(typed)
    assert answer.shown
    assert_no_spoiler(answer, "crane", "cranx", "slate")


@pytest.mark.parametrize(
    "typed", ["/solve", "/review", "/hint .g.y.", "/hint .g.y. .gg..", "/help"]
)
async def test_not_even_an_example_shows_a_word_openly(ann, group, typed):
    assert_no_spoiler(await ann.within(group).says(typed), "learn", "crane", "sloth", "pious")


async def test_a_message_with_letters_is_deleted_if_the_bot_may(ann, group):
    await group.adds_bot(ann, as_admin=True)
    here = ann.within(group)
    with_guesses = f"/score {share(1, 2, hints=['.g.y.', 'ggggg'])}\nlearn merit"
    for typed in (f"/hint {ROW}", "/hint crane .g", "/solve crane", f"/next {ROW}", with_guesses):
        answer = await here.says(typed)
        assert [each.message_id for each in answer.of(Delete)] == [answer.message.id]
    assert not (await here.says("/hint")).of(Delete)


@pytest.mark.parametrize("row", ["glass gg...", "⬛🟩⬛🟨⬛ learn", "laern .g.y. glass gg..."])
async def test_an_overheard_row_is_deleted_like_the_rest(ann, group, row):
    await group.adds_bot(ann, as_admin=True)
    answer = await ann.within(group).says(row)
    assert [each.message_id for each in answer.of(Delete)] == [answer.message.id]


async def test_a_result_stays_with_its_guesses_beside_it(world, ann, group):
    await group.adds_bot(ann, as_admin=True)
    result = share(world.puzzle, 2, hints=[".g.y.", "ggggg"])
    answer = await ann.within(group).says(f"{result}\nlearn merit")
    assert answer
    assert not answer.of(Delete)


@pytest.mark.parametrize("as_admin", [False, True])
async def test_otherwise_the_private_route_is_mentioned_once(ann, group, as_admin):
    await group.adds_bot(ann, as_admin=as_admin)
    here = group.admin(ann)
    if as_admin:
        await here.says("/settings")
        await here.presses("Deletion: on")
    first, second = await here.says(f"/hint {ROW}"), await here.says("/hint metes .g...")
    assert "Send them to me in private" in first
    assert "Send them to me in private" not in second
    assert not first.of(Delete)


async def test_hints_can_be_turned_off(ann, group):
    here = group.admin(ann)
    offer = await here.says(f"/hint {ROW}")
    await here.says("/settings")
    await here.presses("Hints: on")
    assert "turned hints off" in await here.says("/hint")
    assert "turned hints off" in await here.presses("Suggest a guess", on=offer)
    assert not await here.says("metes .g...")


async def test_an_anonymous_sender_has_no_board(group):
    assert "can't tell who you are" in await group.anonymous_admin.says(f"/hint {ROW}")
    assert not await group.anonymous_admin.says(ROW)


async def test_replies_stay_in_their_topic(ann, group):
    answer = await ann.within(group, topic=7).says(f"/hint {ROW}")
    assert {shown.chat.topic for shown in answer.shown} == {7}


@pytest.mark.parametrize(
    "typed", ["????", "?????", "what ????", "hmmm....", "nice....", "that was great.....", "10000"]
)
async def test_a_remark_in_reply_is_neither_deleted_nor_taken_for_a_row(ann, group, typed):
    await group.adds_bot(ann, as_admin=True)
    await ann.says("/next")
    here = ann.within(group)
    assert not await here.says(typed, reply_to=(await here.says("/today")).shown[0])


@pytest.mark.parametrize("typed", [ROW, "learn 02010", f"I got {ROW} so far", ".g.y.", "....."])
async def test_a_row_or_its_colours_in_reply_go_on_the_board(ann, group, typed):
    await ann.says("/next")
    here = ann.within(group)
    await here.says(typed, reply_to=(await here.says("/today")).shown[0])
    assert len((await ann.says("/next")).rows) == 1
