"""What Telegram's refusal of a reply means, and what to try in its place."""

from dataclasses import replace

from telegram.error import ChatMigrated, Forbidden, TelegramError

from bot.chat.replies import Delete, Edit, Outgoing, React, Send

_CHAT_CLOSED = (
    "chat not found",
    "not enough rights to send text",
    "have no rights to send a",
    "have no write access",
)
_TOPIC_UNUSABLE = ("message thread not found", "topic_closed", "topic_deleted")
_NOT_EDITABLE = (
    "message to edit not found",
    "message can't be edited",
    "message media can't be edited",
    "no text in the message",
    "message_id_invalid",
)


def is_already_done(refusal: TelegramError) -> bool:
    """Whether the edit or the deletion was refused because it had nothing to change."""
    return _says(refusal, "message is not modified", "message to delete not found")


def closes_chat(refusal: TelegramError) -> bool:
    return isinstance(refusal, Forbidden) or _says(refusal, *_CHAT_CLOSED)


def closes_topic(refusal: TelegramError) -> bool:
    return _says(refusal, *_TOPIC_UNUSABLE)


def substitute(reply: Outgoing, refusal: TelegramError) -> Outgoing | None:
    """What to send instead. Each substitute drops something, so they can't go on for ever."""
    if isinstance(refusal, ChatMigrated):
        return _moved(reply, refusal.new_chat_id)
    if closes_chat(refusal):
        return None
    match reply:
        case React() | Delete():
            return reply.fallback
        case Edit() if _says(refusal, *_NOT_EDITABLE, *_TOPIC_UNUSABLE):
            return Send(reply.chat_id, reply.screen, reply.topic, reply.reply_to)
        case Send() if reply.reply_to and _says(refusal, "message to be replied not found"):
            return replace(reply, reply_to=None)
        case Send() | Edit() if reply.screen.picture or reply.screen.document:
            return replace(reply, screen=replace(reply.screen, picture=None, document=None))
    return None


def without_picture(reply: Outgoing) -> Outgoing | None:
    """None if the reply has no picture."""
    if isinstance(reply, Send | Edit) and reply.screen.picture:
        return replace(reply, screen=replace(reply.screen, picture=None))
    return None


def _moved(reply: Outgoing, chat_id: int) -> Send | None:
    """A supergroup numbers its messages afresh, so nothing may refer to an old one."""
    content = reply if isinstance(reply, Send | Edit) else reply.fallback
    return Send(chat_id, content.screen) if content and chat_id != reply.chat_id else None


def _says(refusal: TelegramError, *phrases: str) -> bool:
    return any(phrase in refusal.message.lower() for phrase in phrases)
