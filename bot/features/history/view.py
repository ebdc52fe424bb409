"""A page of past boards."""

from collections.abc import Sequence

from bot.chat.actions import Action
from bot.chat.replies import Screen
from bot.chat.widgets import text
from bot.chat.widgets.paging import Page
from bot.locales import _
from bot.locales.formats import full_date
from bot.store.boards import Board
from bot.store.people import Person

TURN_PAGE = Action("history", int)


def history(person: Person, boards: Sequence[Board], page: Page) -> Screen:
    if not boards:
        example = text.example_row()
        return Screen(_("No boards yet. Start one with a row like {example}.", example=example))
    entries = (
        text.lines(
            text.dotted(full_date(board.day), _outcome(board)),
            text.rows(board.rows, person.high_contrast),
        )
        for board in boards
    )
    title = text.dotted(_("<b>Your boards</b>"), page.span)
    return Screen(text.paragraphs(title, *entries), text.keyboard(page.buttons(TURN_PAGE)))


def _outcome(board: Board) -> str:
    if board.status == "won":
        return _("solved in {guesses}", guesses=board.turns)
    return _("lost") if board.status == "lost" else _("unfinished")
