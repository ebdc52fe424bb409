"""What Telegram remembers: chats, and the messages in them."""

import itertools
from dataclasses import dataclass, field

from tests.standin.errors import bad_request, forbidden

BOT = {"id": 4242, "is_bot": True, "first_name": "Wordler", "username": "wordler_test_bot"}

_ADMIN_RIGHTS = (
    "can_be_edited",
    "can_change_info",
    "can_delete_stories",
    "can_edit_stories",
    "can_invite_users",
    "can_manage_video_chats",
    "can_post_stories",
    "can_promote_members",
    "can_restrict_members",
    "is_anonymous",
)


@dataclass(eq=False)
class Post:
    """One message, as it stands now."""

    chat: "Chat" = field(repr=False)
    id: int
    author: dict = field(repr=False)
    date: int = field(repr=False)
    text: str = ""
    entities: list = field(default_factory=list, repr=False)
    keyboard: list = field(default_factory=list, repr=False)
    topic: int | None = None
    reply_to: "Post | None" = field(default=None, repr=False)
    extra: dict = field(default_factory=dict, repr=False)
    """Further fields of the Bot API's Message, such as `photo` or `forward_origin`."""
    upload: bytes | None = field(default=None, repr=False)
    """The picture or document that the bot attached."""
    reaction: str | None = None
    deleted: bool = False

    @property
    def buttons(self):
        return {button["text"]: button for row in self.keyboard for button in row}

    @property
    def thread_root(self):
        return self.reply_to.thread_root if self.reply_to else self

    @property
    def has_caption(self):
        return "photo" in self.extra or "document" in self.extra

    @property
    def unspoilt(self):
        """The text that is readable without lifting a spoiler."""
        units = bytearray(self.text.encode("utf-16-le"))
        for entity in reversed(self.entities):
            if entity["type"] == "spoiler":
                start, length = 2 * entity["offset"], entity["length"]
                units[start : start + 2 * length] = "▒".encode("utf-16-le") * length
        return units.decode("utf-16-le")

    def as_json(self, nested=False):
        message = {"message_id": self.id, "date": self.date, "chat": self.chat.as_json()}
        message["from"] = self.author
        if self.text:
            message["caption" if self.has_caption else "text"] = self.text
        if self.entities:
            message["caption_entities" if self.has_caption else "entities"] = self.entities
        if self.keyboard:
            message["reply_markup"] = {"inline_keyboard": self.keyboard}
        if self.topic:
            message |= {"message_thread_id": self.topic, "is_topic_message": True}
        # In a topic, what replies to nothing else replies to the message that opened the topic.
        replied = self.reply_to or self.chat.posts.get(self.topic)
        if replied and not nested:
            message["reply_to_message"] = replied.as_json(nested=True)
            if self.chat.kind == "supergroup":
                message.setdefault("message_thread_id", replied.thread_root.id)
        return message | self.extra


@dataclass(eq=False)
class Chat:
    id: int
    kind: str = "private"
    is_forum: bool = False
    members: dict = field(default_factory=dict)
    """Each member's status by id, the bot's among them."""
    bot_can_delete: bool = False
    topics: set = field(default_factory=set)
    closed_topics: set = field(default_factory=set)
    """None stands for General."""
    hides_members: bool = False
    is_writable: bool = True
    upgraded_to: int | None = None
    posts: dict = field(default_factory=dict)
    changes: list = field(default_factory=list)
    """The bot's posts, once for each time it sent or edited them."""

    def __post_init__(self):
        self._ids = itertools.count(1)

    @property
    def is_group(self):
        return self.kind != "private"

    def add(self, author, date, **content):
        post = Post(self, next(self._ids), author, date, **content)
        self.posts[post.id] = post
        return post

    def find(self, message_id, purpose):
        post = self.posts.get(message_id)
        if post is None or post.deleted:
            raise bad_request(f"message to {purpose} not found")
        return post

    def check_access(self):
        if self.upgraded_to:
            raise bad_request(
                "group chat was upgraded to a supergroup chat", migrate_to_chat_id=self.upgraded_to
            )
        if self.members.get(BOT["id"]) == "kicked":
            kicked = f"bot was kicked from the {self.kind} chat"
            raise forbidden(kicked if self.is_group else "bot was blocked by the user")

    def as_json(self):
        chat = {"id": self.id, "type": self.kind}
        if self.is_group:
            chat["title"] = "Friends"
        if self.is_forum:
            chat["is_forum"] = True
        return chat

    def member_json(self, user):
        status = self.members.get(user["id"], "left")
        member = {"status": status, "user": user}
        if status == "administrator":
            member |= dict.fromkeys(_ADMIN_RIGHTS, False)
            member |= {"can_manage_chat": True, "can_delete_messages": self.bot_can_delete}
        elif status == "kicked":
            member["until_date"] = 0
        return member
