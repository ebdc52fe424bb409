"""Telegram's updates in, the bot's own events out."""

import re
from datetime import datetime, timedelta

from bot.messages.events import (
    Attachment,
    Chat,
    Entity,
    Event,
    Joined,
    Left,
    Message,
    Press,
    Query,
    Rights,
    Sender,
    Upgraded,
)
from bot.telegram.api import wire

_GROUPS = ("group", "supergroup")
_LONGEST_DELAY = timedelta(days=1)
"""Telegram keeps an update no longer, so an older `edit_date` is that of an earlier edit."""
_IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
_OTHER_CONTENT = {
    *("animation", "audio", "live_photo", "paid_media", "story", "video", "video_note"),
    *("checklist", "contact", "dice", "game", "location", "poll", "rich_message", "venue"),
}


def translate(update: wire.Update, now: datetime, bot_id: int) -> Event | None:
    """None for what the bot has no use for, such as service messages and channels."""
    if change := update.my_chat_member:
        return _membership(change)
    if (press := update.callback_query) and (pressed := press.message):
        return Press(_chat(pressed, bot_id), _user(press.user), pressed.message_id, now, press.data)
    message = update.message or update.edited_message
    if message is None or message.chat.type not in ("private", *_GROUPS):
        return None
    if message.migrate_to_chat_id:
        return Upgraded(_chat(message, bot_id), message.date, message.migrate_to_chat_id)
    if message.migrate_from_chat_id:
        old = Chat(message.migrate_from_chat_id, is_group=True)
        return Upgraded(old, message.date, message.chat.id)
    edited_at = None if update.message else max(message.edit_date or now, now - _LONGEST_DELAY)
    event = _message(message, bot_id, edited_at)
    # An edit with no text is a live location on the move, or the like.
    has_content = event is not None and (event.text or (event.attachment and not event.edited))
    return event if has_content else None


def query(typed: wire.InlineQuery, now: datetime) -> Query:
    return Query(_user(typed.user), now, typed.query)


def rights(member: wire.Member) -> Rights:
    is_admin = member.status in ("administrator", "creator")
    return Rights(is_admin, can_delete=is_admin and member.can_delete_messages)


def _membership(change: wire.MemberUpdate) -> Joined | Left | None:
    chat = Chat(change.chat.id, is_group=change.chat.type in _GROUPS)
    member = change.new_chat_member
    if not (member.is_present and member.can_send_messages):
        return Left(chat, change.date)
    if not chat.is_group:
        return None
    is_supergroup = change.chat.type == "supergroup"
    return Joined(chat, _user(change.user), change.date, rights(member), is_supergroup)


def _message(
    message: wire.Message, bot_id: int, edited_at: datetime | None = None
) -> Message | None:
    sender = _sender(message)
    if sender is None:
        return None
    text = message.text or message.caption
    origin, replied = message.forward_origin, message.reply_to_message
    opener = message.message_thread_id if message.is_topic_message else None
    if replied and (replied.message_id == opener or replied.is_automatic_forward):
        replied = None
    return Message(
        chat=_chat(message, bot_id),
        sender=sender,
        id=message.message_id,
        at=message.date,
        text=text,
        entities=tuple(_entity(e, text) for e in message.entities or message.caption_entities),
        attachment=_attachment(message),
        edited=edited_at is not None,
        edited_at=edited_at,
        forwarded_from_other=origin is not None and not _is_own(origin, sender),
        reply_to=_message(replied, bot_id, replied.edit_date) if replied else None,
        via_bot=message.via_bot.id if message.via_bot else None,
    )


def _is_own(origin: wire.Origin, sender: Sender) -> bool:
    """Goes by the name if the author hides their account in forwards."""
    if origin.sender_user:
        return origin.sender_user.id == sender.id
    return origin.sender_user_name == sender.name


def _chat(message: wire.Message, bot_id: int) -> Chat:
    # Plain chains of replies have a thread id too, and sending to one would be refused.
    topic = message.message_thread_id if message.is_topic_message else None
    chat, thread_message = message.chat, _thread_message(message, bot_id)
    return Chat(chat.id, chat.type in _GROUPS, topic, thread_message, chat.is_forum and not topic)


def _thread_message(message: wire.Message, bot_id: int) -> int | None:
    """A message of the thread that is safe to quote. Without one, the reply leaves the thread."""
    root, replied = message.message_thread_id, message.reply_to_message
    if root is None or message.is_topic_message:
        return None
    if replied and replied.message_id == root:
        return root if replied.is_automatic_forward else None
    # Further down, comments look just like a plain chain of replies, whose root may hold letters.
    if _is_from(message, bot_id) or re.fullmatch(r"/[\w@]+", message.text):
        return message.message_id
    return replied.message_id if replied and _is_from(replied, bot_id) else None


def _is_from(message: wire.Message, user_id: int) -> bool:
    return message.user is not None and message.user.id == user_id


def _sender(message: wire.Message) -> Sender | None:
    if behalf := message.sender_chat:
        is_admin = behalf.id == message.chat.id
        shared_id = message.user.id if message.user else behalf.id
        return Sender(shared_id, behalf.title, "anonymous_admin" if is_admin else "channel")
    return _user(message.user) if message.user else None


def _user(user: wire.User) -> Sender:
    name = f"{user.first_name} {user.last_name}".strip()
    if user.is_bot:
        return Sender(user.id, name, "bot")
    return Sender(user.id, name, username=user.username or None, language=user.language_code)


def _entity(entity: wire.Entity, text: str) -> Entity:
    units = text.encode("utf-16-le")

    def code_points(offset: int) -> int:
        return len(units[: 2 * offset].decode("utf-16-le", errors="ignore"))

    start, end = entity.offset, entity.offset + entity.length
    return Entity(entity.type, code_points(start), code_points(end))


def _attachment(message: wire.Message) -> Attachment | None:
    others = (message.model_extra or {}).keys()
    if message.photo:
        largest = max(message.photo, key=lambda size: size.width * size.height)
        return Attachment("picture", largest.file_id, largest.file_size)
    if "sticker" in others:
        return Attachment("sticker")
    if "voice" in others:
        return Attachment("voice")
    if others & _OTHER_CONTENT:
        return Attachment("other")
    if file := message.document:
        named_as_image = file.file_name.lower().endswith(_IMAGE_SUFFIXES)
        is_image = named_as_image or file.mime_type.startswith("image/")
        return Attachment("picture" if is_image else "other", file.file_id, file.file_size)
    return None
