"""Runs a person's action: admitted, within the flood limit, and saved whole or not at all."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import TypeVar
from weakref import WeakValueDictionary

from sqlalchemy.orm.attributes import flag_modified

from bot.gateway.admission import Admission, Denied
from bot.gateway.flood import FloodGuard
from bot.locales import closest, in_language
from bot.locales.puzzle_language import playing_in
from bot.messages.replies import Screen, Send
from bot.services import languages
from bot.services.history.daily import Daily
from bot.services.refusal import Refusal
from bot.services.request import Notice, Origin, Request
from bot.services.scores import recaps
from bot.services.workers import Workers
from bot.store import members
from bot.store.db.database import Database
from bot.store.db.errors import Conflict
from bot.store.db.work import Work
from bot.store.delivery import outbox
from bot.store.groups import Group, group_for
from bot.store.people import Person
from solver import Solver

Result = TypeVar("Result")

_RETRIES = 20
"""Each conflict means that another action was saved, so this many in a row are unlikely."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Caller:
    """Who is asking, and from where, as far as a front end knows without the database."""

    id: int
    name: str
    app_language: str | None
    """A tag such as `pt-br`. We speak it until they choose a language."""
    origin: Origin
    now: datetime
    username: str | None = None
    anonymous: bool = False
    """The id is not one person's own, so nothing is stored under it."""
    group_id: int | None = None
    topic: int | None = None
    message_id: int | None = None
    hides_letters: bool = False

    @property
    def chat_id(self) -> int:
        return self.group_id or self.id


@dataclass(frozen=True, kw_only=True)
class Gateway:
    database: Database
    solver: Solver
    daily: Daily
    workers: Workers
    admission: Admission | None
    """None admits everyone."""
    flood: FloodGuard | None
    word_notice: Callable[[Notice], str]
    _retrying: WeakValueDictionary[int, asyncio.Lock] = field(
        default_factory=WeakValueDictionary, init=False
    )

    async def run(
        self,
        caller: Caller,
        action: Callable[[Request], Awaitable[Result]],
        *,
        cost: float = 1,
        read_only: bool = False,
        refused: Callable[[Request, Refusal], Awaitable[Result]] | None = None,
    ) -> Result:
        """Run `action` in the caller's language, and commit its changes with its notices.

        It may run more than once, so it must have no other effect. `cost` is what it counts for
        in the flood limit: 0 if the front end counted it on arrival, before queueing it.

        A `Refusal`, the action's own or for a reason in `Denied`, drops every change. It is
        raised, unless there is a `refused` action to run in its place. A flood's always is.
        """
        if cost and self.flood and not self.flood.spend(caller.id, caller.now.timestamp(), cost):
            raise Refusal(Denied.TOO_FAST)
        denied = await self.denies(caller.chat_id)

        async def perform(action: Callable[[Request], Awaitable[Result]]) -> Result:
            async def attempt(work: Work) -> Result:
                return await self._act(await self._request(caller, work, not denied), action)

            if read_only:
                return await attempt(Work(self.database))
            return await self.transact(caller.chat_id, attempt)

        try:
            if denied:
                raise Refusal(denied)
            return await perform(action)
        except Refusal as error:
            if refused is None:
                raise
            refusal = error
        return await perform(lambda request: refused(request, refusal))

    async def denies(self, chat_id: int) -> Denied | None:
        return await self.admission.denies(Work(self.database), chat_id) if self.admission else None

    async def transact(self, chat_id: int, job: Callable[[Work], Awaitable[Result]]) -> Result:
        """Commit what `job` changes. If another changed the same rows first, start it again.

        On its own, this is for what no person asked for, such as a reminder.
        """

        async def attempt() -> Result:
            work = Work(self.database)
            result = await job(work)
            await work.commit()
            return result

        with suppress(Conflict):
            return await attempt()
        # A chat's losers take turns, or they would all collide again.
        async with self._retrying.setdefault(chat_id, asyncio.Lock()):
            for _ in range(_RETRIES - 1):
                with suppress(Conflict):
                    return await attempt()
            return await attempt()

    async def _act(
        self, request: Request, action: Callable[[Request], Awaitable[Result]]
    ) -> Result:
        with in_language(request.ui_language), playing_in(request.language):
            result = await action(request)
            for notice in request.notices:
                with in_language(notice.recipient.ui_language):
                    message = Send(notice.recipient.id, Screen(self.word_notice(notice)))
                outbox.queue(request.work, [message], datetime.now(UTC))
        return result

    async def _request(self, caller: Caller, work: Work, is_admitted: bool) -> Request:
        """Nothing is stored about someone who is not admitted."""
        person = Person(
            id=caller.id,
            name=caller.name,
            username=caller.username,
            seen_at=caller.now,
            ui_language=closest(caller.app_language),
        )
        if is_admitted and not caller.anonymous:
            person = await _remember(work, person, caller)
            if caller.group_id:
                members.meet(work, person.id, caller.group_id)
        group = None
        if caller.group_id and is_admitted:
            group = await group_for(work, caller.group_id, person.ui_language)
            recaps.resume(group, caller.now)
        elif caller.group_id:
            group = Group(id=caller.group_id, ui_language=person.ui_language)
        request = Request(
            solver=self.solver,
            daily=self.daily,
            workers=self.workers,
            work=work,
            person=person,
            group=group,
            origin=caller.origin,
            chat_id=caller.chat_id,
            topic=caller.topic,
            now=caller.now,
            message_id=caller.message_id,
            hides_letters=caller.hides_letters,
        )
        return replace(request, language=await languages.in_use(request))


async def _remember(work: Work, seen: Person, caller: Caller) -> Person:
    person = await work.get(Person, seen.id)
    if person is None:
        work.add(seen)
        return seen
    person.name, person.seen_at = seen.name, seen.seen_at
    if caller.origin is not Origin.PAGE:  # which may not know it
        person.username = seen.username
    if person.follows_app_language and caller.app_language:  # Telegram doesn't always give it
        person.ui_language = seen.ui_language
    flag_modified(person, "seen_at")  # moves the version even within one second
    return person
