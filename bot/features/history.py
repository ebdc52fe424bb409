"""`/history`: a person's past boards."""

from bot.chat.actions import Action
from bot.chat.context import Context
from bot.chat.feature import Feature, Section
from bot.chat.widgets import text
from bot.chat.widgets.board import played
from bot.chat.widgets.paging import Page
from bot.chat.widgets.several import board_count
from bot.locales import N_, _
from bot.locales.formats import full_date
from bot.messages.replies import Reply, Screen
from bot.store.boards import Board, count_boards, recent_boards

TURN_PAGE = Action("history", int)
BOARDS_A_PAGE = 4

feature = Feature()


@feature.command("history", N_("Your past boards"), Section.SCORES)
@feature.button(TURN_PAGE)
async def history(context: Context, page_number: int = 0) -> list[Reply]:
    person, work = context.person, context.work
    page = Page.nearest(page_number, BOARDS_A_PAGE, await count_boards(work, person.id))
    boards = await recent_boards(work, person.id, page.size, page.start)
    if not boards:
        none = _("No boards yet. Start one with a row like {example}.", example=text.example_row())
        return [context.show(Screen(none))]
    title = text.dotted(_("<b>Your boards</b>"), page.span)
    entries = (text.lines(_heading(board), played(board, person)) for board in boards)
    body = text.paragraphs(title, *entries)
    return [context.show(Screen(body, text.keyboard(page.buttons(TURN_PAGE))))]


def _heading(board: Board) -> str:
    outcomes = {
        "won": _("solved in {guesses}", guesses=board.guesses),
        "lost": _("lost"),
        "open": _("unfinished"),
    }
    count = None if board.is_single else board_count(board.variant.boards)
    return text.dotted(full_date(board.day), count, outcomes[board.status])
