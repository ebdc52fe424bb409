"""A group's settings."""

from bot.replies import Screen
from bot.store.groups import Group
from bot.views import text, zones
from bot.views.actions import Action
from bot.views.settings import switches
from bot.zones import city

_SWITCHES = {
    "reactions": "Reactions",
    "deletion": "Deletion",
    "hints": "Hints",
    "help_marks": "Help marks",
    "games": "Games",
    "pictures": "Pictures",
}
_TIMES = ("0700", "0800", "0900", "1000", "1200", "1800")

OPEN = Action("group")
SWITCH = Action("groupset", _SWITCHES, ("on", "off"))
ASK_RECAP = Action("recaps")
CHOOSE_RECAP = Action("recap", (*_TIMES, "off"))
RECAP_HERE = Action("recaphere")

NOT_A_TIME = "That isn't a time of day. Send <code>/recap 8:30</code> or <code>/recap off</code>."


def overview(group: Group, topic: int | None) -> Screen:
    body = text.lines(
        "⚙️ <b>Group settings</b> · admins can tap to change",
        f"<b>Recap</b>: yesterday's winners, {_recap(group, topic)}.",
        "<b>Reactions</b>: how I show that a result counted.",
        "<b>Deletion</b>: I remove letters sent to me, if I may.",
        "<b>Help marks</b>: tables show who had my help.",
        "/remove takes out a score or a player.",
    )
    when = f"{group.recap_time:%H:%M}" if group.recap_time else "off"
    elsewhere = group.recap_time is not None and group.recap_topic != topic
    schedule = text.keyboard(
        [ASK_RECAP.button(f"Recap: {when}"), zones.ASK.button(f"Time zone: {_zone(group)}")],
        [RECAP_HERE.button("Post the recap in this topic") if elsewhere else None],
    )
    return Screen(body, schedule + text.in_rows(switches(SWITCH, _SWITCHES, group), 2))


def recap_times(group: Group) -> Screen:
    body = (
        f"When should I post the daily recap? Times are in {_zone(group)}. "
        "For any other, send <code>/recap 8:30</code>."
    )
    times = [CHOOSE_RECAP.button(f"{each[:2]}:{each[2:]}", each) for each in _TIMES]
    last = text.keyboard([CHOOSE_RECAP.button("No recap", "off"), OPEN.button("‹ Back")])
    return Screen(body, text.in_rows(times, 3) + last)


def _recap(group: Group, topic: int | None) -> str:
    if group.recap_time is None:
        return "daily if you turn it on"
    place = "here" if group.recap_topic == topic else "in another topic"
    return f"{place} each day at {group.recap_time:%H:%M}, {_zone(group)} time"


def _zone(group: Group) -> str:
    return city(group.zone or "UTC")
