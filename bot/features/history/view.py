"""A page of past boards."""

from collections.abc import Sequence

from bot.chat.actions import Action
from bot.chat.replies import Screen
from bot.chat.widgets import text
from bot.chat.widgets.paging import Page
from bot.chat.widgets.several import board_count
from bot.locales import _
from bot.locales.formats import full_date
from bot.store.board_sets import BoardSet
from bot.store.boards import Board, Status
from bot.store.people import Person

TURN_PAGE = Action("history", int)
SETS_PAGE = Action("sethistory", int)


def history(person: Person, boards: Sequence[Board], page: Page, *, has_sets: bool) -> Screen:
    if not boards:
        example = text.example_row()
        return Screen(_("No boards yet. Start one with a row like {example}.", example=example))
    entries = (
        text.lines(
            text.dotted(full_date(board.day), _outcome(board.status, board.turns)),
            text.rows(board.rows, person.high_contrast),
        )
        for board in boards
    )
    title = text.dotted(_("<b>Your boards</b>"), page.span)
    to_sets = [SETS_PAGE.button(_("Games on several boards"), 0)] if has_sets else []
    return Screen(text.paragraphs(title, *entries), text.keyboard(page.buttons(TURN_PAGE), to_sets))


def sets(shown: Sequence[BoardSet], page: Page) -> Screen:
    def entry(each: BoardSet) -> str:
        boards, outcome = board_count(each.variant.boards), _outcome(each.status, each.guesses)
        guesses = " ".join(text.word(turn.guess) for turn in each.turns)
        return text.lines(text.dotted(full_date(each.day), boards, outcome), guesses)

    title = text.dotted(_("<b>Your games on several boards</b>"), page.span)
    return Screen(
        text.paragraphs(title, *map(entry, shown)), text.keyboard(page.buttons(SETS_PAGE))
    )


def _outcome(status: Status, guesses: int) -> str:
    if status == "won":
        return _("solved in {guesses}", guesses=guesses)
    return _("lost") if status == "lost" else _("unfinished")
