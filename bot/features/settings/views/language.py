"""Choosing a language."""

from bot.chat.replies import Screen
from bot.chat.widgets import text
from bot.chat.widgets.languages import CHOOSE, language_buttons
from bot.locales import _
from bot.locales.formats import language_name
from bot.store.groups import Group
from bot.store.people import Person
from words.language import Language, language_codes


def question(setting: str) -> Screen:
    body = {
        "both": _("🌐 Choose a language, both for my messages and for the puzzle."),
        "talk": _("🌐 Which language shall I speak?"),
        "puzzle": _("🌐 Which language are the puzzle's words in?"),
    }[setting]
    buttons = [CHOOSE.button(Language(code).name, setting, code) for code in language_codes()]
    return Screen(body, text.in_rows(buttons, 2))


def chosen(owner: Person | Group, kept: Language | None) -> Screen:
    """`kept` is the language of a board or game under way, if it is another."""
    body = _(
        "🌐 I speak: <b>{talk}</b>\nThe puzzle's words: <b>{puzzle}</b>",
        talk=Language(owner.talk).name,
        puzzle=Language(owner.language).name,
    )
    if kept:
        note = _(
            "What you have begun stays in {language}. /new or /play starts afresh.",
            language=language_name(kept.code),
        )
        body = text.paragraphs(body, note)
    return Screen(body, language_buttons(owner))


def unknown(typed: str) -> str:
    codes = " ".join(language_codes())
    return _(
        "I don't know the language {name}. These work after /language: <code>{codes}</code>",
        name=text.quote(typed),
        codes=codes,
    )
