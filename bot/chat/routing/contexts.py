"""Making the context for an event: its person, its group and its languages."""

from dataclasses import dataclass, replace

from sqlalchemy.orm.attributes import flag_modified

from bot.chat.context import Context
from bot.chat.events import Message, Press, Query, Sender
from bot.chat.messenger import Messenger
from bot.chat.routing import private_messages
from bot.chat.routing.routes import Route
from bot.locales import closest
from bot.reading.languages import other_language
from bot.services import languages
from bot.services.history.daily import Daily
from bot.services.request import Request
from bot.services.scores import recaps
from bot.services.workers import Workers
from bot.store.db.work import Work
from bot.store.groups import Group, group_for
from bot.store.people import Person
from solver import Solver
from words.language import Language


@dataclass(frozen=True, slots=True)
class Contexts:
    solver: Solver
    daily: Daily
    workers: Workers
    messenger: Messenger

    async def for_event(
        self, event: Message | Press, route: Route, work: Work, *, remember: bool
    ) -> Context:
        """The person and the group are stored only if `remember` is true."""
        sender, chat = event.sender, event.chat
        person, group = _new_person(sender, event), None
        if remember and sender.kind == "person":
            person = await _known(work, person, sender)
        if chat.is_group:
            group = Group(id=chat.id, talk=person.talk)
            group = await group_for(work, chat.id, person.talk) if remember else group
            recaps.resume(group, event.at)
        context = Context(
            solver=self.solver,
            daily=self.daily,
            workers=self.workers,
            work=work,
            person=person,
            group=group,
            chat_id=chat.id,
            topic=chat.topic,
            now=event.at,
            message_id=event.id if isinstance(event, Message) else None,
            edited=isinstance(event, Message) and event.edited,
            event=event,
            messenger=self.messenger,
            text=route.text,
            entities=route.entities,
            plain_message_handler=private_messages.answer,
        )
        expected = await languages.in_use(context)
        typed = other_language(route.text, route.entities, expected, Language(context.talk))
        return replace(context, language=typed or expected, typed_language=typed)

    async def for_query(self, query: Query, work: Work) -> Request:
        sender = query.sender
        person = await work.get(Person, sender.id) or _new_person(sender, query)
        person.name = sender.name
        request = Request(
            solver=self.solver,
            daily=self.daily,
            workers=self.workers,
            work=work,
            person=person,
            group=None,
            chat_id=sender.id,
            topic=None,
            now=query.at,
            message_id=None,
            edited=False,
        )
        expected = await languages.in_use(request)
        typed = other_language(query.text.rstrip("! "), (), expected, Language(request.talk))
        return replace(request, language=typed or expected, typed_language=typed)


def _new_person(sender: Sender, event: Message | Press | Query) -> Person:
    talk = closest(sender.language)
    return Person(
        id=sender.id, name=sender.name, username=sender.username, seen_at=event.at, talk=talk
    )


async def _known(work: Work, seen: Person, sender: Sender) -> Person:
    person = await work.get(Person, seen.id)
    if person is None:
        work.add(seen)
        return seen
    person.name, person.username, person.seen_at = seen.name, seen.username, seen.seen_at
    if person.talk_follows_app and sender.language:  # Telegram doesn't always give it
        person.talk = seen.talk
    flag_modified(person, "seen_at")  # moves the version even within one second
    return person
