"""The daily recap: at most one on each of the group's own calendar days."""

from datetime import UTC, date, datetime, timedelta

from bot.events import RecapDue
from bot.reading.puzzles import puzzle_number
from bot.replies import Reply, Screen, Send
from bot.scoring.standings import puzzle_in_play, standings
from bot.store.groups import FURTHEST_RECAP, Group
from bot.store.scores import results_in
from bot.store.totals import group_streak
from bot.store.work import Work
from bot.views import recap as view
from bot.zones import local_date, zone_named

_DAY = timedelta(days=1)
_WEEK = 7


def schedule(group: Group, now: datetime) -> None:
    """Set the next recap to the first time that is still to come, on a day that has had none."""
    day = local_date(now, group.zone)
    if group.last_recap_day and group.last_recap_day > now.astimezone(UTC).date() + _DAY:
        group.last_recap_day = None  # No zone is that far ahead, so the clock was wrong.
    if group.last_recap_day:
        day = max(day, group.last_recap_day + _DAY)
    moment = _moment_on(group, day)
    group.next_recap_at = moment and (moment if moment > now else _moment_on(group, day + _DAY))


def resume(group: Group, now: datetime) -> None:
    """The bot has been heard from in the group, so it may post there again."""
    if not group.present:
        group.present = True
        schedule(group, now)


async def post(work: Work, event: RecapDue) -> list[Reply]:
    """After downtime, today's is posted late if its time has come. Earlier days' are dropped."""
    group = await work.get(Group, event.chat.id)
    if group is None or group.next_recap_at is None:
        return []
    if group.next_recap_at > event.at:
        if group.next_recap_at > event.at + FURTHEST_RECAP:
            schedule(group, event.at)
        return []
    today = local_date(event.at, group.zone)
    moment = _moment_on(group, today)
    body = None
    if moment and moment <= event.at:
        body = await _compose(work, group, event.at)
        group.last_recap_day = today
    schedule(group, event.at)
    return [Send(group.id, Screen(body), group.recap_topic)] if body else []


async def _compose(work: Work, group: Group, now: datetime) -> str | None:
    """None when nobody has played: there is nothing to interrupt the group for."""
    today = local_date(now, group.zone)
    puzzle = puzzle_number(today) - 1
    results = await results_in(work, group.id, since=puzzle)
    yesterday = [result for result in results if result.puzzle == puzzle]
    monday = today - today.weekday() * _DAY
    champions = []
    if (group.last_recap_day or today - _DAY) < monday:
        sunday = puzzle_number(monday) - 1
        in_play = puzzle_in_play(now, group.zone)
        week = await standings(work, group.id, sunday - _WEEK + 1, sunday, in_play)
        champions = [standing for standing in week if standing.rank == 1]
    if not (yesterday or champions):
        return None
    streak = await group_streak(work, group.id, puzzle)
    return view.recap(puzzle, yesterday, streak, champions, group.help_marks)


def _moment_on(group: Group, day: date) -> datetime | None:
    """A time that a clock change repeats is its first; one that it skips falls just after."""
    if group.recap_time is None or not group.present:
        return None
    return datetime.combine(day, group.recap_time, zone_named(group.zone)).astimezone(UTC)
