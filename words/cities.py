"""The world's cities and their time zones, from GeoNames. docs/words.md says which are listed."""

import gzip
import re
import unicodedata
from functools import cache
from importlib.resources import files
from sys import intern
from typing import NamedTuple

TABLE = "data/cities.tsv.gz"
"""A line for each city, largest first: the fields of `City`, and then its other names."""

# Letters that people type plain, but whose marks Unicode doesn't take apart.
_PLAIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})
_SAINT = re.compile(r"\bst\b")


class City(NamedTuple):
    zone: str
    country: str
    """Its two-letter code."""
    state: str
    """The two-letter code in the United States, and empty elsewhere."""
    population: int
    name: str
    """Its usual name, which is mostly the English one, as a `name_key`."""


def name_key(name: str) -> str:
    """The same for every way of typing a name: no case, accents, spaces or punctuation."""
    spelt_out = _SAINT.sub("saint", unicodedata.normalize("NFKD", name.casefold()))
    return "".join(filter(_is_kept, spelt_out.translate(_PLAIN)))


def cities_named(name: str) -> list[City]:
    """Those with this name in any language, largest first."""
    field = f"\t{name_key(name)}\t".encode()
    # Scanning is quick enough for so rare a question, and an index would take ten times the memory.
    return [city for city, names in _table() if field in names]


def every_city() -> list[City]:
    """Largest first."""
    return [city for city, _ in _table()]


@cache
def _table() -> list[tuple[City, bytes]]:
    lines = gzip.decompress((files("words") / TABLE).read_bytes()).decode().splitlines()
    return [_parse(line) for line in lines]


def _parse(line: str) -> tuple[City, bytes]:
    zone, country, state, population, names = line.split("\t", 4)
    city = City(intern(zone), intern(country), state, int(population), names.partition("\t")[0])
    return city, f"\t{names}\t".encode()


def _is_kept(character: str) -> bool:
    # A spacing mark is a vowel in Indian scripts; a modifier letter is mostly an apostrophe.
    return unicodedata.category(character) in ("Ll", "Lo", "Mc", "Nd")
