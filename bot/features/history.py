"""`/history`: a person's past boards."""

from bot.context import Context
from bot.declarations import Feature, Section
from bot.replies import Reply
from bot.store.boards import count_boards, recent_boards
from bot.views import history as view
from bot.views.paging import Page

BOARDS_A_PAGE = 4

feature = Feature()


@feature.command("history", "Your past boards", Section.SCORES)
@feature.button(view.TURN_PAGE)
async def history(context: Context, page_number: int = 0) -> list[Reply]:
    person, work = context.person, context.work
    page = Page.nearest(page_number, BOARDS_A_PAGE, await count_boards(work, person.id))
    shown = await recent_boards(work, person.id, page.size, page.start)
    return [context.show(view.history(person, shown, page))]
