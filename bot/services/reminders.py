"""A reminder on each day that a person hasn't been seen to finish the puzzle."""

from dataclasses import dataclass
from datetime import datetime, time, timedelta

from bot.games.daily_game import WORDLE
from bot.games.zones import local_date
from bot.services import nyt_record, schedule
from bot.services.history.daily import Daily
from bot.services.request import Request
from bot.store.db.work import Work
from bot.store.people import Person
from bot.store.reminders import Reminder

LONGEST_SILENCE = timedelta(days=7)


@dataclass(frozen=True, slots=True)
class Due:
    person: Person
    puzzle: int
    streak: int
    at: time
    is_last: bool
    """By the next one they would have been silent for a week, so the reminder is now off."""


async def time_of(request: Request) -> time | None:
    reminder = await request.work.get(Reminder, request.person.id)
    return reminder.at if reminder else None


async def set_time(request: Request, at: time | None) -> None:
    """None turns it off."""
    reminder = await request.work.get(Reminder, request.person.id)
    if reminder is None:
        request.work.add(reminder := Reminder(person_id=request.person.id))
    reminder.at = at
    _schedule(reminder, request.person, request.now)


async def follow_zone(request: Request) -> None:
    if reminder := await request.work.get(Reminder, request.person.id):
        _schedule(reminder, request.person, request.now)


async def stop(work: Work, person_id: int) -> None:
    if reminder := await work.get(Reminder, person_id):
        reminder.at = reminder.next_at = None


async def take_due(work: Work, daily: Daily, person_id: int, now: datetime) -> Due | None:
    """After downtime, today's comes late if its time has passed. Earlier days' are dropped."""
    reminder, person = await work.get(Reminder, person_id), await work.get(Person, person_id)
    if not (person and reminder and reminder.next_at):
        return None
    if (at := reminder.at) is None:  # It was turned off on the page just as the last one was sent.
        reminder.next_at = None
        return None
    today = local_date(now, person.zone)
    is_due = reminder.next_at <= now and schedule.moment_on(today, at, person.zone) <= now
    if is_due:
        reminder.last_day = today
    _schedule(reminder, person, now)
    if not is_due:
        return None
    puzzle = WORDLE.puzzle_on(today)
    days = await nyt_record.days_played(work, daily, person.id, now)
    record = await nyt_record.record_of(work, person.id, days, puzzle)
    if puzzle in days or puzzle == record.carried_to:
        return None
    if is_last := reminder.next_at - person.seen_at > LONGEST_SILENCE:
        await stop(work, person.id)
    return Due(person, puzzle, record.tally.streak, at, is_last)


def _schedule(reminder: Reminder, person: Person, now: datetime) -> None:
    reminder.last_day = schedule.believable(reminder.last_day, now)
    reminder.next_at = schedule.next_moment(reminder.at, person.zone, reminder.last_day, now)
