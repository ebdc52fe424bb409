"""`/remind`: a message on days when a person hasn't played."""

import re
from datetime import time

from bot.chat.actions import Action
from bot.chat.arguments import time_or_off
from bot.chat.context import Context
from bot.chat.feature import Feature, Section
from bot.chat.widgets import text, zones
from bot.locales import N_, _, in_language, ngettext, number
from bot.locales.formats import zone_name
from bot.messages.events import ReminderDue
from bot.messages.replies import Button, Reply, Screen, Send
from bot.services import reminders
from bot.services.history.daily import Daily
from bot.services.reminders import Due
from bot.store.db.work import Work

CHOOSE = Action("remind", re.compile(r"off|[0-9]{4}"))

_USUAL_TIMES = (time(8), time(12), time(18), time(20), time(22))

feature = Feature()


@feature.command("remind", N_("A reminder on days you haven't played"), Section.SETTINGS)
async def remind(context: Context) -> list[Reply]:
    if context.text.strip():
        return await choose(context, context.text)
    return [context.send(_times(await reminders.time_of(context)))]


@feature.button(CHOOSE)
async def choose(context: Context, typed: str) -> list[Reply]:
    complaint = _("That isn't a time. Send <code>/remind 20:00</code> or <code>/remind off</code>.")
    at, zone = time_or_off(typed, complaint), context.person.zone
    await reminders.set_time(context, at)
    replies: list[Reply] = [context.show(_chosen(at, zone))]
    if at is not None and zone is None:
        replies.append(context.send(zones.question(context.now)))
    return replies


async def post(work: Work, event: ReminderDue, daily: Daily) -> list[Reply]:
    due = await reminders.take_due(work, daily, event.chat.id, event.at)
    if due is None:
        return []
    with in_language(due.person.ui_language):
        return [Send(event.chat.id, _reminder(due))]


def _times(current: time | None) -> Screen:
    body = text.lines(
        _("⏰ I can send one message on days when I haven't seen you finish Wordle."),
        None if current is None else _("It is set for {time}.", time=f"{current:%H:%M}"),
        _("Pick a time, or send <code>/remind 20:30</code>."),
    )
    usual = [_at(f"{at:%H:%M}", at) for at in _USUAL_TIMES]
    return Screen(body, text.keyboard(usual, [None if current is None else _stop()]))


def _chosen(at: time | None, zone: str | None) -> Screen:
    if at is None:
        return Screen(_("Reminders are off. /remind turns them on."))
    body = _(
        "⏰ I'll remind you at {time} ({zone}), "
        "unless you have shared that day's result or finished a board.",
        time=f"{at:%H:%M}",
        zone=zone_name(zone or "UTC"),
    )
    return Screen(body, text.keyboard([_stop()]))


def _reminder(due: Due) -> Screen:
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


def _at(label: str, at: time) -> Button:
    return CHOOSE.button(label, f"{at:%H%M}")


def _stop() -> Button:
    return CHOOSE.button(_("Stop reminders"), "off")
