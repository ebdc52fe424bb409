from bot.chat.arguments import time_or_off
from bot.chat.context import Context
from bot.chat.events import ReminderDue
from bot.chat.feature import Feature, Section
from bot.chat.replies import Reply, Send
from bot.chat.widgets import zones
from bot.features.reminders import view
from bot.locales import N_, in_language
from bot.services import reminders
from bot.store.db.work import Work
from bot.store.people import Person

feature = Feature()


@feature.command("remind", N_("A reminder on days you haven't played"), Section.SETTINGS)
async def remind(context: Context) -> list[Reply]:
    if context.text.strip():
        return await choose(context, context.text)
    return [context.send(view.times(await reminders.time_of(context)))]


@feature.button(view.CHOOSE)
async def choose(context: Context, typed: str) -> list[Reply]:
    at, zone = time_or_off(typed, view.not_a_time()), context.person.zone
    await reminders.set_time(context, at)
    replies: list[Reply] = [context.show(view.chosen(at, zone))]
    if at is not None and zone is None:
        replies.append(context.send(zones.question(context.now)))
    return replies


async def post(work: Work, event: ReminderDue) -> list[Reply]:
    due = await reminders.take_due(work, event.chat.id, event.at)
    if not (due and (person := await work.get(Person, event.chat.id))):
        return []
    with in_language(person.talk):
        return [Send(event.chat.id, view.reminder(due))]
