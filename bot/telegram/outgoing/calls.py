"""A reply as a call to Telegram, and what to send in its place if that is refused.

Parameters are plain dicts: the library's typed methods would build an object for each button, and
parse the whole message that comes back, of which we read only the id.
"""

from dataclasses import replace
from typing import Any

from telegram import Bot, InputFile, InputMediaPhoto
from telegram.error import ChatMigrated, TelegramError

from bot.messages.replies import Button, Delete, Edit, Outgoing, React, Screen, Send
from bot.telegram.api import errors

Call = tuple[str, dict[str, Any]]
"""A method, and its parameters. Those that are None are left out."""


async def carry_out(bot: Bot, reply: Outgoing) -> Any:
    """Returns Telegram's result as plain JSON."""
    method, parameters = _call(reply)
    return await bot.do_api_request(method, {"chat_id": reply.chat_id, **parameters})


def _call(reply: Outgoing) -> Call:
    match reply:
        case Send():
            return _send(reply.screen, reply.topic, reply.reply_to)
        case Edit() if reply.screen.document:
            return _send(reply.screen, reply.topic, reply.reply_to)
        case Edit():
            return _edit(reply.screen, reply.message_id)
        case React():
            reaction = [{"type": "emoji", "emoji": reply.emoji}] if reply.emoji else []
            return "setMessageReaction", {"message_id": reply.message_id, "reaction": reaction}
        case Delete():
            return "deleteMessage", {"message_id": reply.message_id}


def _send(screen: Screen, topic: int | None, reply_to: int | None) -> Call:
    quote = {"message_id": reply_to, "allow_sending_without_reply": True} if reply_to else None
    common = {"message_thread_id": topic, "reply_parameters": quote, **_keyboard(screen)}
    if file := screen.picture or screen.document:
        method, field = ("sendPhoto", "photo") if screen.picture else ("sendDocument", "document")
        upload = {field: InputFile(file.content, file.name)}
        return method, {**common, **upload, "caption": screen.text, "parse_mode": "HTML"}
    return "sendMessage", common | _text(screen)


def _edit(screen: Screen, message_id: int) -> Call:
    common = {"message_id": message_id, **_keyboard(screen)}
    if file := screen.picture:
        photo = InputMediaPhoto(file.content, screen.text, "HTML", filename=file.name)
        return "editMessageMedia", common | {"media": photo}
    return "editMessageText", common | _text(screen)


def _text(screen: Screen) -> dict[str, Any]:
    no_preview = {"is_disabled": True}
    return {"text": screen.text, "parse_mode": "HTML", "link_preview_options": no_preview}


def _keyboard(screen: Screen) -> dict[str, Any]:
    rows = [[_button(button) for button in row] for row in screen.keyboard if row]
    return {"reply_markup": {"inline_keyboard": rows}} if rows else {}


def _button(button: Button) -> dict[str, Any]:
    if button.url:
        return {"text": button.label, "url": button.url}
    if button.web_app:
        return {"text": button.label, "web_app": {"url": button.web_app}}
    if button.copy:
        return {"text": button.label, "copy_text": {"text": button.copy}}
    return {"text": button.label, "callback_data": button.data}


def substitute(reply: Outgoing, refusal: TelegramError) -> Outgoing | None:
    """What to send instead. Each substitute drops something, so they can't go on for ever."""
    if isinstance(refusal, ChatMigrated):
        return _moved(reply, refusal.new_chat_id)
    if errors.closes_chat(refusal):
        return None
    match reply:
        case React() | Delete():
            return reply.fallback
        case Edit() if errors.is_not_editable(refusal):
            return Send(reply.chat_id, reply.screen, reply.topic, reply.reply_to)
        case Send() if reply.reply_to and errors.is_quote_gone(refusal):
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
