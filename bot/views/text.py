"""The small pieces that every reply is made of. All return Telegram's HTML."""

import html
import re
from collections.abc import Iterable, Sequence
from datetime import date

import words
from bot import wording
from bot.reading.doubles import doubled_letter
from bot.replies import Button, Keyboard
from solver import Row

_SQUARES = str.maketrans("gy.", "🟩🟨⬛")
_HIGH_CONTRAST_SQUARES = str.maketrans("gy.", "🟧🟦⬛")
_EXAMPLE = re.compile(r"<code>[^<]*\b(?:learn|crane)\b[^<]*</code>")
_LONGEST_NAME = 24
_LONGEST_QUOTE = 30
_CONTROLS = re.compile("[\x00-\x1f\x7f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")


def escape(text: str) -> str:
    return html.escape(text, quote=False)


def plain(markup: str) -> str:
    """Without its markup, for an alert."""
    return html.unescape(re.sub("<[^>]*>", "", markup))


def quote(typed: str) -> str:
    """Something that a person typed, cut short and made safe to show."""
    return f"“{escape(_shorten(typed, _LONGEST_QUOTE))}”"


def name(typed: str) -> str:
    """A person's name, unable to ping anyone or to reorder the line around it."""
    return escape(_shorten(typed, _LONGEST_NAME) or "Someone").replace("@", "@\u2060")


def word(letters: str) -> str:
    """In capitals, with a slur masked."""
    return escape((words.mask(letters) if words.is_slur(letters) else letters).upper())


def squares(hint: str, high_contrast: bool) -> str:
    return hint.translate(_HIGH_CONTRAST_SQUARES if high_contrast else _SQUARES)


def row(shown: Row, high_contrast: bool) -> str:
    return f"{squares(shown.hint, high_contrast)} {word(shown.guess)}"


def rows(shown: Iterable[Row], high_contrast: bool) -> str:
    return "\n".join(row(each, high_contrast) for each in shown)


def doubled_letter_note(shown: Sequence[Row]) -> str | None:
    """On the last row. Right colours on a doubled letter are often taken for a bug."""
    note = doubled_letter(shown[-1]) if shown else None
    return note and f"<i>{note}</i>"


def grid(hints: Iterable[str], high_contrast: bool) -> str:
    """Squares alone, which give nothing away."""
    return "\n".join(squares(hint, high_contrast) for hint in hints)


def spoiler(markup: str) -> str:
    # Telegram can't hide code inside a spoiler: it would stay readable.
    return f"<tg-spoiler>{re.sub('</?(code|tg-spoiler)>', '', markup)}</tg-spoiler>"


def hide_examples(markup: str) -> str:
    """For a group: the words of our examples are popular guesses, and would look like a leak."""
    return _EXAMPLE.sub(lambda example: spoiler(example[0]), markup)


def percent(share: float) -> str:
    return escape(wording.percent(share))


def day(shown: date) -> str:
    return f"{shown:%a} {shown.day} {shown:%b}"


def lines(*parts: str | None) -> str:
    return "\n".join(part for part in parts if part)


def paragraphs(*parts: str | None) -> str:
    return "\n\n".join(part for part in parts if part)


def keyboard(*button_rows: Iterable[Button | None]) -> Keyboard:
    """Leaves out each None, and each row that this empties."""
    kept = (tuple(button for button in buttons if button) for buttons in button_rows)
    return tuple(buttons for buttons in kept if buttons)


def in_rows(buttons: Sequence[Button], width: int) -> Keyboard:
    return tuple(tuple(buttons[start : start + width]) for start in range(0, len(buttons), width))


def _shorten(typed: str, limit: int) -> str:
    text = " ".join(_CONTROLS.sub(" ", typed).split())
    return text if len(text) <= limit else text[: limit - 1] + "…"
