"""Hints given by the colours' names or initials, respelt in the usual letters."""

import re

from bot.reading.typed.notation import DOUBTFUL_G, LETTERS, PUNCTUATION
from words.language import Language
from words.lists import NYT_LENGTH, is_listed

# No name means two colours, so all are understood from everyone. They have lost their accents.
_NAMES = {
    "g": "green verde verte? grue?n groen зелен(?:ый|ая) зел",
    "y": "yellow amarill[oa] amarel[oa] jaune gelb geel желт(?:ый|ая) желт?",
    "b": "gr[ae]y grise? cinza cinzento grau grijs сер(?:ый|ая) сер "
    "black negro preto noire? schwarz zwart черн(?:ый|ая) "
    "white blanco branco blanc wei(?:ss|ß) wit бел(?:ый|ая)",
}
_PATTERNS = {tile: re.compile(names.replace(" ", "|")) for tile, names in _NAMES.items()}
_NAME = rf"\b(?:{'|'.join(each.pattern for each in _PATTERNS.values())})\b"
_NAMED_TILES = re.compile(rf"{_NAME}(?:(?:[ ,;/-]|\b(?:and|y|et?|und|en|и)\b)+{_NAME}){{3,}}")

# Those besides B and W, which are grey in English too. From anyone else they are slips.
_INITIALS = {
    "de": {"s": "b"},
    "es": {"v": "g", "a": "y", "n": "b"},
    "fr": {"v": "g", "j": "y", "n": "b"},
    "nl": {"z": "b"},
    "pt": {"v": "g", "a": "y", "c": "b", "p": "b"},
}
_G_IS_ONLY_GREEN = {"pt"}
_NEARBY = 20
"""How many characters before a hint are searched for its guess."""
_SHORT_WORD = re.compile(r"\w|\w*a\w*\W*")  # as in `minha vaca`; A is the only vowel among them


def without_names(text: str) -> str:
    """`perro gris verde gris amarillo gris` becomes `perro bgbyb`."""
    return _NAMED_TILES.sub(_named_tiles, text)


def without_initials(text: str, spoken: Language, puzzle: Language) -> str:
    """If Spanish is `spoken`, `cerda .v..v` becomes `cerda .g..g`. Every character keeps its place.

    Beside such initials a G may be one too, as of gris or gelb, so it becomes `DOUBTFUL_G`.
    """
    if not (initials := _INITIALS.get(spoken.code)):
        return text
    g = "g" if spoken.code in _G_IS_ONLY_GREEN else DOUBTFUL_G
    table = str.maketrans({**initials, "g": g})
    letter, mark = f"[{''.join(initials)}{LETTERS}]", f"[{re.escape(PUNCTUATION)}…]"
    spaced = rf"(?<!\S)(?:{letter}|{mark})(?:,? (?:{letter}|{mark})){{3,}}(?![^\s,])"
    solid = rf"(?:(?<![^\W_]){letter}+(?![^\W_])|{mark})+"

    def respelt(match: re.Match[str]) -> str:
        typed = match[0].lower()
        start = re.split(mark, typed)[0]
        word = start if is_listed(start, puzzle) else ""  # ACABA is all initials
        tiles = typed.removeprefix(word)
        is_whole = len(tiles.replace("…", "...")) >= NYT_LENGTH
        follows_a_guess = word or _ends_in_a_word(text, match.start(), NYT_LENGTH)
        is_cut_short = follows_a_guess and not _SHORT_WORD.fullmatch(tiles)
        is_a_hint = initials.keys() & tiles and (is_whole or is_cut_short)
        return word + tiles.translate(table) if is_a_hint else match[0]

    return re.sub(f"(?i){spaced}|{solid}", respelt, text)


def _named_tiles(names: re.Match[str]) -> str:
    found = re.findall(_NAME, names[0])
    tiles = "".join(tile for name in found for tile in _NAMES if _PATTERNS[tile].fullmatch(name))
    follows_its_guess = _ends_in_a_word(names.string, names.start(), len(found))
    if len(found) == len(found[0]) + 1 and not follows_its_guess:  # GREEN is a guess too.
        return f"{found[0]} {tiles[1:]}"
    return tiles


def _ends_in_a_word(text: str, end: int, length: int) -> bool:
    return bool(re.search(rf"\b\w{{{length}}}\W+$", text[max(end - _NEARBY, 0) : end]))
