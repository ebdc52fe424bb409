"""The More menu, and the screens that it leads to."""

from collections.abc import Sequence

import words
from bot.replies import Keyboard, Screen
from bot.store.boards import Board
from bot.views import text
from bot.views.actions import Action
from bot.views.advice import CLIMB
from bot.views.board import NEW_BOARD
from bot.views.ladder import Step
from bot.views.paging import Page
from solver import Position

ALTERNATIVES = Action("others", int, int)
ALL_WORDS = Action("words", int, int)
WORDS_PAGE = Action("wordspage", int, int, int)
NOT_ACCEPTED = Action("refused", int, int)
TURN_HARD_ON = Action("hard", int, int)
SWITCH_ANSWERS = Action("answers", int, int)
WHY = Action("why", int, int)

_WORDS_A_PAGE = 60


def menu(board: Board, position: Position, step: Step) -> Keyboard:
    key = (board.id, board.revision)
    switch = "Archive or another site" if board.answers == "daily" else "This is today's NYT"
    about_the_word = [WHY.button("Why this word?", *key), NOT_ACCEPTED.button("Not accepted", *key)]
    return text.keyboard(
        [ALTERNATIVES.button("Alternatives", *key), ALL_WORDS.button("All the words", *key)],
        about_the_word if step is Step.WORD else [],
        [SWITCH_ANSWERS.button(switch, *key)]
        if position.answers.length == words.NYT_LENGTH
        else [],
        [NEW_BOARD.button("New board", *key), CLIMB.button("‹ Back", *key, step.field)],
    )


def alternatives(position: Position, ranked: Sequence[tuple[str, float]]) -> str:
    candidates = set(position.candidates)
    listed = (
        f"{text.word(guess)} {expected:.2f}" + ("" if guess in candidates else " (tests letters)")
        for guess, expected in ranked
    )
    return text.lines(
        "<b>The best guesses for your board</b>",
        "with the guesses still needed, on average:",
        *listed,
    )


def word_list(board: Board, position: Position, page_number: int) -> Screen:
    listable = [word for word in position.candidates if not words.is_slur(word)]
    if not listable:
        return Screen("The only words that fit are ones that I don't list.")
    page = Page.nearest(page_number, _WORDS_A_PAGE, len(listable))
    shown = page.of(listable)
    heading = f"<b>Words that fit your board</b>, likeliest first · {page.span}"
    return Screen(
        text.lines(heading, text.spoiler(" ".join(map(text.word, shown)))),
        text.keyboard(page.buttons(WORDS_PAGE, board.id, board.revision)),
    )


def dropped(board: Board, word: str, hard_mode_fault: str | None) -> Screen:
    body = f"I've dropped {text.word(word)} from your board."
    if hard_mode_fault is None:
        return Screen(body)
    return Screen(
        f"{body} It breaks hard mode's rules: {hard_mode_fault}. Is your game in hard mode?",
        text.keyboard([TURN_HARD_ON.button("Turn hard mode on", board.id, board.revision)]),
    )


def last_word_refused(word: str) -> str:
    return (
        f"{text.word(word)} is the only word I know that fits. Check the colours, or /undo a row."
    )


def too_many_refused(limit: int) -> str:
    return f"I drop at most {limit} words from a board. /new starts another."
