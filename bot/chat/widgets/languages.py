"""The buttons that choose a language, and the notice that a board has changed to one."""

from bot.chat.actions import Action
from bot.chat.widgets import text
from bot.locales import _
from bot.locales.formats import language_name
from bot.messages.replies import Keyboard, Screen
from bot.store.groups import Group
from bot.store.people import Person
from words.language import Language, language_codes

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


def switched(language: Language, *, offer_to_keep: bool) -> Screen:
    name = language_name(language.code)
    body = _("🌐 I've switched this board to {language}.", language=name)
    keep = CHOOSE.button(_("Always {language}", language=name), "puzzle", language.code)
    return Screen(body, text.keyboard([keep if offer_to_keep else None]))
