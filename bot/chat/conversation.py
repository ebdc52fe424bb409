"""Chat without its transport: an event in, replies out."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime

from cachetools import LRUCache

from bot.chat import errors, spoilers
from bot.chat.catalogue import catalogue
from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.feature import Listed, Where, Who
from bot.chat.messenger import Messenger
from bot.chat.routing import private_messages
from bot.chat.routing.routes import Route, find_route
from bot.chat.widgets.board import superseding
from bot.features import membership, reminders, start
from bot.features.inline import handlers as inline
from bot.features.scores import recap
from bot.gateway import Caller, Denied, Gateway
from bot.locales import _, closest, in_language
from bot.locales.puzzle_language import playing_in
from bot.messages.events import (
    Chat,
    Entity,
    Event,
    Joined,
    Left,
    Message,
    Press,
    Query,
    RecapDue,
    ReminderDue,
    Upgraded,
)
from bot.messages.replies import Choices, Reply, Screen, Send, Toast
from bot.reading.languages import other_language
from bot.services.boards import selection
from bot.services.refusal import Refusal
from bot.services.request import Origin, Request
from bot.store import handled
from bot.store.db.work import Work
from bot.store.groups import groups_due, move_group
from bot.store.reminders import people_due
from words.language import Language

_CHATS_REMEMBERED = 10_000

Record = Callable[[Work, Sequence[Reply]], None]


class _OvertakenError(Exception):
    """The person has typed on, so nobody will see this query's answer."""


class Conversation:
    """Its transport counts each event against the flood limit on arrival, so here none costs."""

    def __init__(self, gateway: Gateway, messenger: Messenger, page_url: str | None = None) -> None:
        self._gateway = gateway
        self._messenger = messenger
        self._page_url = page_url
        self._ui_languages = LRUCache[int, str](_CHATS_REMEMBERED)

    async def respond(self, event: Event, record: Record = lambda *_: None) -> list[Reply]:
        """Handle an event and commit what it changed, together with whatever `record` adds."""
        if isinstance(event, Message | Press):
            route = self._route(event)
            if route and not await handled.is_false_edit(Work(self._gateway.database), event):
                return await self._converse(event, route, record)

        async def follow(work: Work) -> list[Reply]:
            replies = await self._follow(event, work)
            record(work, replies)
            return replies

        return await self._gateway.transact(event.chat.id, follow)

    async def _converse(self, event: Message | Press, route: Route, record: Record) -> list[Reply]:
        async def answer(request: Request, refusal: Refusal | None = None) -> list[Reply]:
            self._ui_languages[event.chat.id] = request.ui_language
            request = _as_typed(request, route.text, route.entities)
            context = Context(
                **request.as_arguments(),
                event=event,
                messenger=self._messenger,
                page_url=self._page_url,
                text=route.text,
                entities=route.entities,
                plain_message_handler=private_messages.answer,
            )
            with playing_in(context.language):
                replies = await _answer(context, route, refusal)
            record(context.work, replies)
            return replies

        return await self._gateway.run(_caller(event), answer, cost=0, refused=answer)

    async def _follow(self, event: Event, work: Work) -> list[Reply]:
        """For news from Telegram or from the clock."""
        gateway, replies = self._gateway, []
        match event:
            case Joined():
                return await membership.joined(work, event, gateway, self._messenger)
            case Left():
                await membership.left(work, event)
            case Upgraded():
                await move_group(work, event.chat.id, event.new_id)
            case RecapDue():
                replies = await recap.post(work, event, gateway.solver, gateway.workers)
            case ReminderDue():
                replies = await reminders.post(work, event, gateway.daily)
        return [] if replies and await gateway.denies(event.chat.id) else replies

    async def offer(self, query: Query, is_wanted: Callable[[], bool]) -> Choices | None:
        """Answer an inline query. None, with nothing changed, if by then it isn't wanted."""

        async def private_bot(request: Request, refusal: Refusal) -> Choices:
            return Choices((), _("This is a private bot"))

        async def attempt(kept: Work) -> Choices:
            async def look(request: Request) -> Choices:
                request = _as_typed(request, query.text.rstrip("! "), ())
                with playing_in(request.language):
                    choices = await inline.choices(request, query.text, self._messenger.me, kept)
                if not is_wanted():
                    raise _OvertakenError
                return Choices(tuple(choices), _("Open our private chat"))

            return await self._gateway.run(
                _caller(query), look, cost=0, read_only=True, refused=private_bot
            )

        with suppress(_OvertakenError):
            return await self._gateway.transact(query.sender.id, attempt)
        return None

    def concerns(self, event: Event) -> bool:
        """False for an event that needs no reply and changes nothing, such as chatter."""
        return not isinstance(event, Message) or self._route(event) is not None

    def is_addressed(self, event: Event) -> bool:
        """Whether someone is waiting for an answer. False for what the bot merely overheard."""
        route = self._route(event) if isinstance(event, Message | Press) else None
        return route is not None and route.addressed

    def ui_language_for(self, event: Event) -> str:
        """The language to speak when the database can't be asked: that of the chat's last reply."""
        app = event.sender.language if isinstance(event, Message | Press) else None
        return self._ui_languages.get(event.chat.id) or closest(
            None if event.chat.is_group else app
        )

    def apology(self, event: Event) -> list[Reply]:
        """What to say when `respond` failed."""
        with in_language(self.ui_language_for(event)):
            sorry = errors.apology()
        if isinstance(event, Press):
            return [Toast(sorry, alert=True)]
        return [_message(event.chat, sorry)] if isinstance(event, Message) else []

    def out_of_time(self, event: Event) -> list[Reply]:
        """What to say when `respond` ran out of time. By then a press can't show an alert."""
        with in_language(self.ui_language_for(event)):
            return [_message(event.chat, errors.out_of_time())]

    def descriptions(self) -> tuple[str, str]:
        """For the empty chat, and for the bot's profile."""
        return start.description(), start.summary()

    def menu(self, group: bool) -> list[tuple[str, str]]:
        commands = catalogue().listed(Where.GROUP if group else Where.PRIVATE, Listed.IN_MENU)
        return [(command.name, _(command.summary)) for command in commands]

    async def due(self, now: datetime) -> list[Event]:
        work = Work(self._gateway.database)
        groups, people = await groups_due(work, now), await people_due(work, now)
        return [
            *(RecapDue(Chat(chat_id, is_group=True), now) for chat_id in groups),
            *(ReminderDue(Chat(person_id), now) for person_id in people),
        ]

    async def tidy(self, now: datetime) -> None:
        work = Work(self._gateway.database)
        for chore in catalogue().chores:
            chore(work, now)
        await work.commit()

    def _route(self, event: Message | Press) -> Route | None:
        return find_route(event, self._messenger.me)


async def _answer(context: Context, route: Route, refusal: Refusal | None) -> list[Reply]:
    if refusal is None:
        if route.who is Who.PERSON and context.event.sender.kind != "person":
            raise ErrorReply(errors.anonymous(), public=True)
        if route.who is Who.ADMIN and not await context.is_admin():
            raise ErrorReply(errors.admins_only(), public=True)
        board_ids = context.person.board_ids
        replies = await route.handler(context)
        dropped = await selection.dropped(context, board_ids)
        replies = [superseding(each, dropped) for each in replies]
    elif isinstance(refusal.reason, Denied):
        return await _turn_away(context, route, refusal.reason)
    else:
        replies = [spoilers.show_error(context, catalogue().in_words(refusal))]
    if route.holds_letters and replies:
        replies = await spoilers.remove_letters(context, replies, not route.is_for_the_group)
    if context.message and route.follows_edits:
        handled.note(context.work, context.message)
    return replies


async def _turn_away(context: Context, route: Route, denied: Denied) -> list[Reply]:
    if route.command == "id":  # which tells them what the host must list
        return await route.handler(context)
    if context.edited or not route.addressed:
        return []
    why = errors.membership_unchecked if denied is Denied.UNCHECKED else errors.not_allowed
    return [spoilers.show_error(context, ErrorReply(why(context.chat), public=True))]


def _caller(event: Message | Press | Query) -> Caller:
    sender = event.sender
    match event:
        case Message(chat=chat):
            origin = Origin.EDIT if event.edited else Origin.MESSAGE
        case Press(chat=chat):
            origin = Origin.BUTTON
        case Query():
            chat, origin = Chat(sender.id), Origin.INLINE
    return Caller(
        id=sender.id,
        name=sender.name,
        username=sender.username,
        app_language=sender.language,
        anonymous=sender.kind != "person",
        origin=origin,
        now=event.at,
        group_id=chat.id if chat.is_group else None,
        topic=chat.topic,
        message_id=event.id if isinstance(event, Message) else None,
        hides_letters=chat.is_group,
    )


def _as_typed(request: Request, text: str, entities: Sequence[Entity]) -> Request:
    """The request, in the language of its words if that is plainly not the one in use."""
    typed = other_language(text, entities, request.language, Language(request.ui_language))
    return replace(request, language=typed, typed_language=typed) if typed else request


def _message(chat: Chat, text: str) -> Send:
    return Send(chat.id, Screen(text), chat.topic, chat.thread_message)
