"""Learning a day's answer from the boards that people finish."""

from collections import Counter, defaultdict
from contextlib import suppress
from datetime import date, timedelta

from sqlalchemy import delete, func, select

from bot.store.db.database import Database
from bot.store.db.errors import Conflict
from bot.store.db.work import Work
from bot.store.history import REMOVED, PastAnswer, Vote, history_at, latest_revision, record
from solver import answer_set

QUORUM = 3
KEPT_FOR = timedelta(days=30)

_DAY = timedelta(days=1)


def cast_vote(work: Work, person_id: int, day: date, word: str) -> None:
    """Record a person's vote that `word` was the answer on `day`. Only their first counts."""
    if word in answer_set():
        vote = work.database.insert(Vote).values(day=day, person_id=person_id, word=word)
        work.execute(vote.on_conflict_do_nothing())


async def learn(database: Database, until: date) -> None:
    """Add the answers that votes agree on, for days before `until` that have none.

    `until` itself waits a day: someone whose time zone we don't know may have been playing the
    next puzzle, whose answer is still a secret.
    """
    work = Work(database)
    agreed = await _agreed(work, before=until)
    if not agreed:
        return
    revision = await latest_revision(work)
    known = await history_at(work, revision)
    learned = {}
    for day, word in sorted(agreed.items()):
        # The same word on a neighbouring day is one puzzle under two dates, not a repeat.
        if day not in known and word not in (known.get(day - _DAY), known.get(day + _DAY)):
            learned[day] = known[day] = word
    record(work, revision, learned, imported=False)
    with suppress(Conflict):  # Another writer came first, and the next call takes up the rest.
        await work.commit()


async def forget_votes(database: Database, today: date) -> None:
    """Delete the votes that are older than `KEPT_FOR`."""
    await database.execute(delete(Vote).where(Vote.day < today - KEPT_FOR))


async def _agreed(work: Work, before: date) -> dict[date, str]:
    """The word of each unanswered day that has a quorum, and twice the votes of any other."""
    of_day = select(PastAnswer.word).where(PastAnswer.day == Vote.day)
    answer = of_day.order_by(PastAnswer.revision.desc()).limit(1).scalar_subquery()
    tallies: defaultdict[date, Counter[str]] = defaultdict(Counter)
    for day, word, votes in await work.rows(
        select(Vote.day, Vote.word, func.count())
        .where(Vote.day < before, func.coalesce(answer, REMOVED) == REMOVED)
        .group_by(Vote.day, Vote.word)
    ):
        tallies[day][word] = votes
    agreed = {}
    for day, tally in tallies.items():
        (word, votes), *rivals = tally.most_common(2)
        if votes >= QUORUM and all(votes >= 2 * rival_votes for _, rival_votes in rivals):
            agreed[day] = word
    return agreed
