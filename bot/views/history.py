"""A page of past boards."""

from collections.abc import Sequence

from bot.replies import Screen
from bot.store.boards import Board
from bot.store.people import Person
from bot.views import text
from bot.views.actions import Action
from bot.views.errors import EXAMPLE
from bot.views.paging import Page

TURN_PAGE = Action("history", int)


def history(person: Person, boards: Sequence[Board], page: Page) -> Screen:
    if not boards:
        return Screen(f"No boards yet. Start one with a row like {EXAMPLE}.")
    title = f"<b>Your boards</b> · {page.span}"
    entries = (
        text.lines(
            f"{text.day(board.day)} {board.day.year} · {_outcome(board)}",
            text.rows(board.rows, person.high_contrast),
        )
        for board in boards
    )
    return Screen(text.paragraphs(title, *entries), text.keyboard(page.buttons(TURN_PAGE)))


def _outcome(board: Board) -> str:
    return {"won": f"solved in {board.turns}", "lost": "lost", "open": "unfinished"}[board.status]
