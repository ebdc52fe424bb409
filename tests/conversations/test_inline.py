import re
from dataclasses import replace

import pytest

from tests.conversations.harness import ME, share
from tests.store.lived_in import contents


def shown(answer):
    return "\n".join(f"{choice.title}\n{choice.description}" for choice in answer.choices)


async def is_marked(world, person, **details):
    person = person.within(world.group())
    details.setdefault("hints", ["..y..", ".g.y.", "ggggg"])
    await person.says(share(details.pop("puzzle", world.puzzle), 3, **details))
    return "💡" in await person.says("/today")


async def test_rows_get_the_advice_that_a_board_would_and_post_no_letters(ann, bob):
    word = (await bob.says("learn .g.y.")).suggestion.upper()
    answer = await ann.types("learn .g.y.")
    assert f"Try {word}" in [choice.title for choice in answer.choices]
    assert all(part in shown(answer) for part in ("left", "letter", "⬛🟩⬛🟨⬛ LEARN", "💡"))
    assert {choice.posted for choice in answer.choices} == {"My board so far:\n⬛🟩⬛🟨⬛"}


async def test_every_keystroke_gets_a_line_and_none_posts_a_letter(ann):
    typed = "learn .g.y. beret ggggg"
    for length in range(len(typed) + 1):
        answer = await ann.types(typed[:length])
        assert answer.choices
        for choice in answer.choices:
            assert not re.search("(?i)learn|beret|[A-Z]{5}(?<=(?-i:[A-Z]{5}))", choice.posted)
    assert answer.choices[0].posted == "My game: 2/6\n\n⬛🟩⬛🟨⬛\n🟩🟩🟩🟩🟩"


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("lea", "Type a guess"),
        ("learn", "Now the colours of LEARN"),
        ("learn .g.y", "LEARN has 5 letters, but its hint has 4"),
        ("learn .g.y. sloth", "SLOTH has no colours"),
        ("laern .g.y.", "LAERN is not in my word list. Did you mean"),
        ("learn ggggg sloth .....", "All greens ends a board"),
        ("<b>&", "Type a guess"),
    ],
)
async def test_what_is_no_board_gets_a_useful_line_and_stores_nothing(world, ann, typed, line):
    assert line in shown(await ann.types(typed))
    assert not any((await contents(world.database)).values())


async def test_a_query_changes_nothing_but_the_help_mark(world, ann):
    await ann.says("crane ..g..")
    before = await contents(world.database)
    world.wait(minutes=5)
    for typed in ("", "learn .g.y.", "laern .g.y.", "learn .g.y. beret ggggg"):
        await ann.types(typed)
    after = await contents(world.database)
    assert [table for table in after if after[table] != before[table]] == ["inline_help"]
    assert "learn" not in str(after["inline_help"])


async def test_a_word_shown_marks_that_days_result_alone(world, ann, bob):
    await ann.types("learn .g.y.")
    await bob.types("learn .g.y")
    assert await is_marked(world, ann)
    assert not await is_marked(world, bob)
    world.wait(days=1)
    assert not await is_marked(world, ann)


async def test_the_colours_tell_the_puzzle_when_the_zone_is_unknown(world, ann):
    world.wait(hours=17)  # the evening before, in America
    await ann.types("learn .g.y.")
    group = world.group()
    await group.admin(ann).says("/timezone Chicago")
    await ann.within(group).says(share(world.puzzle - 1, 2, hints=[".g.y.", "ggggg"]))
    assert "💡" in await ann.within(group).says("/today")


async def test_someone_who_wants_nudges_asks_for_each_step(world, ann):
    await ann.says("/start")
    await ann.sends_data("nudges:on")
    assert len((await ann.types("learn .g.y.")).choices) == 1
    assert not (await contents(world.database))["inline_help"]
    assert "Try " not in shown(letter := await ann.types("learn .g.y. !"))
    assert "Play a word with" in shown(letter)
    assert "Try " in shown(await ann.types("learn .g.y.!!"))
    assert await is_marked(world, ann)


async def test_an_empty_query_offers_the_board_the_last_result_and_the_challenge(world, ann, bob):
    await ann.says("/timezone London")
    await ann.says("learn .g.y. beret ggggg")
    await ann.says("/challenge fjord")
    world.wait(days=1)
    word = (await ann.says("crane ..g..")).suggestion.upper()
    answer = await ann.types("")
    assert all(part in shown(answer) for part in ("Your board", f"Try {word}", "FJORD"))
    result, challenge, _how_to = answer.choices[-3:]
    assert result.posted == share(world.puzzle - 1, 2, hints=[".g.y.", "ggggg"])
    assert "fjord" not in challenge.posted.lower()
    assert "Ann has set you a word" in await bob.follows(challenge.posted.split()[-1])
    assert len((await bob.types("")).choices) == 1


async def test_a_result_pasted_in_one_chat_can_be_posted_in_another(world, ann, group):
    await ann.within(group).says(pasted := share(world.puzzle, None, hard=True))
    assert (await ann.types("")).choices[0].posted == pasted


async def test_an_empty_query_shows_no_word_that_would_be_new_help(world, ann, group):
    await ann.within(group).says("/hint learn .g.y.")
    assert "Try " not in shown(await ann.types(""))
    assert not (await contents(world.database))["inline_help"]
    assert "Try " in shown(await ann.types("!!"))
    assert await is_marked(world, ann)


async def test_a_posted_board_is_no_message_for_the_bot_but_a_posted_result_counts(world, ann):
    await ann.says("learn .g.y.")
    assert not await ann.says("My board so far:\n⬛🟩⬛🟨⬛", via_bot=ME.id)
    assert await ann.says(share(world.puzzle, 3), via_bot=ME.id)


async def test_only_guests_are_answered(world, ann, bob, group):
    world.restart(allowed_chats=[group.id])
    ann.within(group)
    assert (await ann.types("learn .g.y.")).choices
    refused = await bob.types("learn .g.y.")
    assert (refused.choices, refused.button) == ((), "This is a private bot")


async def test_a_superseded_query_leaves_no_mark(world, ann):
    query = replace(ann.query, text="learn .g.y.")
    assert await world.conversation.offer(query, is_wanted=lambda: False) is None
    assert not any((await contents(world.database)).values())
