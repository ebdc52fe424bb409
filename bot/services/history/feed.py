"""Fetches the history and each new day's word, and warns of a history that is missing or wrong."""

import logging
from datetime import UTC, datetime, timedelta

from bot.services.history.listing import old_order_warning
from bot.services.history.sources import Sources, fetch_days_in_play, update
from bot.services.history.votes import forget_votes, learn
from bot.store.db.database import Database
from bot.store.history import current_history
from solver.answers.daily import cutoff

POLL = timedelta(minutes=1)
"""How often to call `Feed.tend`."""
STALE_AFTER = timedelta(days=7)
HOW_TO_FETCH = "Run `wordler history update`, or set WORDLER_FETCH_HISTORY=on to fetch it daily."

_DAY = timedelta(days=1)
_FIRST_RETRY = timedelta(minutes=5)
_WORD_RETRY = timedelta(minutes=15)
_STILL_BEHIND = "The feed is failing or behind: `wordler doctor` checks its sources."

log = logging.getLogger(__name__)


class Feed:
    """Updates from `sources`, if any, daily. A failure keeps the history and doubles the wait."""

    def __init__(self, database: Database, sources: Sources | None) -> None:
        self._database = database
        self._sources = sources
        self._next_fetch = self._next_check = self._next_word = datetime.min.replace(tzinfo=UTC)
        self._retry = _FIRST_RETRY

    async def tend(self, now: datetime | None = None) -> None:
        """Do whatever has fallen due. The first call does everything."""
        now = now or datetime.now(UTC)
        if max(self._next_fetch, self._next_check) > now + _DAY:  # The clock was put back.
            self._next_fetch = self._next_check = self._next_word = now
        if self._sources and self._sources.nyt_url and now >= self._next_word:
            await self._fetch_words(self._sources.nyt_url, now)
        if self._sources and now >= self._next_fetch:
            await self._fetch(self._sources, now)
        if now >= self._next_check:
            await self._check(now)
            self._next_check = now + _DAY

    async def _fetch_words(self, nyt_url: str, now: datetime) -> None:
        """A failure is no warning: until the next try, clues do without the word."""
        self._next_word = now + _WORD_RETRY
        if failures := (await fetch_days_in_play(self._database, nyt_url, now)).failures:
            log.info("True clues lack a word; next try in %s. %s", _WORD_RETRY, " ".join(failures))
        else:
            self._next_word = now

    async def _fetch(self, sources: Sources, now: datetime) -> None:
        # Set first, so that a failure of any kind waits too.
        self._next_fetch = now + self._retry
        self._retry = min(2 * self._retry, _DAY)
        done = await update(self._database, sources, now)
        if (added := done.from_list + done.from_nyt) or not done.failures:
            log.info("The history feed added %d days.", added)
        if done.failures:
            wait, causes = self._next_fetch - now, " ".join(done.failures)
            log.warning("The history feed failed; next try in %s. %s", wait, causes)
        else:
            self._next_fetch, self._retry = now + _DAY, _FIRST_RETRY

    async def _check(self, now: datetime) -> None:
        until = cutoff(now)
        await learn(self._database, until)
        await forget_votes(self._database, now.date())
        history = await current_history(self._database)
        last = max((day for day in history if day <= until), default=None)
        remedy = _STILL_BEHIND if self._sources else HOW_TO_FETCH
        if warning := old_order_warning(history, now.date()):
            log.warning("%s", warning)
        elif last is None:
            log.warning("There is no history of past answers, so advice is weaker. %s", remedy)
        elif (age := now.date() - last) > STALE_AFTER:
            log.warning("The history is stale: it ends %s, %d days ago. %s", last, age.days, remedy)
