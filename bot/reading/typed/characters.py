"""Normalises the characters that keyboards, clients and fancy fonts change."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from functools import lru_cache

from bot.messages.events import Entity

GREEN, YELLOW, GREY = "🟩", "🟨", "⬛"
SQUARES = GREEN + YELLOW + GREY
EM_DASH, EN_DASH = "—", "–"

MARKERS = {"italic": "__", "bold": "**"}
"""Pairs of tiles that clients take for formatting, by the entity that they become."""

_SAME_AS = {
    variant: plain
    for plain, variants in {
        GREEN: "🟧🟢🟠",
        YELLOW: "🟦🟡🔵",
        GREY: "⬜🟥◼◻◾◽▪▫■□🔲🔳⚫⚪🔴",
        ".": "·•‧∙⋅。・",
        "-": "‐‑‒−➖",
        EM_DASH: "―",
        "*": "∗✱",
        "+": "➕",
        "x": "×✕✖",
        "g": "ɡ",
        "i": "ı",
        "'": "‘’ʼ",
        "\n": "\r\v\f\x85\u2028\u2029",
        " ": "\u2800\u3164\u1160",  # Blanks that Unicode does not class as spaces.
    }.items()
    for variant in variants
}

# Slack and Discord copy a square as its name: `:large_green_square:`, `:black_large_square:`.
_NAMED_SQUARES = dict(
    zip(
        ("green", "yellow", "orange", "blue", "red", "purple", "brown", "black", "white"),
        "🟩🟨🟧🟦🟥🟪🟫⬛⬜",
        strict=True,
    )
)
_SHORTCODE = re.compile(
    rf":(?:large_)?({'|'.join(_NAMED_SQUARES)})(?:_large|_medium|_small){{0,2}}"
    r"_(?:square|circle)(?:_button)?:"
)

# Cyrillic and Greek letters, which count as Latin only in Latin company.
_HOMOGLYPHS = {
    ord(foreign): latin
    for foreign, latin in zip(
        "аеорсухіјѕԁԛԝАВЕКМНОРСТУХІЈЅοινυρχγΑΒΕΖΗΙΚΜΝΟΡΤΥΧ",
        "aeopcyxijsdqwABEKMHOPCTYXIJSoivupxyABEZHIKMNOPTYX",
        strict=True,
    )
}
_CYRILLIC_TWINS = str.maketrans("aeopcyxABEKMHOPCTYX", "аеорсухАВЕКМНОРСТУХ")
_DECORATED_LETTER = r"(?:LATIN CAPITAL LETTER|LETTER SMALL CAPITAL|INDICATOR SYMBOL LETTER) (.)$"
_INVISIBLE = frozenset({"Cf", "Mn", "Me"})


def plain(text: str, kept: Collection[str] = ()) -> str:
    """`text` with one spelling for each letter, square and line break. Case is kept.

    Letters lose their accents, except those that `kept` has in lower case.
    """
    text = squares_for_names(text)
    if text.isascii() and text.isprintable():
        return text
    composed = unicodedata.normalize("NFC", text.replace("\r\n", "\n"))
    simple = "".join(each if each.lower() in kept else _undecorated(each) for each in composed)
    return re.sub(r"[^\W\d_]+", _in_one_alphabet, simple)


def squares_for_names(text: str) -> str:
    return _SHORTCODE.sub(lambda code: _NAMED_SQUARES[code[1]], text)


def spellings(text: str, entities: Iterable[Entity]) -> list[str]:
    """Formatting may be real, or tiles that the client swallowed: the best reading tells which."""
    styled = [entity for entity in entities if entity.kind in MARKERS]
    kinds = ((), ["italic"], ["bold"], MARKERS)
    return list(dict.fromkeys(with_markers(text, styled, each) for each in kinds))


def with_markers(text: str, entities: Iterable[Entity], kinds: Collection[str]) -> str:
    """Put back the `__` or `**` that a client turned into formatting of these `kinds`."""
    inserts = sorted(
        (place, MARKERS[entity.kind])
        for entity in entities
        if entity.kind in kinds and not _is_a_word(text[entity.start : entity.end])
        for place in (entity.start, entity.end)
    )
    for place, marker in reversed(inserts):
        text = text[:place] + marker + text[place:]
    return text


def _is_a_word(text: str) -> bool:
    return text.isalpha() and bool(text.lower().strip("gyxbw"))


@lru_cache(maxsize=1024)
def _undecorated(character: str) -> str:
    parts = unicodedata.normalize("NFKD", character)
    # Some signs stand for a whole phrase, and would make a message eighteen times as long.
    return "".join(map(_plain_character, parts)) if len(parts) <= 3 else character


def _plain_character(character: str) -> str:
    if character in _SAME_AS:
        return _SAME_AS[character]
    if character.isascii():
        return character
    if unicodedata.category(character) in _INVISIBLE:
        return ""
    if character.isdecimal():
        return str(int(character))
    decorated = re.search(_DECORATED_LETTER, unicodedata.name(character, ""))
    return decorated[1] if decorated else character


def _in_one_alphabet(letters: re.Match[str]) -> str:
    word = letters[0]
    latin = word.translate(_HOMOGLYPHS)
    if latin.isascii():
        in_latin_company = any(map(str.isascii, word)) or not latin.lower().strip("xy")
        return latin if in_latin_company else word
    cyrillic = word.translate(_CYRILLIC_TWINS)
    return cyrillic if re.fullmatch("(?i)[а-яё]+", cyrillic) else word
