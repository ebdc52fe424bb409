"""A search for words by their letters, such as `st_ke` or "ending in er"."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from bot.messages.events import Entity
from bot.reading.typed.characters import EM_DASH, plain
from bot.reading.typed.notation import LETTERS, in_latin_tiles
from words.language import Language

BLANK = "_"
_BLANKS = "_?*.-"


@dataclass(frozen=True, slots=True)
class Pattern:
    places: str
    """A letter or `BLANK` for each."""
    parts: tuple[str, ...] = ()
    """Letters, or runs of them, that the word has somewhere."""
    lacks: str = ""

    @property
    def is_selective(self) -> bool:
        return bool(self.places.strip(BLANK) or self.parts or self.lacks)

    def matches(self, word: str) -> bool:
        return (
            len(word) == len(self.places)
            and all(place in (BLANK, own) for place, own in zip(self.places, word, strict=True))
            and all(word.count(part) >= self.parts.count(part) for part in self.parts)
            and set(word).isdisjoint(self.lacks)
        )


def spelt(text: str, entities: Iterable[Entity], language: Language, length: int) -> Pattern | None:
    """From a word with blanks, alone or in a question. For a message that holds no hint."""
    for each in sorted(entities, key=lambda each: -each.start):
        if each.kind == "italic" and each.end - each.start < length - 3:  # typed as `__a__`
            text = f"{text[: each.start]}__{text[each.start : each.end]}__{text[each.end :]}"
    chunks = plain(text, language.letters).lower().replace(EM_DASH, "--").split()
    if all(len(chunk) == 1 for chunk in chunks):
        chunks = ["".join(chunks)]
    for chunk in (re.sub("[\"“”«»'¿,:]", "", chunk) for chunk in chunks):
        typed = chunk[:length] + chunk[length:].rstrip("?!.")
        places = language.fold(re.sub(f"[{_BLANKS}]", BLANK, typed))
        is_sized = len(places) == length or (BLANK in typed and len(places) in language.lengths)
        is_spelt = language.spells(places.replace(BLANK, ""))
        if is_sized and is_spelt and _has_blanks(typed, is_alone=len(chunks) == 1):
            return Pattern(places)
    return None


def _has_blanks(typed: str, *, is_alone: bool) -> bool:
    """Unlike `what?`, `x-ray`, `*yes*` and the mistyped hint `.g.t.`."""
    letters = re.sub(f"[{_BLANKS}]", "", in_latin_tiles(typed))
    strangers = [each for each in letters if each not in LETTERS]
    if not strangers or re.fullmatch(r"([_*])[^\W_]{3,}\1", typed):
        return False
    may_be_a_hint = len(strangers) == 1 and not set(letters).isdisjoint("gy")
    is_marked = re.search(r"\*|\?[^?.]" + (r"|\.[^?.]|-.*-" if is_alone else ""), typed)
    return BLANK in typed or (bool(is_marked) and not may_be_a_hint)
