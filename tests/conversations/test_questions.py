"""Questions in plain words. `tests/reading/questions.txt` has the many ways to put them."""

import pytest

from bot.messages.replies import Delete
from tests.conversations.harness import share
from tests.store.lived_in import contents

CRANE = "crane ....g"


@pytest.mark.parametrize(
    ("question", "command"),
    [
        ("what should I play next?", "/next"),
        ("has crane been used?", "/used crane"),
        ("how am I doing?", "/stats"),
        ("is stoke a good guess?", "/why stoke"),
        ("how do I turn on hard mode", "/settings"),
    ],
)
async def test_a_question_gets_what_its_command_gives(ann, question, command):
    await ann.says(CRANE)
    assert (await ann.says(question)).text == (await ann.says(command)).text


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        ("how many words are left????", "of 521 that fit.\n5 guesses left."),
        ("st_ke", "1 word fits:\nSTOKE"),
        ("does it end in e?", "____E · within your rows\nThe chance that your word matches: 100%"),
        ("is there a z?", "The chance that your word matches: 2%"),
        ("words ending in ke, with an m", "___KE · with M · within your rows"),
        ("words ending in er", "No word that I know fits."),
        ("pl_n_t", "PL_N_T\n1 word fits:\nPLANET"),
        ("is stake a word?", "STAKE is in my word list."),
        ("is stoqe a word?", "STOQE is not in my word list."),
        ("it's stoke?", "It could be STOKE"),
        ("could it be stake", "It can't be STAKE: CRANE would have"),
        ("what does that mean?", "Which word?"),
        ("what about tomorrow?", "didn't catch that"),
        ("I lost my streak", "didn't catch that"),
        ("what next? moist gybz", "Z is not a colour"),
        ("moist _g_t_", "T is not a colour"),
        (".g.t.", "T is not a colour"),
    ],
)
async def test_a_question_is_answered_and_leaves_the_board_as_it_was(ann, question, reply):
    await ann.says(CRANE)
    assert reply in await ann.says(question)
    assert (await ann.says("/next")).rows == [CRANE]


async def test_with_no_board_every_word_is_searched_and_none_is_begun(world, ann):
    assert "STAKE STOKE" in await ann.says("st_ke")
    assert "6 guesses left" in await ann.says("what words are left?")
    [reply] = (await ann.says("what does stoke mean?")).shown
    assert reply.button("What STOKE means").url == "https://en.wiktionary.org/wiki/stoke"
    assert not (await contents(world.database))["boards"]


async def test_a_list_is_hidden_and_counts_as_help_but_a_count_does_not(ann, secret):
    secret("merit")
    for question, is_helped in (("how many are left?", False), ("me___", True)):
        await ann.says("/play")
        await ann.says("learn")
        [reply] = (await ann.says(question)).shown
        assert ("MERIT" in reply.text, "MERIT" in reply.public) == (is_helped, False)
        assert ("💡" in await ann.says("merit")) == is_helped


async def test_in_a_game_questions_are_about_it_and_cost_no_turn(ann, secret):
    secret("geese")
    await ann.says("/play")
    assert (await ann.says("what should I start with?")).suggestion
    assert "3 vowels" in await ann.says("how many vowels?")
    assert "starts with G" in await ann.says("what's the first letter?")
    assert (await ann.says("stats")).rows == ["stats y...."]


async def test_a_repeated_letter_can_be_asked_about(ann, secret):
    secret("geese")
    await ann.says("/play")
    assert "repeats a letter" in await ann.says("does it have a double letter?")


async def test_each_of_several_boards_is_answered_for(ann):
    await ann.says("crane .g... y....")
    first, second = (await ann.says("___ky or what?")).text.split("Board ")[1:]
    assert "No word" in first
    assert "LUCKY" in second


async def test_guesses_that_read_as_a_question_still_go_with_their_grid(world, ann):
    await ann.says(share(world.puzzle, 2, hints=["...g.", "ggggg"]))
    assert (await ann.says("first guess")).rows[:2] == ["first ...g.", "guess ggggg"]


@pytest.mark.parametrize(
    ("label", "reply"),
    [
        ("Suggest a guess", "to open"),
        ("Play a game", "I've picked"),
        ("My stats", "Your record"),
        ("What else", "/play"),
    ],
)
async def test_what_is_not_understood_gets_buttons(ann, label, reply):
    await ann.says("what a day")
    assert reply in await ann.presses(label)


async def test_in_a_game_the_buttons_are_the_games(ann):
    await ann.says("/play")
    await ann.says("what a day")
    assert "Our game" in await ann.presses("Give me a clue")


async def test_a_question_and_its_answer_are_in_the_persons_language(world):
    ana = world.person("Ana", "es")
    await ana.says("/language es")
    assert "NIÑOS" in await ana.says("¿Existe la palabra niños?")
    assert "SUEÑO" in await ana.says("palabras que terminan en ño")


async def test_a_group_is_answered_only_when_it_names_the_bot(world, ann):
    group = world.group()
    await group.adds_bot(ann, as_admin=True)
    member = ann.within(group)
    [table] = (await member.says("/leaderboard")).shown
    for text in ("how many vowels?", "st_ke", "is stoke a word?", "how am I doing?"):
        assert not await member.says(text)
        assert not await member.says(text, reply_to=table)
    assert "Ann's record here" in await member.says("@wordler_bot how am I doing?")
    for text in ("is stoke a word?", "st_ke"):
        answer = await member.says(f"@wordler_bot {text}")
        assert "Ask me that in private" in answer
        assert answer.of(Delete)
        assert "STOKE" not in answer
