"""A language's list of words and levels, made as its `recipe.toml` says. See docs/languages.md."""

import tomllib
from bisect import bisect_right
from collections.abc import Iterable, Mapping
from math import inf
from pathlib import Path
from typing import Any, NamedTuple

from words.language import Language
from words.lists import NYT_LENGTH, UNLISTED
from words.rebuild.formats import FORMATS, Listing
from words.rebuild.packages import open_package

DATA = Path(__file__).parent.parent / "data"
LEVELS = {10: 300, 20: 600, 35: 900, 40: 1200, 50: 1500, 60: 2600}
"""The levels of SCOWL's scale, and how many of the best-known dictionary forms each reaches."""
KNOWN = 40
"""The level of an everyday word that the counts underrate."""
RARE = 60
UNCOUNTED = 70
OBSCURE = 80
STEM_SHARE = 0.2
"""A word is a form of a stem only if that is used at least this often, in proportion."""
FORM_PENALTY = 30
"""Of two words with the same tiles, a dictionary form stands unless it is this much rarer."""

Counts = Mapping[str, float]


class Entry(NamedTuple):
    """One spelling of some tiles. The least stands for them all."""

    penalised_level: int
    place: float
    level: int
    inflected: bool


def follow_recipe(language: Language, sources: Path) -> dict[str, str]:
    """The language's list and its sources' notices, by their paths under words/."""
    recipe = tomllib.loads((DATA / language.code / "recipe.toml").read_text("utf-8"))
    files, listings = {}, []
    for source in recipe["sources"]:
        package = open_package(sources, source["package"])
        files[f"notices/{source['package']}.txt"] = package.text(source["notice"])
        listing = FORMATS[source["format"]](package, source["file"])
        listings.append(listing if source.get("words", True) else _without_words(listing))
    text = "".join(f"{line}\n" for line in describe(language, listings, recipe))
    return files | {f"data/{language.code}/levels-{NYT_LENGTH}.txt": text}


def describe(language: Language, listings: list[Listing], recipe: Mapping[str, Any]) -> list[str]:
    """A line for each word of five tiles, commonest first: its level, and a mark if inflected."""
    listed, names = _union(each.words for each in listings), _names(listings)
    tiles = {word: language.fold(word) for word in listed if len(word) <= NYT_LENGTH}
    tiles = {word: folded for word, folded in tiles.items() if _fills_a_row(folded, language)}
    spellings, listed = [word for word in tiles if word not in names], listed - names
    stems = {word: _stem(word, listed, listings, recipe.get("endings", {})) for word in spellings}
    headwords_only = recipe.get("headwords_only", False)
    forms, rare, known = (set(recipe.get(key, "").split()) for key in ("forms", "rare", "known"))
    inflected = (_inflected(stems, listings, headwords_only) | forms) - known
    # A name's count is the person's, not that of the word spelt like it.
    overrated = language.avoided | language.slurs
    uncounted = rare | _union(each.marked for each in listings)
    counted = [word for word in spellings if tiles[word] not in overrated and word not in uncounted]
    counts = _counts(listings, {word: stems.get(word) for word in inflected}, headwords_only)
    places = _best_places(counted, inflected, counts)
    usual = _union(each.words for each in listings if not each.exhaustive)
    # Some games take names, so one is kept as a last resort.
    best = dict.fromkeys(tiles.values(), Entry(UNLISTED + FORM_PENALTY, inf, UNLISTED, False))
    for word in spellings:
        place, form = places.get(word, inf), word in inflected
        level = _level(place, recipe.get("familiar")) if word in usual else OBSCURE
        level = min(level, KNOWN if word in known else RARE if word in rare else level)
        entry = Entry(level + FORM_PENALTY * form, place, level, form)
        best[tiles[word]] = min(entry, best[tiles[word]])
    ranked = sorted(best.items(), key=lambda item: (item[1].level, item[1].place, item[0]))
    return [f"{word} {entry.level}{' inflected' * entry.inflected}" for word, entry in ranked]


def _counts(
    listings: list[Listing], stems: Mapping[str, str | None], headwords_only: bool
) -> list[Counts]:
    """Each source's counts. A recipe names those from subtitles first."""
    homographs = _union(each.homographs for each in listings)
    subtitles = {word: n for word, n in listings[0].counts.items() if word not in homographs}
    return [
        _with_forms(counts, stems) if headwords_only or listing.dictionary_forms else counts
        for listing, counts in zip(
            listings, [subtitles, *(each.counts for each in listings[1:])], strict=True
        )
    ]


def _without_words(listing: Listing) -> Listing:
    return Listing(set(), listing.counts, names=listing.names)


def _fills_a_row(tiles: str, language: Language) -> bool:
    return len(tiles) == NYT_LENGTH and set(tiles) <= set(language.letters)


def _names(listings: list[Listing]) -> set[str]:
    """What one source has only as a name, unless another knows it as a word."""
    known = _union(each.dictionary_forms | each.inflected for each in listings)
    known |= _union(each.words & set(each.counts) for each in listings)
    return _union(each.names for each in listings) - known


def _stem(
    word: str, listed: set[str], listings: list[Listing], endings: Mapping[str, list[str]]
) -> str | None:
    """The word that this is a regular form of, if any."""
    uses = listings[0].counts  # a recipe names its word counts first
    for ending, replacements in endings.items():
        for replacement in replacements if word.endswith(ending) else ():
            stem = word.removesuffix(ending) + replacement
            if stem in listed and uses.get(stem, 0) >= STEM_SHARE * uses.get(word, 0):
                return stem
    return None


def _inflected(
    stems: Mapping[str, str | None], listings: list[Listing], headwords_only: bool
) -> set[str]:
    declared = _union(each.inflected for each in listings)
    forms = {word for word, stem in stems.items() if stem or headwords_only or word in declared}
    return forms - _union(each.dictionary_forms for each in listings)


def _with_forms(counts: Counts, stems: Mapping[str, str | None]) -> Counts:
    """Counts of dictionary forms alone, extended to each inflected form from its stem."""
    borrowed = {
        word: counts[stem] * STEM_SHARE for word, stem in stems.items() if stem and stem in counts
    }
    return {**borrowed, **counts}


def _best_places(spellings: list[str], inflected: set[str], counts: list[Counts]) -> dict[str, int]:
    """Each counted word's place among the dictionary forms, by the count that favours it most."""
    places: dict[str, int] = {}
    for count in counts:
        rarity = {word: -count[word] for word in spellings if count.get(word)}
        for word, place in _places(rarity, inflected).items():
            places[word] = min(place, places.get(word, place))
    return _places(places, inflected)


def _level(place: float, familiar: int | None) -> int:
    level = next((level for level, reach in LEVELS.items() if place <= reach), UNCOUNTED)
    return max(level, RARE) if familiar and place > familiar else level


def _places(rarity: Mapping[str, float], inflected: set[str]) -> dict[str, int]:
    """For each word, how many dictionary forms are as well known, or better."""
    ladder = sorted(value for word, value in rarity.items() if word not in inflected)
    return {word: bisect_right(ladder, value) for word, value in rarity.items()}


def _union(sets: Iterable[set[str]]) -> set[str]:
    return set().union(*sets)
