"""What a group's admins can change."""

from collections.abc import Sequence

from bot.chat.actions import Action
from bot.chat.arguments import time_or_off
from bot.chat.context import Context
from bot.chat.feature import Feature, Listed, Section, Where, Who
from bot.chat.widgets import text, zones
from bot.chat.widgets.languages import language_buttons
from bot.features.settings.personal import switches, toggle
from bot.games.daily_game import GAMES, WORDLE, DailyGame
from bot.locales import N_, _
from bot.locales.formats import zone_name
from bot.messages.replies import Reply, Screen
from bot.services import settings
from bot.store.groups import Group
from bot.store.results.totals import puzzles_played

_SWITCHES = {
    "reactions": N_("Reactions"),
    "deletion": N_("Deletion"),
    "hints": N_("Hints"),
    "help_marks": N_("Help marks"),
    "games": N_("Games"),
    "pictures": N_("Pictures"),
}
_TIMES = ("0700", "0800", "0900", "1000", "1200", "1800")

OPEN = Action("group")
SWITCH = Action("groupset", _SWITCHES, ("on", "off"))
ASK_RECAP = Action("recaps")
CHOOSE_RECAP = Action("recap", (*_TIMES, "off"))
RECAP_HERE = Action("recaphere")
DAILY_GAMES = Action("dailygames")
SWITCH_GAME = Action("dailygame", GAMES, ("on", "off"))

feature = Feature()


@feature.command(
    "settings",
    N_("For admins: recap, hints, games…"),
    Section.SETTINGS,
    where=Where.GROUP,
    who=Who.ADMIN,
    listed=Listed.IN_MENU,
)
@feature.button(OPEN, where=Where.GROUP, who=Who.ADMIN)
async def overview(context: Context) -> list[Reply]:
    group = context.this_group
    has_choice = bool(group.games_off or set(await _games_to_choose(context)) - {WORDLE})
    return [context.show(_overview(group, context.chat.topic, has_choice))]


@feature.button(DAILY_GAMES, where=Where.GROUP, who=Who.ADMIN)
async def daily_games(context: Context) -> list[Reply]:
    return [context.show(_daily_games(context.this_group, await _games_to_choose(context)))]


@feature.button(SWITCH_GAME, where=Where.GROUP, who=Who.ADMIN)
async def switch_game(context: Context, key: str, choice: str) -> list[Reply]:
    settings.count_game(context.this_group, key, choice == "on")
    return await daily_games(context)


@feature.button(SWITCH, where=Where.GROUP, who=Who.ADMIN)
async def switch(context: Context, setting: str, choice: str) -> list[Reply]:
    setattr(context.this_group, setting, choice == "on")
    return await overview(context)


@feature.command(
    "recap",
    N_("For admins: the daily recap's time"),
    Section.SETTINGS,
    where=Where.GROUP,
    who=Who.ADMIN,
)
@feature.button(ASK_RECAP, where=Where.GROUP, who=Who.ADMIN)
async def ask_recap(context: Context) -> list[Reply]:
    if context.text.strip():
        return await choose_recap(context, context.text)
    return [context.show(_recap_times(context.this_group))]


@feature.button(CHOOSE_RECAP, where=Where.GROUP, who=Who.ADMIN)
async def choose_recap(context: Context, typed: str) -> list[Reply]:
    complaint = _(
        "That isn't a time of day. Send <code>/recap 8:30</code> or <code>/recap off</code>."
    )
    settings.set_recap_time(context, time_or_off(typed, complaint))
    return await overview(context)


@feature.button(RECAP_HERE, where=Where.GROUP, who=Who.ADMIN)
async def recap_here(context: Context) -> list[Reply]:
    context.this_group.recap_topic = context.chat.topic
    return await overview(context)


async def _games_to_choose(context: Context) -> list[DailyGame]:
    played, off = await puzzles_played(context.work, context.chat.id), context.this_group.games_off
    return [game for game in GAMES.values() if game in played or game.key in off]


def _overview(group: Group, topic: int | None, has_other_games: bool) -> Screen:
    body = text.lines(
        _("⚙️ <b>Group settings</b> · admins can tap to change"),
        _("<b>Recap</b>: yesterday's winners, {when}.", when=_recap(group, topic)),
        _("<b>Reactions</b>: how I show that a result counted."),
        _("<b>Deletion</b>: I remove letters sent to me, if I may."),
        _("<b>Help marks</b>: tables show who had my help."),
        _("/remove takes out a score or a player."),
    )
    when = group.recap_time
    recap = _("Recap: {time}", time=f"{when:%H:%M}") if when else _("Recap: off")
    elsewhere = when is not None and group.recap_topic != topic
    schedule = text.keyboard(
        [ASK_RECAP.button(recap), zones.ASK.button(_("Time zone: {zone}", zone=_zone(group)))],
        [RECAP_HERE.button(_("Post the recap in this topic")) if elsewhere else None],
        [DAILY_GAMES.button(_("Results that count")) if has_other_games else None],
    )
    return Screen(
        body,
        schedule + language_buttons(group) + text.in_rows(switches(SWITCH, _SWITCHES, group), 2),
    )


def _daily_games(group: Group, games: Sequence[DailyGame]) -> Screen:
    body = _(
        "Which games' results count here? I pass over a game that is off, "
        "and keep its scores in case you turn it on again."
    )
    buttons = [
        toggle(SWITCH_GAME, game.name, game.key, on=game.key not in group.games_off)
        for game in games
    ]
    return Screen(body, text.in_rows(buttons, 2) + text.keyboard([OPEN.button(_("‹ Back"))]))


def _recap_times(group: Group) -> Screen:
    body = _(
        "When should I post the daily recap? Times are in {zone}. "
        "For any other, send <code>/recap 8:30</code>.",
        zone=_zone(group),
    )
    times = [CHOOSE_RECAP.button(f"{each[:2]}:{each[2:]}", each) for each in _TIMES]
    last = text.keyboard([CHOOSE_RECAP.button(_("No recap"), "off"), OPEN.button(_("‹ Back"))])
    return Screen(body, text.in_rows(times, 3) + last)


def _recap(group: Group, topic: int | None) -> str:
    if group.recap_time is None:
        return _("daily if you turn it on")
    time, zone = f"{group.recap_time:%H:%M}", _zone(group)
    if group.recap_topic == topic:
        return _("here each day at {time}, {zone} time", time=time, zone=zone)
    return _("in another topic each day at {time}, {zone} time", time=time, zone=zone)


def _zone(group: Group) -> str:
    return zone_name(group.zone or "UTC")
