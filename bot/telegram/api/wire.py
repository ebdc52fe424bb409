"""The part of the Bot API's updates that the bot reads.

python-telegram-bot rejects a whole batch for one update that it can't parse, and builds objects
for much that we never look at. These models check one update at a time and ignore the rest.
"""

from typing import Annotated

from pydantic import AfterValidator, AwareDatetime, BaseModel, ConfigDict, Field


def _storable(text: str) -> str:
    """Replaces NUL and lone surrogates, which JSON can carry and a database can't."""
    return text.replace("\0", " ").encode(errors="replace").decode()


Id = Annotated[int, Field(gt=-(2**62), lt=2**62)]
Text = Annotated[str, AfterValidator(_storable)]


class _Model(BaseModel):
    model_config = ConfigDict(defer_build=True)


class User(_Model):
    id: Id
    is_bot: bool = False
    first_name: Text = ""
    last_name: Text = ""
    username: Text = ""
    language_code: Text | None = None


class Chat(_Model):
    id: Id
    type: str
    title: Text = ""
    is_forum: bool = False


class Entity(_Model):
    type: str
    offset: int = Field(ge=0)
    length: int = Field(ge=0)


class File(_Model):
    file_id: str
    file_size: int | None = None
    mime_type: str = ""
    file_name: Text = ""
    width: int = 0
    height: int = 0


class Origin(_Model):
    sender_user: User | None = None
    sender_user_name: Text | None = None


class Message(_Model):
    # The extra fields tell what a person sent, such as a poll, from a service message.
    model_config = ConfigDict(extra="allow")

    message_id: Id
    date: AwareDatetime
    chat: Chat
    edit_date: AwareDatetime | None = None
    user: User | None = Field(None, alias="from")
    sender_chat: Chat | None = None
    is_topic_message: bool = False
    is_automatic_forward: bool = False
    message_thread_id: Id | None = None
    reply_to_message: "Message | None" = None
    via_bot: User | None = None
    forward_origin: Origin | None = None
    text: Text = ""
    entities: tuple[Entity, ...] = ()
    caption: Text = ""
    caption_entities: tuple[Entity, ...] = ()
    photo: tuple[File, ...] = ()
    document: File | None = None
    migrate_to_chat_id: Id | None = None
    migrate_from_chat_id: Id | None = None


class CallbackQuery(_Model):
    id: Text
    user: User = Field(alias="from")
    message: Message | None = None
    data: Text = ""


class InlineQuery(_Model):
    id: Text
    user: User = Field(alias="from")
    query: Text = ""


class Member(_Model):
    status: str
    is_member: bool = True
    can_send_messages: bool = True
    can_delete_messages: bool = False

    @property
    def is_present(self) -> bool:
        return self.is_member and self.status not in ("left", "kicked")


class MemberUpdate(_Model):
    chat: Chat
    user: User = Field(alias="from")
    date: AwareDatetime
    new_chat_member: Member


class Update(_Model):
    update_id: int
    message: Message | None = None
    edited_message: Message | None = None
    callback_query: CallbackQuery | None = None
    inline_query: InlineQuery | None = None
    my_chat_member: MemberUpdate | None = None


UPDATE_KINDS = ("message", "edited_message", "callback_query", "inline_query", "my_chat_member")
"""All that the bot asks Telegram for."""
