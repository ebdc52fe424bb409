from bot.chat.context import Context
from bot.chat.feature import Feature, Listed, Section
from bot.chat.replies import File, Reply, Screen
from bot.chat.widgets import text
from bot.features.stats import carry_over, view
from bot.locales import N_
from bot.services.stats import stats_of

feature = Feature()


@feature.command(
    "stats",
    N_("Your record, and mine"),
    Section.SCORES,
    listed=Listed.IN_MENU,
)
async def show_stats(context: Context) -> list[Reply]:
    stats, picture = await stats_of(context), None
    summary = view.summary(stats, context.person)
    if context.wants_pictures and stats.has_charts and text.length(summary) <= text.LONGEST_CAPTION:
        picture = File("stats.png", await context.workers.run(view.picture, stats, context.person))
    may_carry = stats.nyt.carried_to is None and view.concerns_nyt(stats, context.person)
    offer = carry_over.offer() if may_carry else None
    return [context.send(Screen(summary, text.keyboard([offer]), picture))]
