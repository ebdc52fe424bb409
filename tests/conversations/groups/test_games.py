import pytest


@pytest.fixture
async def players(world, ann, bob, group, secret):
    secret("merit")
    return ann.within(group), bob.within(group)


async def test_anyone_guesses_and_the_finder_gets_the_credit(players, bob):
    ann_here, bob_here = players
    [board] = (await ann_here.says("/play")).shown
    assert (await bob_here.says("Learn", reply_to=board)).rows == ["learn .g.y."]
    assert len((await ann_here.says("crane", reply_to=board)).rows) == 2
    assert "Bob found it, on guess 3" in await bob_here.says("/guess merit")
    assert "Words found in shared games: 1" in await bob.says("/stats")
    assert "Words found" not in await ann_here.says("/stats")


async def test_nobody_takes_three_turns_running_while_others_play(world, players):
    ann, bob = players
    await ann.says("/play")
    await bob.says("/guess learn")
    await ann.says("/guess crane")
    await ann.says("/guess slate")
    assert "Let someone else" in await ann.says("/guess audio")
    world.wait(minutes=10)
    assert len((await ann.says("/guess audio")).rows) == 4


async def test_someone_playing_alone_takes_every_turn(players):
    ann, _ = players
    await ann.says("/play")
    for word in ("crane", "slate", "audio", "house", "pious", "fuzzy"):
        answer = await ann.says(f"/guess {word}")
    assert "The word was MERIT" in answer


async def test_only_the_starter_or_an_admin_gives_up(world, players, group):
    ann, bob = players
    for allowed in (ann, group.admin(world.person("Cy")), group.anonymous_admin):
        await ann.says("/play")
        assert "Only whoever started" in await bob.says("/giveup")
        assert "The word was MERIT" in await allowed.says("/giveup")


async def test_each_topic_has_one_game(players, ann, group):
    general, topic = ann.within(group), ann.within(group, topic=7)
    await general.says("/play")
    await general.says("/guess learn")
    assert "No game" in await topic.says("/guess crane")
    await topic.says("/play")
    assert (await topic.says("/guess crane")).rows == ["crane .y..y"]
    assert (await general.says("/play")).rows == ["learn .g.y."]


async def test_an_abandoned_game_gives_way_to_a_new_one(world, players):
    ann, bob = players
    await ann.says("/play")
    await ann.says("/guess learn")
    world.wait(days=1)
    assert "Started by Bob" in await bob.says("/play")


async def test_a_word_in_reply_to_a_table_or_a_hint_is_no_guess(players):
    ann, _ = players
    [board] = (await ann.says("/play")).shown
    [table] = (await ann.says("/leaderboard")).shown
    assert not await ann.says("great", reply_to=table)
    assert not await ann.says("learn")
    assert "6 letters" in await ann.says("planet", reply_to=board)
    assert not await ann.says("thanks", reply_to=board)
    assert "BOBYY is not in our game's word list" in await ann.says("bobyy", reply_to=board)


async def test_games_can_be_turned_off(players, group):
    await group.anonymous_admin.says("/settings")
    await group.admin(players[0]).presses("Games: on")
    assert "turned games off" in await players[1].says("/play")


async def test_an_anonymous_guess_in_reply_is_told_why_it_does_not_count(players, group):
    [board] = (await players[0].says("/play")).shown
    assert "can't tell who you are" in await group.anonymous_admin.says("learn", reply_to=board)
