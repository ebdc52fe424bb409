import re
from datetime import time

from bot.chat.actions import Action
from bot.chat.replies import Button, Screen
from bot.chat.widgets import text
from bot.locales import _, ngettext, number
from bot.services.reminders import Due
from bot.zones import city

CHOOSE = Action("remind", re.compile(r"off|[0-9]{4}"))

_USUAL_TIMES = (time(8), time(12), time(18), time(20), time(22))


def times(current: time | None) -> Screen:
    body = text.lines(
        _("⏰ I can send one message on days when I haven't seen you finish Wordle."),
        None if current is None else _("It is set for {time}.", time=f"{current:%H:%M}"),
        _("Pick a time, or send <code>/remind 20:30</code>."),
    )
    usual = [_at(f"{at:%H:%M}", at) for at in _USUAL_TIMES]
    return Screen(body, text.keyboard(usual, [None if current is None else _stop()]))


def chosen(at: time | None, zone: str | None) -> Screen:
    if at is None:
        return Screen(_("Reminders are off. /remind turns them on."))
    body = _(
        "⏰ I'll remind you at {time} ({zone}), "
        "unless you have shared that day's result or finished a board.",
        time=f"{at:%H:%M}",
        zone=city(zone or "UTC"),
    )
    return Screen(body, text.keyboard([_stop()]))


def reminder(due: Due) -> Screen:
    streak = ngettext("Your streak is {count} day.", "Your streak is {count} days.", due.streak)
    body = text.sentences(
        _("⏰ Wordle {puzzle} is waiting.", puzzle=number(due.puzzle)),
        streak if due.streak else None,
        _("Played already? Paste your result here."),
    )
    if not due.is_last:
        return Screen(body, text.keyboard([_stop()]))
    farewell = _("I haven't heard from you for a week, so this is my last reminder.")
    keep = _at(_("Keep reminding me"), due.at)
    return Screen(text.paragraphs(body, farewell), text.keyboard([keep]))


def not_a_time() -> str:
    return _("That isn't a time. Send <code>/remind 20:00</code> or <code>/remind off</code>.")


def _at(label: str, at: time) -> Button:
    return CHOOSE.button(label, f"{at:%H%M}")


def _stop() -> Button:
    return CHOOSE.button(_("Stop reminders"), "off")
