"""The small pieces that every reply is made of. All return Telegram's HTML."""

import html
import re
from collections.abc import Iterable, Sequence

from bot import locales
from bot.chat.widgets import problems
from bot.games.variant import Variant
from bot.locales import _, ngettext
from bot.locales.formats import and_list
from bot.locales.puzzle_language import mask, puzzle_language
from bot.messages.replies import Button, Keyboard
from bot.reading.conflicts import doubled_letter
from solver import Row
from words.language import ENGLISH

_SQUARES = str.maketrans("gy.", "🟩🟨⬛")
_HIGH_CONTRAST_SQUARES = str.maketrans("gy.", "🟧🟦⬛")
_EXAMPLE = re.compile(r"<code>[^<]*\b(?:learn|crane)\b[^<]*</code>")
LONGEST_MESSAGE, LONGEST_CAPTION = 4096, 1024
LONGEST_NAME = 24
_LONGEST_QUOTE = 30
_CONTROLS = re.compile("[\x00-\x1f\x7f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")


def escape(text: str) -> str:
    return html.escape(text, quote=False)


def plain(markup: str) -> str:
    """Without its markup, for an alert."""
    return html.unescape(re.sub("<[^>]*>", "", markup))


def length(markup: str) -> int:
    """As Telegram counts it against a limit."""
    return len(plain(markup))


def quote(typed: str) -> str:
    """Something that a person typed, cut short and made safe to show."""
    return _("“{typed}”", typed=escape(_shorten(typed, _LONGEST_QUOTE)))


def name(typed: str, longest: int = LONGEST_NAME) -> str:
    """A person's name, unable to ping anyone or to reorder the line around it."""
    return escape(_shorten(typed, longest) or _("Someone")).replace("@", "@\u2060")


def word(letters: str) -> str:
    """In capitals, with a slur masked."""
    return escape(mask(letters).upper())


def squares(hint: str, high_contrast: bool) -> str:
    return hint.translate(_HIGH_CONTRAST_SQUARES if high_contrast else _SQUARES)


def row(shown: Row, high_contrast: bool) -> str:
    return f"{squares(shown.hint, high_contrast)} {word(shown.guess)}"


def rows(shown: Iterable[Row], high_contrast: bool) -> str:
    return "\n".join(row(each, high_contrast) for each in shown)


def doubled_letter_note(shown: Sequence[Row]) -> str | None:
    """Explains the last row's doubled letter, whose colours people often take for a bug."""
    note = doubled_letter(shown[-1]) if shown else None
    return f"<i>{problems.describe(note)}</i>" if note else None


def grid(hints: Iterable[str], high_contrast: bool) -> str:
    """Squares alone, which give nothing away."""
    return "\n".join(squares(hint, high_contrast) for hint in hints)


def spoiler(markup: str) -> str:
    # Telegram can't hide code inside a spoiler: it would stay readable.
    return f"<tg-spoiler>{re.sub('</?(code|tg-spoiler)>', '', markup)}</tg-spoiler>"


def fit_examples(markup: str, *, hidden: bool = False) -> str:
    """Give our examples words, and colours, in the puzzle's own letters.

    In a group they are `hidden`, since they are popular guesses and would look like a leak.
    """

    def fitted(example: re.Match[str]) -> str:
        words = dict(zip(ENGLISH.examples, puzzle_language().examples, strict=True))
        shown = re.sub(r"(?<!/)\b[a-z]+", lambda word: words.get(word[0], word[0]), example[0])
        return spoiler(shown) if hidden else shown

    if not puzzle_language().spells("зж"):  # Spare a change of keyboard within the row.
        markup = markup.replace(".з.ж.", ".g.y.")
    return _EXAMPLE.sub(fitted, markup)


def percent(share: float) -> str:
    return escape(locales.percent(share))


def code(example: str) -> str:
    return f"<code>{escape(example)}</code>"


def example_row() -> str:
    return _("<code>learn .g.y.</code> (g green, y yellow, . grey)")


def result(guesses: int | None, variant: Variant) -> str:
    """As a share has it: 4/6, or X/6 for None, with a star in hard mode."""
    return f"{guesses or 'X'}/{variant.guesses}{'*' * variant.hard}"


def language_name(variant: Variant) -> str | None:
    """English is not named."""
    return None if variant.language == ENGLISH else variant.language.name


def letter_count(count: int) -> str:
    return ngettext("{count} letter", "{count} letters", count)


def wrong_length(guess: str, length: int) -> str:
    letters = letter_count(len(guess))
    return _(
        "{word} has {letters}, not {length}.", word=word(guess), letters=letters, length=length
    )


def not_listed(guesses: Sequence[str]) -> str:
    return ngettext(
        "{words} is not in my word list.",
        "{words} are not in my word list.",
        len(guesses),
        words=and_list([word(guess) for guess in guesses]),
    )


def sentences(*parts: str | None) -> str:
    return " ".join(part for part in parts if part)


def dotted(*parts: str | None) -> str:
    return " · ".join(part for part in parts if part)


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
