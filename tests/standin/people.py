"""People and groups, to make a test read as a dialogue.

`says`, `shows`, `edits` and `presses` wait until the bot has nothing left to do, and return what
it did, so silence can be asserted too. `sends` and `taps` don't wait.
"""

import contextlib
import itertools
import re
from dataclasses import dataclass, field, replace

from tests.standin.chats import BOT, Chat, Post
from tests.standin.markup import detect_entities
from tests.standin.server import Server

ANONYMOUS_ADMIN = {"id": 1087968824, "is_bot": True, "first_name": "Group"}
CACHED_SECONDS = 1800
_ids = itertools.count(5_000_000_001)  # past 32 bits, as real ids are


@dataclass
class Heard:
    """What the bot did in a chat in answer to one thing."""

    posts: list[Post] = field(default_factory=list)
    """The messages it sent or edited."""
    said: Post | None = None
    """The person's own message, which may now have a reaction, or be deleted."""
    toast: str = ""
    alert: bool = False

    @property
    def text(self):
        return "\n".join(post.text for post in self.posts)

    @property
    def buttons(self):
        return {label: button for post in self.posts for label, button in post.buttons.items()}


class Telegram(Server):
    def __init__(self, **options):
        super().__init__(**options)
        self.bot = None
        """The running process, which knows when it has nothing left to do."""

    def person(self, name="Ann", person_id=None):
        """Someone new, in their private chat with the bot."""
        user = {"id": person_id or next(_ids), "is_bot": False, "first_name": name}
        self.chats[user["id"]] = chat = Chat(user["id"])
        return Person(self, user, Room(self, chat))

    def group(self, admin, *members, kind="supergroup", forum=False, bot="member", chat_id=None):
        """A new group, to which `admin` has added the bot, unless `bot` is None."""
        statuses = dict.fromkeys((member.id for member in members), "member")
        chat = Chat(chat_id or _group_id(kind), kind, forum, statuses | {admin.id: "administrator"})
        self.chats[chat.id] = chat
        group = Room(self, chat)
        if bot:
            admin.within(group).makes_bot(bot)
        return group

    def push(self, **content):
        """Queues an update, such as `message=...`, and returns it."""
        with self.changed:
            update = {"update_id": next(self.update_ids), **content}
            self.updates.append(update)
            self.changed.notify_all()
        return update

    def settle(self):
        """Waits until the bot, if one is running, has taken, handled and answered every update."""
        if self.bot:
            self.wait_for(lambda: not self.updates and None not in self.answers.values())
            self.bot.wait_until_idle()
        assert not self.violations, self.violations


@dataclass
class Room:
    """A chat, followed across its upgrade to a supergroup."""

    telegram: Telegram
    chat: Chat

    @property
    def id(self):
        return self.chat.id

    @property
    def posts(self):
        """The bot's messages, deleted ones too."""
        return [post for post in list(self.chat.posts.values()) if post.author == BOT]

    @property
    def standing(self):
        """The bot's messages that can still be seen."""
        return [post for post in self.posts if not post.deleted]

    def new_topic(self):
        created = {"forum_topic_created": {"name": "Wordle", "icon_color": 7322096}}
        self.chat.add(ANONYMOUS_ADMIN, 1)  # General has the id 1
        opening = self.chat.add(ANONYMOUS_ADMIN, int(self.telegram.now()), extra=created)
        self.chat.topics.add(opening.id)
        return opening.id

    def channel_post(self):
        """A linked channel's post, as it appears in the group. Comments are replies to it."""
        channel = {"id": _group_id("channel"), "type": "channel", "title": "News"}
        extra = {"sender_chat": channel, "is_automatic_forward": True}
        author = {"id": 777000, "is_bot": False, "first_name": "Telegram"}
        return self.chat.add(author, int(self.telegram.now()), text="Discuss", extra=extra)

    def upgrade(self, announce=True, by=None):
        """Makes a supergroup of it. Unannounced, the bot finds out when it next sends.

        `by` someone, it is first reported as their adding the bot to the supergroup.
        """
        old, date = self.chat, int(self.telegram.now())
        self.chat = new = replace(
            old, id=_group_id("supergroup"), kind="supergroup", posts={}, changes=[]
        )
        self.telegram.chats[new.id] = new
        old.upgraded_to = new.id
        if by:
            status = new.members.pop(BOT["id"])
            by.within(self).makes_bot(status, can_delete=new.bot_can_delete)
        if announce:
            notices = {old: {"migrate_to_chat_id": new.id}, new: {"migrate_from_chat_id": old.id}}
            for chat, notice in notices.items():
                self.telegram.push(message=chat.add(ANONYMOUS_ADMIN, date, extra=notice).as_json())
            self.telegram.settle()


@dataclass(frozen=True)
class Person:
    """Someone, in one chat and topic."""

    telegram: Telegram
    user: dict
    room: Room
    topic: int | None = None

    @property
    def id(self):
        return self.user["id"]

    def within(self, group, topic=None, *, anonymously=False):
        return Person(self.telegram, ANONYMOUS_ADMIN if anonymously else self.user, group, topic)

    def writes(self, text="", *, reply_to=None, entities=(), at=None, **extra):
        """Puts a message in the chat, without telling the bot. `extra` are the API's fields."""
        if self.user is ANONYMOUS_ADMIN:
            extra["sender_chat"] = self.room.chat.as_json()
        if reply_to and reply_to.deleted:
            reply_to = None
        date = int(at.timestamp() if at else self.telegram.now())
        content = {"text": text, "entities": [*detect_entities(text), *entities], "extra": extra}
        return self.room.chat.add(self.user, date, topic=self.topic, reply_to=reply_to, **content)

    def sends(self, text="", **options):
        post = self.writes(text, **options)
        self._deliver("message", post)
        return post

    def says(self, text="", **options):
        with self._listening() as heard:
            heard.said = self.sends(text, **options)
        return heard

    def shows(self, picture, caption="", *, as_file=False):
        file = self.telegram.keep_file(picture)
        if as_file:
            return self.says(caption, document=file | {"mime_type": "image/png"})
        thumbnail = self.telegram.keep_file(b"thumbnail") | {"width": 90, "height": 90}
        return self.says(caption, photo=[thumbnail, file | {"width": 1280, "height": 1280}])

    def uploads(self, content, caption="", name="result.json"):
        file = self.telegram.keep_file(content) | {"file_name": name}
        return self.says(caption, document=file)

    def edits(self, post, text):
        with self._listening() as heard:
            heard.said, post.text, post.entities = post, text, detect_entities(text)
            post.extra["edit_date"] = int(self.telegram.now())
            self._deliver("edited_message", post)
        return heard

    def reacts(self, post):
        """Once Telegram no longer has a message cached, it reports a reaction as an edit."""
        with self._listening() as heard:
            if self.telegram.now() - post.date > CACHED_SECONDS:
                post.extra["edit_date"] = int(self.telegram.now())
                self._deliver("edited_message", post)
        return heard

    def taps(self, label=None, *, on=None, data=None):
        """Taps the newest button whose label holds `label`, or sends forged `data`."""
        if data is None:
            on, data = self._find_button(label, [on] if on else reversed(self.room.standing))
        query = {"id": str(next(_ids)), "from": self.user, "chat_instance": "1", "data": data}
        self.telegram.answers[query["id"]] = None
        message = (on or self.room.posts[-1]).as_json()
        self.telegram.push(callback_query=query | {"message": message})
        return query["id"]

    def presses(self, label=None, **options):
        with self._listening() as heard:
            query_id = self.taps(label, **options)
        answer = self.telegram.answers[query_id]
        heard.toast, heard.alert = answer["text"], answer["alert"]
        return heard

    def starts_typing(self, text):
        """Types `text` after the bot's @name, in a chat that Telegram doesn't name."""
        query = {"id": str(next(_ids)), "from": self.user, "query": text[:256], "offset": ""}
        self.telegram.inline_answers[query["id"]] = None
        return self.telegram.push(inline_query=query | {"chat_type": "supergroup"})

    def types(self, text):
        """The bot's answer to an inline query."""
        query_id = self.starts_typing(text)["inline_query"]["id"]
        return self.telegram.wait_for(lambda: self.telegram.inline_answers[query_id])

    def picks(self, result):
        """Posts one of an inline answer's results here."""
        return self.says(result["posted"]["text"], via_bot=BOT)

    def makes_bot(self, status, *, can_delete=True):
        """Makes the bot a "member" or an "administrator" here, or has it "kicked"."""
        chat = self.room.chat
        with self._listening() as heard:
            change = {"chat": chat.as_json(), "from": self.user, "date": int(self.telegram.now())}
            change["old_chat_member"] = chat.member_json(BOT)
            chat.members[BOT["id"]] = status
            chat.bot_can_delete = can_delete and status == "administrator"
            self.telegram.push(my_chat_member=change | {"new_chat_member": chat.member_json(BOT)})
        return heard

    @contextlib.contextmanager
    def _listening(self):
        heard, chat = Heard(), self.room.chat
        start = len(chat.changes)
        yield heard
        self.telegram.settle()
        heard.posts = list(dict.fromkeys(chat.changes[start:]))

    def _deliver(self, kind, post):
        chat = post.chat
        is_admin = chat.members.get(BOT["id"]) == "administrator"
        sees_all = not chat.is_group or is_admin or not self.telegram.privacy_mode
        command = re.match(r"/\w+(?:@(\w+))?", post.text)
        bots = (each.author for each in reversed(list(chat.posts.values())) if _is_by_bot(each))
        for_bot = command and (command[1] or next(bots, BOT)["username"]) == BOT["username"]
        for_bot = for_bot or post.extra.get("via_bot") == BOT
        if sees_all or for_bot or (post.reply_to and post.reply_to.author == BOT):
            self.telegram.push(**{kind: post.as_json()})

    @staticmethod
    def _find_button(label, posts):
        for post in posts:
            for text, button in post.buttons.items():
                if label in text:
                    return post, button["callback_data"]
        raise AssertionError(f"there is no button {label!r}")


def _is_by_bot(post):
    return post.author["is_bot"] and "username" in post.author


def _group_id(kind):
    return -next(_ids) - (0 if kind == "group" else 10**12)
