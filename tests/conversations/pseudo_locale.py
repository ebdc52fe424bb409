"""A made-up language, English in full-width letters, which shows up any text left untranslated.

It is made of the sentences that Babel finds in the source, as a real translation would be.
"""

import calendar
import re
import string
from dataclasses import astuple, replace
from functools import cache
from gettext import NullTranslations
from urllib.parse import quote, unquote
from zoneinfo import available_timezones

from bot.games.daily_game import GAMES
from bot.locales import Locale
from bot.locales.extraction import template
from bot.locales.formats import country_name, zone_name
from bot.messages.events import Message, Press, Query
from bot.messages.replies import Choice, Choices, Delete, Edit, React, Send, Toast
from words.language import Language, language_codes

_WIDE = {ord(letter): ord(letter) + 0xFEE0 for letter in string.ascii_letters}
_NARROW = {wide: narrow for narrow, wide in _WIDE.items()}
_UNTRANSLATED = r"<code>[^<]*</code>|<[^>]*>|&\w+;|\{\w+\}|https://\S+|(?<![\w])/[a-z]+|@\u2060?\w+"
_EXAMPLES = "learn crane sloth pious g y"  # in a group they lose their <code> to a spoiler
_DATES = " ".join([*calendar.day_abbr, *calendar.month_abbr, *calendar.month_name])


class _Messages(NullTranslations):
    def __init__(self):
        super().__init__()
        self._known = {message.id for message in template()}

    def gettext(self, message):
        return _widened(message) if message in self._known else message

    def ngettext(self, singular, plural, count):
        message = singular if count == 1 else plural
        return _widened(message) if (singular, plural) in self._known else message


@cache
def locale():
    return Locale("en", _Messages())


@cache
def _places():
    """Babel translates these."""
    return " ".join(
        [*map(zone_name, available_timezones()), *map(country_name, ("US", "CA", "CL", "PH"))]
    )


def escaped(text, allowed=frozenset()):
    """The words that came through in English. Those in capitals are the puzzle's own."""
    found = re.findall(r"[A-Za-z]*[a-z][A-Za-z]*", re.sub(_UNTRANSLATED, " ", text))
    return {word for word in found if word.lower() not in allowed}


class Listener:
    """Knows what people have typed, and their names, which a reply may repeat as they are."""

    def __init__(self):
        self.is_strict = True
        self._allowed = set()
        self.allow(_DATES, _EXAMPLES, _places())
        self.allow(*(game.name for game in GAMES.values()))
        for language in map(Language, language_codes()):
            self.allow(language.name, language.english_name)  # Babel translates these

    def hear(self, event):
        if isinstance(event, Message | Press):
            self.allow(event.sender.name)
        if isinstance(event, Query):
            self.allow(event.text, "Wordle")  # a result's heading is the NYT's
        if isinstance(event, Message):
            self.allow(event.text)
            if event.reply_to:
                self.allow(event.reply_to.sender.name)

    def in_english(self, reply):
        match reply:
            case Toast():
                return replace(reply, text=self._checked(reply.text))
            case Send() | Edit():
                screen = reply.screen
                keyboard = tuple(tuple(map(self._button, row)) for row in screen.keyboard)
                screen = replace(screen, text=self._checked(screen.text), keyboard=keyboard)
                return replace(reply, screen=screen)
            case Choices(choices, button):
                lines = (Choice(*map(self._checked, astuple(choice))) for choice in choices)
                return Choices(tuple(lines), self._checked(button))
            case React() | Delete():
                return replace(reply, fallback=reply.fallback and self.in_english(reply.fallback))
        return reply

    def _button(self, button):
        url = button.url and re.sub(
            "(%EF%B[CD]%..)+", lambda wide: quote(unquote(wide[0]).translate(_NARROW)), button.url
        )
        copy = button.copy and self._checked(button.copy)
        return replace(button, label=self._checked(button.label), url=url, copy=copy)

    def _checked(self, text):
        words = escaped(text, self._allowed) if self.is_strict else set()
        assert not words, f"{sorted(words)} escaped translation, in: {text.translate(_NARROW)}"
        return text.translate(_NARROW)

    def allow(self, *texts):
        self._allowed.update(re.findall("[a-z]+", " ".join(texts).lower()))


def _widened(message):
    parts = re.split(f"({_UNTRANSLATED})", message)
    return "".join(part if index % 2 else part.translate(_WIDE) for index, part in enumerate(parts))
