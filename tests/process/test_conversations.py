"""Whole conversations, as Telegram would carry them."""

import re

from solver import score
from tests.process.traffic import board_in


def suggestion(heard):
    [word] = re.findall(r"^Try ([A-Z]+)", heard.text, re.MULTILINE)
    return word.lower()


def test_following_the_advice_wins(ann):
    assert "learn .g.y." in ann.says("/start").text
    heard = ann.says("/next")
    for _ in range(6):
        guess = suggestion(heard)
        heard = ann.says(score(guess, "merit"))
        assert board_in(heard.posts[0])[-1] == guess.upper()
        if guess == "merit":
            break
    assert "Solved in" in heard.text
    assert ann.room.standing[1:] == heard.posts
    assert "MERIT" in ann.says("/history").text


def test_a_row_is_shown_with_the_likely_words_under_a_spoiler(ann):
    [advice] = ann.says("learn .g.y.").posts
    assert "⬛🟩⬛🟨⬛ LEARN" in advice.text
    assert "▒▒▒▒▒" in advice.unspoilt
    assert len(advice.buttons) <= 4


def test_buttons_work_and_every_press_is_answered(ann):
    first = ann.says("learn .g.y.")
    refused = suggestion(first)
    assert ann.presses("More").posts == first.posts[:1]
    assert suggestion(ann.presses("Not accepted")) != refused
    assert "Solved in 2" in ann.presses("That was it").text


def test_editing_a_message_corrects_its_row(ann):
    typo = ann.says("learn .g...").said
    assert "⬛🟩⬛🟨⬛ LEARN" in ann.edits(typo, "learn .g.y.").text
    assert board_in(ann.says("/next").posts[0]) == ("LEARN",)


def test_a_hint_that_the_client_turned_into_italics_is_read(ann):
    heard = ann.says("crane g", entities=[{"type": "italic", "offset": 6, "length": 1}])
    assert "⬛⬛🟩⬛⬛ CRANE" in heard.text


def test_what_people_type_stays_text(telegram):
    mallory = telegram.person("<b>Mal & Co")
    for text in ("<i>", "<b>ab .g.y.", "/solve <a&b>", "/" + "x" * 4000, "🟩" * 2000):
        assert mallory.says(text).posts
    assert mallory.says(sticker={"file_id": "s"}).posts


def test_a_game_is_played_to_its_end(ann):
    ann.says("/play")
    assert "ZZZZZ" in ann.says("zzzzz").text
    assert re.search("[⬛🟨🟩]{5} XYLYL", ann.says("xylyl").text)
    assert ann.says("/giveup").posts
    assert ann.says("/stats").posts


def test_the_solver_shows_its_own_game(ann):
    assert "🟩🟩🟩🟩🟩 CRANE" in ann.says("/solve crane").text


def test_a_board_a_game_and_their_buttons_survive_a_restart(bot, ann):
    ann.says("/play")
    ann.says("xylyl")
    ann.says("learn .g.y.\ndurst ..g..")
    bot.restart()
    assert board_in(ann.presses("Undo").posts[0]) == ("LEARN",)
    assert "XYLYL" in ann.says("/play").text
    assert [post.text[0] for post in ann.room.standing] == ["📝", "🎲"]


def test_a_group_is_answered_in_its_topic_and_its_chatter_is_let_be(telegram, bot, ann):
    group = telegram.group(ann, forum=True, bot="administrator")
    topic = group.new_topic()
    member = ann.within(group, topic)
    ignored = bot.metric('wordler_updates_total{outcome="ignored"}')
    assert not member.says("good morning, everyone").posts
    assert bot.metric('wordler_updates_total{outcome="ignored"}') == ignored + 1

    heard = member.says("/hint learn .g.y.")
    assert heard.said.deleted
    assert [post.topic for post in heard.posts] == [topic]
    assert "LEARN" not in heard.text
