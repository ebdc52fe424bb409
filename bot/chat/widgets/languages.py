"""The buttons that choose a language, and the notice that a board has changed to one."""

from bot.chat.actions import Action
from bot.chat.widgets import text
from bot.locales import _
from bot.locales.formats import language_name
from bot.messages.replies import Keyboard, Screen
from bot.store.groups import Group
from bot.store.people import Person
from words.language import ENGLISH, Language, language_codes

_SETTINGS = ("both", "talk", "puzzle")

OPEN = Action("languages", _SETTINGS)
CHOOSE = Action("language", _SETTINGS, language_codes())


def language_buttons(owner: Person | Group) -> Keyboard:
    talk, puzzle = Language(owner.ui_language).name, Language(owner.language).name
    return text.keyboard(
        [
            OPEN.button(_("Messages: {language}", language=talk), "talk"),
            OPEN.button(_("Words: {language}", language=puzzle), "puzzle"),
        ]
    )


def question() -> str:
    return _("🌐 Which words do you want to play with?")


def offer(language: Language, action: Action, *fields: str) -> Keyboard:
    """That language's words beside English ones. The action's last field is the code."""
    return text.keyboard(
        [
            action.button(_("Words: {language}", language=each.name), *fields, each.code)
            for each in (language, ENGLISH)
        ]
    )


def chosen(language: Language) -> str:
    return _("🌐 Words: <b>{language}</b>. /settings changes it.", language=language.name)


def switched(language: Language, *, offer_to_keep: bool) -> Screen:
    name = language_name(language.code)
    body = _("🌐 I've switched this board to {language}.", language=name)
    keep = CHOOSE.button(_("Always {language}", language=name), "puzzle", language.code)
    return Screen(body, text.keyboard([keep if offer_to_keep else None]))
