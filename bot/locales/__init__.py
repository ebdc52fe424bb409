"""The language that chat speaks. Outside a `speaking` block it is English.

Each other language is a gettext file in this folder. What it lacks is said in English.

Call these when a text is shown, never at import, since each reply may be in another language.
Translate whole sentences, with `{names}` for what varies: word order differs between languages.
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from io import BytesIO
from typing import NamedTuple


class Locale(NamedTuple):
    code: str
    """As Babel names it, for numbers and dates."""
    messages: NullTranslations


ENGLISH = Locale("en", NullTranslations())

_current = ContextVar("locale", default=ENGLISH)


@contextmanager
def speaking(locale: Locale) -> Iterator[None]:
    token = _current.set(locale)
    try:
        yield
    finally:
        _current.reset(token)


def in_language(code: str) -> AbstractContextManager[None]:
    return speaking(current() if code == current().code else _load(code))


@cache
def translated() -> tuple[str, ...]:
    """The codes of the languages that chat can speak, English first."""
    names = (file.name for file in files(__name__).iterdir())
    return ENGLISH.code, *sorted(name[:-3] for name in names if name.endswith(".po"))


def closest(tag: str | None) -> str:
    """The language in which to speak to someone whose app is set to `tag`, such as `pt-br`."""
    code = (tag or "").lower().partition("-")[0]
    return code if code in translated() else ENGLISH.code


@cache
def _load(code: str) -> Locale:
    if closest(code) == ENGLISH.code:
        return ENGLISH
    from babel.messages import mofile, pofile

    compiled = BytesIO()
    with files(__name__).joinpath(f"{code}.po").open("rb") as source:
        mofile.write_mo(compiled, pofile.read_po(source))
    compiled.seek(0)
    return Locale(code, GNUTranslations(compiled))


def current() -> Locale:
    return _current.get()


def _(message: str, /, **values: object) -> str:
    """The translation, with `values` filled in. They are not escaped here."""
    return current().messages.gettext(message).format(**values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """The form that suits `count`, which is also filled in as `{count}`."""
    message = current().messages.ngettext(singular, plural, count)
    return message.format(count=number(count), **values)


def N_(message: str) -> str:  # noqa: N802 - gettext's own name for it
    """Marks a message that is declared at import. Pass it to `_` when it is shown."""
    return message


def number(value: float, places: int = 0) -> str:
    """With the language's own separators: 2,315 or 3.42."""
    written = f"{value:,.{places}f}"
    if current().code == ENGLISH.code:
        return written
    from babel import numbers  # slow to import, and the command line never needs it

    group, point = numbers.get_group_symbol, numbers.get_decimal_symbol
    return written.translate({ord(","): group(current().code), ord("."): point(current().code)})


def percent(share: float) -> str:
    """Never rounded to a certainty that isn't one."""
    figure = "<1" if 0 < share < 0.005 else ">99" if 0.995 <= share < 1 else number(100 * share)
    return _("{figure}%", figure=figure)
