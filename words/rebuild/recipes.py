"""A language's list of words and levels, made as its `recipe.toml` says. See docs/languages.md."""

import tomllib
from bisect import bisect_right
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from words.language import Language
from words.lists import NYT_LENGTH, UNLISTED
from words.rebuild.formats import FORMATS, Listing
from words.rebuild.packages import open_package, sorted_lines

DATA = Path(__file__).parent.parent / "data"
LEVELS = {10: 300, 20: 600, 35: 900, 40: 1200, 50: 1500, 60: 2600}
"""The levels of SCOWL's scale, and how many of the best-known dictionary forms each reaches."""
RARE = 60
UNCOUNTED = 70
STEM_SHARE = 0.2
"""A word is a form of a stem only if that is used at least this often, in proportion."""
FORM_PENALTY = 30
"""Of two words with the same tiles, a dictionary form stands unless it is this much rarer."""

Counts = Mapping[str, float]


def follow_recipe(language: Language, sources: Path) -> dict[str, str]:
    """The language's list and its sources' notices, by their paths under words/."""
    recipe = tomllib.loads((DATA / language.code / "recipe.toml").read_text("utf-8"))
    files, listings = {}, []
    for source in recipe["sources"]:
        package = open_package(sources, source["package"])
        files[f"notices/{source['package']}.txt"] = package.text(source["notice"])
        listing = FORMATS[source["format"]](package, source["file"])
        listings.append(listing if source.get("words", True) else _without_words(listing))
    lines = describe(language, listings, recipe)
    return files | {f"data/{language.code}/levels-{NYT_LENGTH}.txt": sorted_lines(lines)}


def describe(language: Language, listings: list[Listing], recipe: Mapping[str, Any]) -> list[str]:
    """A line for each word that fills five tiles: the tiles, a level, and a mark if inflected."""
    listed, names = _union(each.words for each in listings), _names(listings)
    tiles = {word: language.fold(word) for word in listed if len(word) <= NYT_LENGTH}
    tiles = {word: folded for word, folded in tiles.items() if _fills_a_row(folded, language)}
    spellings, listed = [word for word in tiles if word not in names], listed - names
    stems = {word: _stem(word, listed, listings, recipe.get("endings", {})) for word in spellings}
    headwords_only = recipe.get("headwords_only", False)
    inflected = _inflected(stems, listings, headwords_only)
    forms, rare = (set(recipe.get(label, "").split()) for label in ("forms", "rare"))
    inflected |= forms
    # A name's count is the person's, not that of the word spelt like it.
    overrated = language.avoided | language.slurs
    counted = [word for word in spellings if tiles[word] not in overrated and word not in rare]
    counts = [
        _with_forms(each.counts, {word: stems.get(word) for word in inflected})
        if headwords_only or each.dictionary_forms
        else each.counts
        for each in listings
    ]
    places = _best_places(counted, inflected, counts)
    levels = {word: _level(place, recipe.get("familiar")) for word, place in places.items()}
    # Some games take names, so one is kept as a last resort.
    best = dict.fromkeys(tiles.values(), (UNLISTED + FORM_PENALTY, UNLISTED, False))
    for word in spellings:
        level, form = levels.get(word, UNCOUNTED), word in inflected
        entry = (level + FORM_PENALTY * form, level, form)
        best[tiles[word]] = min(entry, best[tiles[word]])
    return [f"{word} {level}{' inflected' * form}" for word, (_, level, form) in best.items()]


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


def _level(place: int, familiar: int | None) -> int:
    level = next((level for level, reach in LEVELS.items() if place <= reach), UNCOUNTED)
    return max(level, RARE) if familiar and place > familiar else level


def _places(rarity: Mapping[str, float], inflected: set[str]) -> dict[str, int]:
    """For each word, how many dictionary forms are as well known, or better."""
    ladder = sorted(value for word, value in rarity.items() if word not in inflected)
    return {word: bisect_right(ladder, value) for word, value in rarity.items()}


def _union(sets: Iterable[set[str]]) -> set[str]:
    return set().union(*sets)
