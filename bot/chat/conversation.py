"""The bot without its transport: an event in, one transaction, replies out."""

from collections.abc import Callable, Sequence
from datetime import datetime

from bot.chat import errors, spoilers
from bot.chat.admission.allowed_chats import AllowedChats
from bot.chat.admission.edits import is_real_edit
from bot.chat.admission.supergroups import former_id
from bot.chat.catalogue import catalogue
from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.events import (
    Chat,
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
from bot.chat.feature import Listed, Where, Who
from bot.chat.messenger import Messenger
from bot.chat.replies import Choices, Reply, Screen, Send, Toast
from bot.chat.routing.contexts import Contexts
from bot.chat.routing.routes import Route, find_route
from bot.features.inline import handlers as inline
from bot.features.membership import handlers as membership
from bot.features.reminders import handlers as reminders
from bot.features.scores import recap
from bot.features.start import view as start_view
from bot.locales import _, closest, in_language
from bot.locales.puzzle_language import playing_in
from bot.lru import Recent
from bot.services.history.daily import Daily
from bot.services.refusal import Refusal
from bot.services.workers import Workers
from bot.store import handled
from bot.store.db.database import Database
from bot.store.db.errors import Conflict
from bot.store.db.work import Work
from bot.store.db.writes import SharedCommits
from bot.store.groups import group_for, groups_due, move_group
from bot.store.reminders import people_due
from solver import Solver

_ATTEMPTS = 20
"""Each conflict means that another update was committed, so this many in a row are unlikely."""

_CHATS_REMEMBERED = 10_000

Record = Callable[[Work, Sequence[Reply]], None]


class Conversation:
    def __init__(
        self,
        database: Database,
        solver: Solver,
        messenger: Messenger,
        allowed_chats: frozenset[int] = frozenset(),
    ) -> None:
        self._database = database
        self._commits = SharedCommits(database)
        self._messenger = messenger
        self._contexts = Contexts(solver, Daily(database), Workers(), messenger)
        self._talk_by_chat = Recent[int, str](_CHATS_REMEMBERED)
        self._allowed = AllowedChats(allowed_chats, messenger)

    def concerns(self, event: Event) -> bool:
        """False for an event that needs no reply and changes nothing, such as chatter."""
        return not isinstance(event, Message) or self._route(event) is not None

    def is_addressed(self, event: Event) -> bool:
        """Whether someone is waiting for an answer. False for what the bot merely overheard."""
        route = self._route(event) if isinstance(event, Message | Press) else None
        return route is not None and route.addressed

    async def respond(self, event: Event, record: Record | None = None) -> list[Reply]:
        """Handle an event and commit what it changed, together with whatever `record` adds.

        If another update changed the same things meanwhile, it is handled again from the start.
        """
        attempts_left = _ATTEMPTS
        while True:
            work, replies = await self._decide(event)
            if record:
                record(work, replies)
            try:
                # A conflict in a shared commit may be another's doing, so later tries go alone.
                await work.commit(self._commits if attempts_left == _ATTEMPTS else None)
            except Conflict:
                attempts_left -= 1
                if not attempts_left:
                    raise
            else:
                return replies

    async def offer(self, query: Query, is_wanted: Callable[[], bool]) -> Choices | None:
        """Answer an inline query. None, with nothing changed, if by then it isn't wanted."""
        scratch, kept = Work(self._database), Work(self._database)
        request = await self._contexts.for_query(query, scratch)
        with in_language(request.talk), playing_in(request.language):
            if not await self._allowed.admits(scratch, Chat(query.sender.id)):
                return Choices((), _("This is a private bot"))
            choices = await inline.choices(request, query.text, self._messenger.me, kept)
            offered = Choices(tuple(choices), _("Open our private chat"))
        if not is_wanted():
            return None
        try:
            await kept.commit()
        except Conflict:
            return await self.offer(query, is_wanted)
        return offered

    def talk_for(self, event: Event) -> str:
        """The language to speak when the database can't be asked: that of the chat's last reply."""
        app = event.sender.language if isinstance(event, Message | Press) else None
        return self._talk_by_chat.get(event.chat.id) or closest(
            None if event.chat.is_group else app
        )

    def apology(self, event: Event) -> list[Reply]:
        """What to say when `respond` failed."""
        with in_language(self.talk_for(event)):
            sorry = errors.apology()
        if isinstance(event, Press):
            return [Toast(sorry, alert=True)]
        return [_notice(event.chat, sorry)] if isinstance(event, Message) else []

    def out_of_time(self, event: Event) -> list[Reply]:
        """What to say when `respond` ran out of time. By then a press can't show an alert."""
        with in_language(self.talk_for(event)):
            return [_notice(event.chat, errors.out_of_time())]

    def descriptions(self) -> tuple[str, str]:
        """For the empty chat, and for the bot's profile."""
        return start_view.description(), start_view.summary()

    def menu(self, group: bool) -> list[tuple[str, str]]:
        commands = catalogue().listed(Where.GROUP if group else Where.PRIVATE, Listed.IN_MENU)
        return [(command.name, _(command.summary)) for command in commands]

    async def due(self, now: datetime) -> list[Event]:
        work = Work(self._database)
        groups, people = await groups_due(work, now), await people_due(work, now)
        return [
            *(RecapDue(Chat(chat_id, is_group=True), now) for chat_id in groups),
            *(ReminderDue(Chat(person_id), now) for person_id in people),
        ]

    async def tidy(self, now: datetime) -> None:
        work = Work(self._database)
        for chore in catalogue().chores:
            chore(work, now)
        await work.commit()

    def _route(self, event: Message | Press) -> Route | None:
        return find_route(event, self._messenger.me)

    async def _decide(self, event: Event) -> tuple[Work, list[Reply]]:
        work = Work(self._database)
        match event:
            case Message() | Press():
                return await self._converse(event, work)
            case Joined():
                return work, await self._join(event, work)
            case RecapDue():
                tools = self._contexts
                replies = await recap.post(work, event, tools.daily, tools.solver, tools.workers)
                return work, replies if await self._allowed.admits(work, event.chat) else []
            case ReminderDue():
                replies = await reminders.post(work, event)
                return work, replies if await self._allowed.admits(work, event.chat) else []
            case Left():
                await membership.left(work, event)
            case Upgraded():
                await move_group(work, event.chat.id, event.new_id)
        return work, []

    async def _join(self, event: Joined, work: Work) -> list[Reply]:
        messenger = self._messenger
        if old_id := await former_id(work, event, messenger, self._allowed.chat_ids):
            await group_for(work, old_id)  # A listed group may have no row yet to move.
            await move_group(work, old_id, event.chat.id)
        elif not await self._allowed.admits(work, event.chat):
            with in_language(closest(event.sender.language)):
                return [_notice(event.chat, errors.not_allowed(event.chat))]
        return await membership.joined(work, event, messenger.me)

    async def _converse(self, event: Message | Press, work: Work) -> tuple[Work, list[Reply]]:
        route = self._route(event)
        if route is None:
            return work, []
        is_edit = isinstance(event, Message) and event.edited
        if isinstance(event, Message) and is_edit and not await is_real_edit(work, event):
            return work, []
        verdict = await self._allowed.admits(work, event.chat)
        context = await self._contexts.for_event(event, route, work, remember=bool(verdict))
        self._talk_by_chat[event.chat.id] = context.talk
        with in_language(context.talk), playing_in(context.language):
            if verdict or route.command == "id":
                return await self._handle(context, route, admitted=bool(verdict))
            why = errors.membership_unchecked if verdict is None else errors.not_allowed
            reply = spoilers.show_error(context, ErrorReply(why(event.chat), public=True))
        return work, [reply] if route.addressed and not is_edit else []

    async def _handle(
        self, context: Context, route: Route, *, admitted: bool
    ) -> tuple[Work, list[Reply]]:
        event = context.event
        try:
            await _check_sender(context, route.who)
            replies = await route.handler(context)
        except (ErrorReply, Refusal) as error:
            afresh = Work(self._database)
            context = await self._contexts.for_event(event, route, afresh, remember=admitted)
            replies = [spoilers.show_error(context, catalogue().in_words(error))]
        if route.holds_letters and replies:
            replies = await spoilers.remove_letters(context, replies, route.addressed)
        if admitted and isinstance(event, Message) and route.follows_edits:
            handled.note(context.work, event)
        return context.work, replies


def _notice(chat: Chat, text: str) -> Send:
    return Send(chat.id, Screen(text), chat.topic, chat.thread_message)


async def _check_sender(context: Context, who: Who) -> None:
    if who is Who.PERSON and context.event.sender.kind != "person":
        raise ErrorReply(errors.anonymous(), public=True)
    if who is Who.ADMIN and not await context.is_admin():
        raise ErrorReply(errors.admins_only(), public=True)
