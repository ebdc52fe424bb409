from bot.chat.context import Context
from bot.chat.feature import Feature, Section
from bot.chat.replies import Reply
from bot.chat.widgets.paging import Page
from bot.features.history import view
from bot.locales import N_
from bot.store.board_sets import count_sets, recent_sets
from bot.store.boards import count_boards, recent_boards

BOARDS_A_PAGE = 4
SETS_A_PAGE = 8

feature = Feature()


@feature.command("history", N_("Your past boards"), Section.SCORES)
@feature.button(view.TURN_PAGE)
async def history(context: Context, page_number: int = 0) -> list[Reply]:
    person, work = context.person, context.work
    page = Page.nearest(page_number, BOARDS_A_PAGE, await count_boards(work, person.id))
    shown = await recent_boards(work, person.id, page.size, page.start)
    has_sets = bool(await count_sets(work, person.id))
    if has_sets and not shown:
        return await history_of_sets(context, 0)
    return [context.show(view.history(person, shown, page, has_sets=has_sets))]


@feature.button(view.SETS_PAGE)
async def history_of_sets(context: Context, page_number: int) -> list[Reply]:
    person, work = context.person, context.work
    page = Page.nearest(page_number, SETS_A_PAGE, await count_sets(work, person.id))
    return [
        context.show(view.sets(await recent_sets(work, person.id, page.size, page.start), page))
    ]
