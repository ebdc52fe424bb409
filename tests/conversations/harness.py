"""Conversations with the real features, solver and database, and a Telegram kept in memory.

Every reply is held to the stand-in server's rules for markup and size. The bot speaks a
pseudo-locale, which is checked for text that escaped translation and then turned back into English.
"""

import re
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from itertools import count

from bot.app import App
from bot.chat.errors import stale_button
from bot.chat.messenger import DownloadError, Identity
from bot.chat.widgets.advice import help_mark_notice
from bot.chat.widgets.text import plain
from bot.games.daily_game import WORDLE
from bot.host.config import Settings
from bot.locales import speaking
from bot.messages.events import (
    Attachment,
    Chat,
    Joined,
    Left,
    Message,
    Press,
    Query,
    Rights,
    Sender,
    Upgraded,
)
from bot.messages.replies import Delete, Edit, React, Screen, Send, Toast
from bot.store.delivery import outbox
from tests.conversations import pseudo_locale
from tests.standin.markup import CAPTION_LIMIT, TEXT_LIMIT, parse_html

ME = Identity(42, "wordler_bot", reads_all_messages=False)
BOT = Sender(ME.id, "wordler", "bot")
ANONYMOUS_ADMIN = Sender(1087968824, "Group", "anonymous_admin")
START = datetime(2026, 12, 21, 9, 0, tzinfo=UTC)  # a Monday
STALE_BUTTON, HELP_MARK_NOTICE = stale_button(), help_mark_notice()


def share(puzzle, guesses, *, hard=False, hints=None):
    """A result as the NYT's Share button copies it. None guesses is a loss."""
    hints = hints or ["..y.."] * ((guesses or 7) - 1) + ["ggggg"] * bool(guesses)
    grid = "\n".join(hints).translate(str.maketrans("gy.", "🟩🟨⬛"))
    return f"Wordle {puzzle:,} {guesses or 'X'}/6{'*' * hard}\n\n{grid}"


@dataclass
class Shown:
    """One of the bot's messages, as it stands."""

    chat: Chat
    id: int
    screen: Screen

    @property
    def text(self):
        return plain(self.screen.text)

    @property
    def public(self):
        """What can be read without lifting a spoiler, buttons and their data included."""
        visible = plain(re.sub("(?s)<tg-spoiler>.*?</tg-spoiler>", "", self.screen.text))
        return " ".join(
            [visible, *(f"{b.label} {b.data or b.url or b.copy}" for b in self.buttons)]
        )

    @property
    def buttons(self):
        return [button for row in self.screen.keyboard for button in row]

    def replaces(self, other):
        is_rival = self.screen.subject and other.screen.subject in (
            self.screen.subject,
            *self.screen.supersedes,
        )
        return self.id == other.id or (is_rival and self.chat.id == other.chat.id)

    def button(self, label):
        return next((each for each in self.buttons if each.label.startswith(label)), None)


@dataclass
class Answer:
    """All that the bot did about one event. `"words" in answer` looks at its text."""

    replies: list
    shown: list
    message: Message | None = None

    @property
    def text(self):
        toasts = [reply.text for reply in self.replies if isinstance(reply, Toast)]
        return "\n".join([each.text for each in self.shown] + toasts)

    @property
    def labels(self):
        return [button.label for each in self.shown for button in each.buttons]

    @property
    def suggestion(self):
        [word] = re.findall(r"(?m)^Try ([A-Z*]+)", self.text) or [None]
        return word and word.lower()

    @property
    def rows(self):
        found = re.findall(r"(?m)^([🟩🟨⬛]+) ([A-Z*]+)", self.text)
        to_hint = str.maketrans("🟩🟨⬛", "gy.")
        return [f"{word.lower()} {squares.translate(to_hint)}" for squares, word in found]

    def of(self, kind):
        return [reply for reply in self.replies if isinstance(reply, kind)]

    def __contains__(self, words):
        return words in self.text

    def __bool__(self):
        return bool(self.replies)

    def __repr__(self):
        return f"<{self.text!r} {self.labels} {self.of(React | Delete)}>"


@dataclass
class FakeMessenger:
    me: Identity = ME
    own_rights: dict = field(default_factory=dict)
    admins: set = field(default_factory=set)
    members: set = field(default_factory=set)
    files: dict = field(default_factory=dict)

    async def rights(self, chat_id):
        return self.own_rights.get(chat_id, Rights())

    async def is_admin(self, chat_id, person_id):
        return (chat_id, person_id) in self.admins

    async def is_member(self, chat_id, person_id):
        return (chat_id, person_id) in self.members

    async def download(self, file_id, max_bytes):
        if len(self.files[file_id]) > max_bytes:
            raise DownloadError(max_bytes)
        return self.files[file_id]


class World:
    """The bot, its clock, and everything that it has shown."""

    def __init__(self, database, solver):
        self.database, self.solver = database, solver
        self.messenger = FakeMessenger()
        self.now = START
        self.shown = []
        self.ids = count(100)
        self.spoken = pseudo_locale.Listener()
        self.restart()

    def restart(self, allowed_chats=()):
        self.app = App(Settings(allowed_chats=frozenset(allowed_chats)), self.database, self.solver)
        self.conversation = self.app.conversation(self.messenger)

    @property
    def puzzle(self):
        return WORDLE.puzzle_on(self.now.date())

    def wait(self, **duration):
        self.now += timedelta(**duration)

    def person(self, name, language=None):
        """`language` is their app's. The pseudo-locale can't vouch for a real translation."""
        if language:
            self.spoken.is_strict = False
        sender = Sender(next(self.ids), name, language=language)
        return Speaker(self, sender, Chat(sender.id))

    def group(self):
        return GroupChat(self, Chat(-next(self.ids), is_group=True))

    async def tick(self):
        """Let whatever is due happen."""
        answers = [await self.deliver(event) for event in await self.conversation.due(self.now)]
        replies = [reply for each in answers for reply in each.replies]
        return Answer(replies, [shown for each in answers for shown in each.shown])

    async def deliver(self, event):
        concerned = self.conversation.concerns(event)
        self.spoken.hear(event)
        began = datetime.now(UTC)
        with speaking(pseudo_locale.locale()):
            replies = await self.conversation.respond(event) if concerned else []
        replies += await self._notices(since=began)
        replies = [self.spoken.in_english(reply) for reply in replies]
        for toast in (reply for reply in replies if isinstance(reply, Toast)):
            assert isinstance(event, Press)
            assert 0 < len(toast.text) <= 200
        shown = [self._show(reply) for reply in replies if isinstance(reply, Send | Edit)]
        return Answer(replies, shown, event if isinstance(event, Message) else None)

    async def _notices(self, since):
        """Takes them out of the outbox, as the sender would."""
        waiting = await outbox.heads(self.database, [], [], 10)
        queued = [each for each in waiting if since <= each.received_at <= datetime.now(UTC)]
        if queued:
            with self.database.transaction() as connection:
                outbox.remove(connection, [entry.id for entry in queued])
        return [entry.reply() for entry in queued]

    def _show(self, reply):
        has_file = reply.screen.picture or reply.screen.document
        parse_html(reply.screen.text, CAPTION_LIMIT if has_file else TEXT_LIMIT)
        chat = Chat(reply.chat_id, reply.chat_id < 0, reply.topic)
        message_id = reply.message_id if isinstance(reply, Edit) else next(self.ids)
        shown = Shown(chat, message_id, reply.screen)
        self.shown = [each for each in self.shown if not shown.replaces(each)] + [shown]
        return shown


@dataclass
class Speaker:
    """Someone in a chat: their private one, or a group by way of `within`."""

    world: World
    sender: Sender
    chat: Chat

    @property
    def id(self):
        return self.sender.id

    def within(self, group, topic=None):
        self.world.messenger.members.add((group.id, self.id))
        return replace(self, chat=replace(group.chat, topic=topic))

    async def says(self, text="", *, reply_to=None, **fields):
        """`reply_to` is an earlier answer's `.message` (a person's) or one of its `.shown`."""
        if isinstance(reply_to, Shown):
            reply_to = Message(self.chat, BOT, reply_to.id, self.world.now, reply_to.text)
        message = Message(self.chat, self.sender, next(self.world.ids), self.world.now, text)
        return await self.world.deliver(replace(message, reply_to=reply_to, **fields))

    async def shared(self, days_ago, guesses):
        """A result that was posted on its own day."""
        at = self.world.now - timedelta(days=days_ago)
        return await self.says(share(self.world.puzzle - days_ago, guesses), at=at)

    async def sends_picture(self, content, caption="", **fields):
        file_id = f"file{next(self.world.ids)}"
        self.world.messenger.files[file_id] = content
        attachment = Attachment("picture", file_id, len(content))
        return await self.says(caption, attachment=attachment, **fields)

    async def sends_file(self, content, caption=""):
        file_id = f"file{next(self.world.ids)}"
        self.world.messenger.files[file_id] = content
        self.world.spoken.allow(content.decode(errors="ignore")[:200], "Gran Wordle Connections")
        return await self.says(caption, attachment=Attachment("other", file_id, len(content)))

    async def edits(self, answer, text):
        edit = replace(answer.message, text=text, edited=True, edited_at=self.world.now)
        return await self.world.deliver(edit)

    async def repeats(self, answer):
        """An edit that changes nothing, which is how Telegram may report a reaction."""
        return await self.edits(answer, answer.message.text)

    async def presses(self, label, on=None):
        """The newest button here whose label begins so, or the one `on` an earlier answer."""
        messages = on.shown if on else [s for s in self.world.shown if s.chat.id == self.chat.id]
        shown = next((each for each in reversed(messages) if each.button(label)), None)
        assert shown, f"no button {label!r}"
        return await self.sends_data(shown.button(label).data, shown.id)

    async def sends_data(self, data, message_id=1):
        press = Press(self.chat, self.sender, message_id, self.world.now, data)
        return await self.world.deliver(press)

    @property
    def query(self):
        return Query(self.sender, self.world.now, "")

    async def types(self, text):
        """After the bot's @name, in any chat."""
        query = replace(self.query, text=text)
        self.world.spoken.hear(query)
        with speaking(pseudo_locale.locale()):
            choices = await self.world.conversation.offer(query, is_wanted=lambda: True)
        choices = self.world.spoken.in_english(choices)
        for choice in choices.choices:
            parse_html(choice.posted, TEXT_LIMIT)
        return choices

    async def follows(self, link):
        return await self.says(f"/start {link.partition('?start=')[2]}")


@dataclass
class GroupChat:
    world: World
    chat: Chat

    @property
    def id(self):
        return self.chat.id

    @property
    def anonymous_admin(self):
        return Speaker(self.world, ANONYMOUS_ADMIN, self.chat)

    def admin(self, person):
        self.world.messenger.admins.add((self.id, person.id))
        return person.within(self)

    async def adds_bot(self, by, *, as_admin=False):
        rights = self.world.messenger.own_rights[self.id] = Rights(as_admin, as_admin)
        return await self.world.deliver(Joined(self.chat, by.sender, self.world.now, rights))

    async def removes_bot(self):
        return await self.world.deliver(Left(self.chat, self.world.now))

    async def upgrades_to(self, supergroup):
        return await self.world.deliver(Upgraded(self.chat, self.world.now, supergroup.id))
