"""`/export` in a group: its results as a spreadsheet, for an admin."""

from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.feature import Feature, Section, Where, Who
from bot.chat.widgets import players, text
from bot.chat.widgets.links import open_privately
from bot.features.scores import periods
from bot.locales import N_, _, ngettext, number
from bot.messages.replies import File, Reply, Screen
from bot.reading.periods import read_period
from bot.services.scores import spreadsheet
from bot.services.scores.roster import roster_of

feature = Feature()


@feature.command(
    "export",
    N_("For admins: the results as a spreadsheet"),
    Section.SETTINGS,
    where=Where.GROUP,
    who=Who.ANYONE,
)
async def export(context: Context) -> list[Reply]:
    """A game and a period may follow."""
    if not await context.is_admin():
        cause = _(
            "Only admins can export the group's results. Your own data is in our private chat."
        )
        own = open_privately(context.me, _("Export my own data"), "export")
        raise ErrorReply(cause, text.keyboard([own]), public=True)
    today = periods.today_in(context)
    asked = periods.game_and(context.text, lambda typed: read_period(typed, today))
    if asked is None:
        raise periods.not_understood("export", str(today.year), f"wordle {today.year}")
    roster = await roster_of(context.work, context.chat.id)
    names = await context.workers.run(
        lambda: {p.id: players.whole_name(p) for p in roster.values()}
    )
    # Where decimals take a comma, Excel looks for semicolons.
    separator = ";" if "," in number(0.5, 1) else ","
    content, count = await spreadsheet.write(context, names, *asked, separator)
    if not count:
        return [context.send(_("There are no results to export."))]
    caption = ngettext(
        "{count} result, for Excel or Google Sheets.",
        "{count} results, for Excel or Google Sheets.",
        count,
    )
    return [context.send(Screen(caption, document=File(f"results-{today}.csv", content)))]


def _too_big(reason: spreadsheet.TooBig) -> ErrorReply:
    cause = _(
        "That file would be over {size} MB. Name a game, a year or a month after /export.",
        size=reason.megabytes,
    )
    return ErrorReply(cause, public=True)


feature.explains(spreadsheet.TooBig, _too_big)
