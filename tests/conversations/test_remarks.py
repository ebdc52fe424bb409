from gettext import NullTranslations

import pytest

from bot.locales import Locale, speaking
from bot.messages.replies import React
from bot.reading.phrases import Meaning
from bot.reading.remarks import read_remark
from tests.conversations.harness import share

LEARN = "learn .g.y."


@pytest.mark.parametrize(
    "typed",
    ["it was merit", "Got it! It\u2019s MERIT, thanks", "merit it is", "yesss solved with merit"],
)
async def test_naming_the_word_wins_the_board(ann, typed):
    await ann.says(LEARN)
    answer = await ann.says(typed)
    assert answer.rows == [LEARN, "merit ggggg"]
    assert "Solved in 2" in answer


@pytest.mark.parametrize("typed", ["got it", "Solved!", "that was it", "I got it in 2, thanks 🎉"])
async def test_a_win_without_its_word_ends_the_board_and_asks_for_it(ann, typed):
    await ann.says(LEARN)
    answer = await ann.says(typed)
    assert answer.rows == [LEARN]
    assert "Solved in 2.\nWhich word was it?" in answer
    assert (await ann.says("merit")).rows == [LEARN, "merit ggggg"]
    assert "1–1 of 1" in await ann.says("/history")


@pytest.mark.parametrize(
    ("typed", "ending"),
    [("got it in 4", "Solved in 4"), ("I lost, it was merit", "Out of guesses")],
)
async def test_undo_reopens_a_board_that_a_remark_ended(ann, typed, ending):
    await ann.says(LEARN)
    assert ending in await ann.says(typed)
    reopened = await ann.presses("Undo")
    assert reopened.rows == [LEARN]
    assert reopened.suggestion


@pytest.mark.parametrize(
    ("typed", "reply"),
    [
        ("it was stoke", "STOKE is no word that fits"),
        ("got it in 9", "6 at the latest"),
        ("got it wrong", "didn't catch that"),
        ("it was easy", ""),
    ],
)
async def test_what_cannot_be_a_win_leaves_the_board_open(ann, typed, reply):
    await ann.says(LEARN)
    assert reply in await ann.says(typed)
    assert (await ann.says("/next")).rows == [LEARN]


async def test_small_talk_gets_no_error_and_changes_nothing(ann):
    assert "Hello!" in await ann.says("hello")
    for typed in ("got it", "ok...", "👍", "gg", "Great!", "see you tomorrow"):
        answer = await ann.says(typed)
        assert answer.replies == answer.of(React) != [], typed
    await ann.says(LEARN)
    for typed in ("thanks", "Thank you so much!", "thx 🙏"):
        assert (await ann.says(typed)).text == "You're welcome!"
    assert (await ann.says("/next")).rows == [LEARN]


async def test_a_word_that_can_be_played_is_a_guess(ann, secret):
    assert "Done" in " ".join((await ann.says("great")).labels)
    assert (await ann.says("great .....")).rows == ["great ....."]
    secret("merit")
    await ann.says("/play")
    assert (await ann.says("hello")).rows == ["hello .g..."]
    assert (await ann.says("thanks")).text == "You're welcome!"
    assert "still on" in await ann.says("got it")


@pytest.mark.parametrize("typed", ["bobyy", "Bobyy!", "/guess bobyy"])
async def test_in_a_game_a_misspelling_is_an_unknown_word(ann, typed):
    await ann.says("/play")
    assert "BOBYY is not in our game's word list" in await ann.says(typed)


async def test_a_pasted_result_invites_its_guesses_and_they_get_a_review(world, ann):
    result = share(world.puzzle, 2, hints=[".g.y.", "ggggg"])
    assert (await ann.says(result)).text == "For a review, send your 2 guesses in one message."
    assert "skill" in (await ann.says("learn merit")).text.lower()
    assert "For a review" not in await ann.says(result)


def test_a_translation_adds_phrases_and_english_is_still_understood():
    class Spanish(NullTranslations):
        def gettext(self, message):
            return "era {word}|la solución era {word}" if message.startswith("it was") else message

    with speaking(Locale("es", Spanish())):
        assert read_remark("¡La solucion era SUEÑO!").word == "sueño"
        assert read_remark("got it").meanings == {Meaning.SOLVED}
        assert read_remark("it was stoke").word == "stoke"
    assert read_remark("era sueño") is None


async def test_hint_undo_and_help_need_no_slash(ann):
    assert (await ann.says("How does this work?")).text == (await ann.says("/help")).text
    await ann.says(LEARN)
    assert "Play a word with" in await ann.says("give me a hint")
    assert "to open" in await ann.says("undo")


async def test_other_talk_is_told_what_to_send(ann):
    assert "didn't catch that" in await ann.says("what a day")
    await ann.says("/play 4")
    assert "Send a word alone" in await ann.says("what a day")
    assert [row.split()[0] for row in (await ann.says("hint")).rows] == ["hint"]
