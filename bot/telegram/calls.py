"""A reply as a call to Telegram, and what to try in its place if that is refused."""

from dataclasses import replace
from typing import Any

from telegram import (
    Bot,
    CopyTextButton,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InputMediaPhoto,
    LinkPreviewOptions,
    ReplyParameters,
)
from telegram.constants import ParseMode
from telegram.error import ChatMigrated, Forbidden, TelegramError

from bot.replies import Button, Delete, Edit, Keyboard, Outgoing, React, Send

_CHAT_CLOSED = ("chat not found", "not enough rights to send text", "have no rights to send a")
_NOT_EDITABLE = (
    "message to edit not found",
    "message can't be edited",
    "no text in the message",
    "message_id_invalid",
)


async def carry_out(bot: Bot, reply: Outgoing) -> None:
    match reply:
        case Send():
            await _send(bot, reply)
        case Edit() if reply.screen.document:
            await _send(bot, _anew(reply))
        case Edit():
            await _edit(bot, reply)
        case React():
            await bot.set_message_reaction(reply.chat_id, reply.message_id, reply.emoji)
        case Delete():
            await bot.delete_message(reply.chat_id, reply.message_id)


def is_as_wanted(refusal: TelegramError) -> bool:
    """Refused only because things already are as the reply would have them."""
    return _says(refusal, "message is not modified", "message to delete not found")


def closes_chat(refusal: TelegramError) -> bool:
    return isinstance(refusal, Forbidden) or _says(refusal, *_CHAT_CLOSED)


def substitute(reply: Outgoing, refusal: TelegramError) -> Outgoing | None:
    """The next best thing. Each is plainer than the last, so a chain of them ends."""
    if isinstance(refusal, ChatMigrated):
        return _moved(reply, refusal.new_chat_id)
    if closes_chat(refusal):
        return None
    match reply:
        case React() | Delete():
            return reply.fallback
        case Edit() if _says(refusal, *_NOT_EDITABLE):
            return _anew(reply)
        case Send() | Edit() if reply.topic and _says(refusal, "message thread not found"):
            return replace(reply, topic=None)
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


def _anew(edit: Edit) -> Send:
    return Send(edit.chat_id, edit.screen, edit.topic)


def _says(refusal: TelegramError, *phrases: str) -> bool:
    return any(phrase in refusal.message.lower() for phrase in phrases)


async def _send(bot: Bot, send: Send) -> None:
    screen = send.screen
    options: dict[str, Any] = {
        "parse_mode": ParseMode.HTML,
        "reply_markup": _markup(screen.keyboard),
        "message_thread_id": send.topic,
    }
    if send.reply_to:
        quote = ReplyParameters(send.reply_to, allow_sending_without_reply=True)
        options["reply_parameters"] = quote
    if file := screen.picture or screen.document:
        upload = bot.send_photo if screen.picture else bot.send_document
        await upload(send.chat_id, file.content, screen.text, filename=file.name, **options)
    else:
        await bot.send_message(send.chat_id, screen.text, link_preview_options=_plain(), **options)


async def _edit(bot: Bot, edit: Edit) -> None:
    screen = edit.screen
    markup = _markup(screen.keyboard)
    if file := screen.picture:
        photo = InputMediaPhoto(file.content, screen.text, ParseMode.HTML, filename=file.name)
        await bot.edit_message_media(photo, edit.chat_id, edit.message_id, reply_markup=markup)
    else:
        await bot.edit_message_text(
            screen.text,
            edit.chat_id,
            edit.message_id,
            parse_mode=ParseMode.HTML,
            reply_markup=markup,
            link_preview_options=_plain(),
        )


def _plain() -> LinkPreviewOptions:
    return LinkPreviewOptions(is_disabled=True)


def _markup(keyboard: Keyboard) -> InlineKeyboardMarkup | None:
    rows = [[_button(button) for button in row] for row in keyboard if row]
    return InlineKeyboardMarkup(rows) if rows else None


def _button(button: Button) -> InlineKeyboardButton:
    copy = CopyTextButton(button.copy) if button.copy else None
    return InlineKeyboardButton(button.label, button.url, button.data, copy_text=copy)
