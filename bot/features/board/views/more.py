"""The More menu, and the screens that it leads to."""

from collections.abc import Sequence

from bot.chat.actions import Action
from bot.chat.replies import Keyboard, Screen
from bot.chat.widgets import hard_mode, text
from bot.chat.widgets.board import NEW_BOARD, WHY
from bot.chat.widgets.candidates import star_legend, starred
from bot.chat.widgets.paging import Page
from bot.features.board.views.advice import CLIMB
from bot.locales import _, number
from bot.services.candidates import is_a_contender
from bot.services.clues import Step
from bot.store.boards import Board
from solver import Position
from solver.game import BrokenRule

ALTERNATIVES = Action("others", int, int)
ALL_WORDS = Action("words", int, int)
WORDS_PAGE = Action("wordspage", int, int, int)
NOT_ACCEPTED = Action("refused", int, int)
TURN_HARD_ON = Action("hard", int, int)
SWITCH_ANSWERS = Action("answers", int, int)

_WORDS_A_PAGE = 60


def menu(board: Board, step: Step) -> Keyboard:
    key = (board.id, board.revision)
    switch = _("Archive or another site") if board.answers == "daily" else _("This is today's NYT")
    about_the_word = [
        WHY.button(_("Why this word?"), *key),
        NOT_ACCEPTED.button(_("Not accepted"), *key),
    ]
    return text.keyboard(
        [ALTERNATIVES.button(_("Alternatives"), *key), ALL_WORDS.button(_("All the words"), *key)],
        about_the_word if step is Step.WORD else [],
        [SWITCH_ANSWERS.button(switch, *key)] if board.variant.has_history else [],
        [NEW_BOARD.button(_("New board"), *key), CLIMB.button(_("‹ Back"), *key, step.field)],
    )


def alternatives(position: Position, ranked: Sequence[tuple[str, float]]) -> str:
    def line(guess: str, expected: float) -> str:
        valued = f"{text.word(guess)} {number(expected, 2)}"
        if not position.rows or is_a_contender(position, guess):
            return valued
        return _("{guess} (tests letters)", guess=valued)

    heading = _(
        "<b>The best guesses for your board</b>\nwith the guesses still needed, on average:"
    )
    return text.lines(heading, *(line(*each) for each in ranked))


def word_list(board: Board, position: Position, page_number: int) -> Screen:
    listable = [word for word, _chance in position.chances]
    if not listable:
        return Screen(_("The only words that fit are ones that I don't list."))
    page = Page.nearest(page_number, _WORDS_A_PAGE, len(listable))
    heading = text.dotted(_("<b>Words that fit your board</b>, likeliest first"), page.span)
    shown = page.of(listable)
    return Screen(
        text.lines(heading, text.spoiler(starred(position, shown)), star_legend(position, shown)),
        text.keyboard(page.buttons(WORDS_PAGE, board.id, board.revision)),
    )


def dropped(board: Board, word: str, rule: BrokenRule | None) -> Screen:
    body = _("I've dropped {word} from your board.", word=text.word(word))
    if rule is None:
        return Screen(body)
    question = _(
        "It breaks hard mode's rules: {rule}. Is your game in hard mode?",
        rule=hard_mode.describe(rule),
    )
    turn_on = TURN_HARD_ON.button(_("Turn hard mode on"), board.id, board.revision)
    return Screen(f"{body} {question}", text.keyboard([turn_on]))
