import pytest

import words


@pytest.fixture(autouse=True)
def _word_is_merit(request, secret):
    if "any_word" not in request.node.name:
        secret("merit")


async def test_a_game_shows_its_board_and_ends_with_a_grid_that_has_no_letters(ann):
    await ann.says("/play")
    turn = await ann.says("Learn")
    assert turn.rows == ["learn .g.y."]
    assert "In the word: E R" in turn
    assert "Letters left: B C D F G H I J K M O P Q S T U V W X Y Z" in turn
    assert turn.shown[0].screen.picture

    ending, share = (await ann.says("merit")).shown
    assert "You got it in 2" in ending.text
    assert share.text == "wordler 2/6\n\n⬛🟩⬛🟨⬛\n🟩🟩🟩🟩🟩"
    assert share.button("Copy").copy == share.text


@pytest.mark.parametrize(
    ("command", "length"), [("/play", 5), ("/play 6", 6), ("/play hard 11", 11)]
)
async def test_any_word_picked_is_an_ordinary_one_of_the_length_asked(ann, command, length):
    await ann.says(command)
    word = (await ann.says("/giveup")).text.split("The word was ")[1][:length].lower()
    assert word in words.ordinary_words(length)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("qqqqq", "not in our game's word list"),
        ("cat", "3 letters"),
        ("learn", "guessed already"),
        ("crane", "2nd letter must be E"),
        ("metes", "must contain R"),
        ("peril herds", "one word at a time"),
    ],
)
async def test_a_bad_guess_says_why_and_costs_no_turn(ann, typed, cause):
    await ann.says("/play hard")
    await ann.says("learn")
    assert cause in await ann.says(typed)
    assert "You got it in 2" in await ann.says("merit")


async def test_a_doubled_letter_is_explained(ann):
    await ann.says("/play")
    assert "The answer has E exactly once" in await ann.says("geese")


async def test_undo_takes_back_no_guess_and_stays_in_the_game(ann):
    await ann.says("/play")
    await ann.says("learn")
    assert "can't be taken back" in await ann.says("/undo")
    assert "You got it in 2" in await ann.says("merit")


async def test_an_edit_spends_no_turn(ann):
    await ann.says("/play")
    assert "isn't a guess" in await ann.edits(await ann.says("learn"), "crane")


async def test_six_misses_lose_and_show_the_word(ann):
    await ann.says("/play")
    for word in ("crane", "slate", "audio", "house", "pious", "fuzzy"):
        answer = await ann.says(word)
    assert "The word was MERIT" in answer
    assert "wordler X/6" in answer


async def test_words_and_hints_go_to_whichever_was_used_last(ann):
    await ann.says("/play")
    await ann.says("learn")
    assert "Your board" in await ann.says("crane ....g")
    assert "Your board" in await ann.says("/hint")
    assert "Our game" not in await ann.says("slate")

    assert (await ann.says("/play")).rows == ["learn .g.y."]
    assert "Our game" in await ann.says("/hint")
    assert (await ann.says("slate")).rows == ["learn .g.y.", "slate ...yy"]


async def test_an_idle_game_asks_before_it_spends_a_turn(world, ann):
    await ann.says("/play")
    world.wait(hours=1)
    question = await ann.says("learn")
    assert question.rows == []
    assert (await ann.presses("Yes, guess LEARN")).rows == ["learn .g.y."]
    assert "out of date" in await ann.presses("Yes, guess LEARN", on=question)
    assert len((await ann.says("crane")).rows) == 2


async def test_play_does_not_throw_away_a_game_under_way(world, ann):
    await ann.says("/play")
    await ann.says("learn")
    world.restart()
    assert "haven't finished" in await ann.says("/play hard")
    answer = await ann.presses("Give up and start")
    assert "The word was MERIT" in answer
    assert "hard mode" in answer.shown[-1].text


@pytest.mark.parametrize("command", ["/play 3", "/play 12", "/play <b>easy"])
async def test_an_unknown_option_is_named(ann, command):
    assert f"option “{command[6:]}”" in await ann.says(command)


async def test_giving_up_needs_a_game(ann):
    assert "No game is under way" in await ann.says("/giveup")


async def challenge_link(setter, word="crane"):
    return (await setter.says(f"/challenge {word}")).text.splitlines()[1]


async def test_a_challenge_is_played_by_link_and_reported_to_its_setter(ann, bob):
    link = await challenge_link(ann)
    assert "Ann has set you a word" in await bob.follows(link)
    await bob.says("learn")
    report = (await bob.says("crane")).shown[-1]
    assert report.chat.id == ann.id
    assert "Bob found CRANE in 2" in report.text

    again = await bob.follows(link)
    assert "already" in again
    assert all(shown.chat.id == bob.id for shown in again.shown)


async def test_a_link_says_nothing_of_its_word(ann):
    links = [await challenge_link(ann, word) for word in ("crane", "crane", "garden")]
    assert len(set(links)) == 3
    assert len({len(link) for link in links}) == 1


async def test_a_challenge_sets_a_game_aside_without_losing_it(ann, bob):
    await bob.says("/play")
    await bob.says("learn")
    await bob.follows(await challenge_link(ann))
    assert "You got it in 1" in await bob.says("crane")
    assert (await bob.says("/play")).rows == ["learn .g.y."]


async def test_ones_own_an_unknown_and_an_expired_challenge_are_refused(world, ann, bob):
    link = await challenge_link(ann)
    assert "your own" in await ann.follows(link)
    assert "cut short" in await bob.follows(link[:-1])
    world.wait(days=91)
    await world.conversation.tidy(world.now)
    assert "expired" in await bob.follows(link)


async def test_colours_for_no_word_leave_the_game_in_use(ann, secret):
    secret("merit")
    await ann.says("/play")
    assert "haven't suggested" in await ann.says(".g...")
    assert "Our game" in await ann.says("learn")
