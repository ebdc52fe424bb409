from bot.chat.context import Context
from bot.chat.feature import Feature, Listed, Section
from bot.chat.replies import File, Reply, Screen
from bot.chat.widgets.text import keyboard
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
    if context.wants_pictures and not stats.is_empty:
        picture = File("stats.png", await context.workers.run(view.picture, stats, context.person))
    summary = view.summary(stats, context.person, in_group=bool(context.group))
    offer = carry_over.offer() if stats.nyt and stats.nyt.carried_to is None else None
    return [context.send(Screen(summary, keyboard([offer]), picture))]
