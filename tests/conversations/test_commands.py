import re

import pytest

import solver
from bot.chat.catalogue import catalogue
from bot.chat.feature import Where
from solver import Position, Row, answer_set
from tests.conversations.harness import share


async def test_start_fits_a_phone_screen_and_offers_nudges_and_a_group(ann):
    [welcome] = (await ann.says("/start")).shown
    assert "learn .g.y." in welcome.text
    assert len(welcome.text) < 400
    assert welcome.button("Nudges only")
    assert re.search("startgroup.*admin=", welcome.button("Add as admin").url)
    assert welcome.button("Add to group").url.endswith("?startgroup=added")


@pytest.mark.parametrize("in_group", [False, True])
async def test_help_begins_with_the_short_menu_and_has_the_rest_a_tap_away(
    world, ann, group, in_group
):
    speaker = group.admin(ann) if in_group else ann
    entry = re.compile(r"(?m)^/(\w+) – (.*)")
    first = entry.findall((await speaker.says("/help")).text)
    assert first == world.conversation.menu(in_group)
    assert 6 <= len(first) <= 8, "to add a command to the menu, move another a tap away"

    rest = entry.findall((await speaker.presses("More commands")).text)
    here = Where.GROUP if in_group else Where.PRIVATE
    known = {name for name, place in catalogue().commands if place is here}
    assert known - {name for name, _ in first + rest} <= {"start", "guess"}
    assert entry.findall((await speaker.presses("‹ Back")).text) == first
    for name, _ in first + rest:
        assert (await speaker.says(f"/{name}")).shown, name


@pytest.mark.parametrize("word", ["crane", "aahed", "garden"])
async def test_solve_shows_the_game_with_the_words_left(ann, word):
    answer = await ann.says(f"/solve {word.title()}")
    rows = tuple(Row(*row.split()) for row in answer.rows)
    assert rows[-1].guess == word
    left = len(Position(answer_set("common", len(word)), rows=rows[:1]).likely)
    assert f"{rows[0].guess.upper()} · {left:,} left" in answer


@pytest.mark.parametrize(
    ("typed", "cause"), [("", "one word"), ("cat", "3 letters"), ("qqqqq", "not in my word list")]
)
async def test_solve_names_what_is_wrong_with_its_word(ann, typed, cause):
    assert cause in await ann.says(f"/solve {typed}")


async def test_stats_keep_played_assisted_and_shared_results_apart(world, ann, secret):
    secret("merit")
    for guesses in (["merit"], ["/giveup"], ["learn", "merit"]):
        await ann.says("/play")
        for guess in guesses:
            await ann.says(guess)
    await ann.says("learn .g.y. metes .g... reguo yg...")
    await ann.says("/new")
    await ann.says("crane ..... sloth ggggg")  # it came finished, so it had no help
    await ann.says("crane .....")
    await ann.says("pious ggggg")
    await ann.says(share(world.puzzle - 1, 4))
    await ann.says(share(world.puzzle, 3))

    _, played, assisted, nyt, own = (await ann.says("/stats")).text.split("\n\n")
    assert "3 games, 2 won, in 1.50 on average\n1 in 1 · 1 in 2\nStreak 1, best 1" in played
    assert "1 game, 1 won" in assisted
    assert "2 games, 2 won, in 3.50 on average\n1 in 3 · 1 in 4\nStreak 2, best 2" in nyt
    assert f"{solver.record(familiar=True).games:,} games" in own
    assert f"{solver.record(familiar=True).mean:.2f}" in own


async def test_hard_mode_applies_to_the_open_board(ann):
    assert not (await ann.says("still ..ggg")).suggestion.endswith("ill")
    await ann.says("/settings")
    await ann.presses("Hard mode: off")
    assert (await ann.says("/next")).suggestion.endswith("ill")


async def test_high_contrast_changes_the_squares(ann):
    await ann.says("/settings")
    await ann.presses("High contrast: off")
    assert "⬛🟧⬛🟦⬛ LEARN" in await ann.says("learn .g.y.")


async def test_pictures_can_be_turned_off(ann):
    await ann.says("/settings")
    await ann.presses("Pictures: on")
    await ann.says("/play")
    assert (await ann.says("aahed")).shown[0].screen.picture is None


async def test_the_puzzle_setting_applies_to_new_boards(ann):
    await ann.says("/settings")
    await ann.presses("Puzzle: today's NYT")
    assert "another site" in await ann.says("learn .g.y.")


async def test_a_favourite_opener_is_suggested_until_it_is_cleared(ann):
    usual = (await ann.says("/next")).suggestion
    await ann.says("/settings")
    await ann.presses("Favourite opener")
    await ann.presses("AUDIO")
    assert (await ann.says("/next")).suggestion == "audio"
    assert (await ann.says("/solve crane")).rows[0].startswith("audio")
    assert "five-letter" in await ann.says("/opener garden")
    await ann.says("/opener")
    await ann.presses("Leave it to me")
    assert (await ann.says("/next")).suggestion == usual


async def test_an_unknown_zone_is_quoted_safely(ann):
    assert "“<i>Narnia”" in await ann.says("/timezone <i>Narnia")


async def test_a_link_cannot_run_a_command_that_loses_something(ann):
    await ann.says("learn .g.y.")
    assert "Stuck on Wordle" in await ann.says("/start do-new")
    assert (await ann.says("/start do-next")).rows == ["learn .g.y."]


@pytest.mark.parametrize("command", ["/today", "/leaderboard", "/recap 8:30", "/remove"])
async def test_a_group_command_in_private_offers_to_join_one(ann, command):
    answer = await ann.says(command)
    assert answer.text == f"{command.split()[0]} is for groups."
    assert answer.labels == ["Add to group", "Add as admin"]


async def test_a_private_bot_admits_listed_chats_and_their_members(world, ann, bob, group):
    cy, elsewhere = world.person("Cy"), world.group()
    world.restart(allowed_chats={ann.id, group.id})
    assert (await ann.says("/next")).suggestion
    assert (await bob.within(group).says("/today")).shown
    assert (await bob.says("/next")).suggestion

    assert f"private bot. To be let in, give its host this chat's number: {cy.id}" in await cy.says(
        "hi"
    )
    assert "private bot" in await elsewhere.adds_bot(ann)
    assert "private bot" in await ann.within(elsewhere).says("/today")
    assert not await ann.within(elsewhere).says(share(world.puzzle, 3))
    assert not await ann.within(elsewhere).says("learn .g.y.")


async def test_a_listed_group_stays_listed_as_a_supergroup(world, ann, bob, group):
    supergroup, elsewhere, its_supergroup = world.group(), world.group(), world.group()
    await elsewhere.adds_bot(ann)
    world.restart(allowed_chats={group.id})
    await group.adds_bot(ann)
    await group.upgrades_to(supergroup)
    await elsewhere.upgrades_to(its_supergroup)

    await bob.within(supergroup).says(share(world.puzzle, 3))
    assert "3/6 Bob" in await bob.within(supergroup).says("/today")
    assert (await bob.says("/next")).suggestion
    assert "private bot" in await ann.within(its_supergroup).says("/today")
    assert "private bot" in await ann.says("/next")


def test_only_commands_that_were_checked_for_spoilers_run_in_groups():
    in_groups = {name for name, place in catalogue().commands if place is Where.GROUP}
    assert in_groups <= {
        *("start", "help", "id", "privacy", "settings", "timezone", "recap", "remove"),
        *("hint", "solve", "play", "guess", "giveup", "score", "today", "leaderboard", "stats"),
        *("review", "why", "language", "import", "export", "year"),
    }


async def test_no_command_in_a_group_shows_a_word_typed_after_it(world, ann, group):
    world.spoken.is_strict = False  # Under a spoiler, examples lose the markup that exempts them.
    here, repeated = group.admin(ann), []
    for name in sorted(name for name, place in catalogue().commands if place is Where.GROUP):
        answer = await here.says(f"/{name} fjord")
        repeated += [name for shown in answer.shown if "fjord" in shown.public.lower()]
    assert repeated == []
