"""Rebuild the shipped lists and their notices: `python -m words.rebuild FOLDER [LIST]...`.

FOLDER holds the source packages as downloaded; docs/words.md has the commands that fetch them.
"""

from collections.abc import Iterable, Mapping
from pathlib import Path

from words.language import ENGLISH, Language, language_codes
from words.rebuild.cities import city_files
from words.rebuild.english import english_files
from words.rebuild.recipes import follow_recipe

CITIES = "cities"


def rebuild(sources: Path, target: Path, lists: Iterable[str] = ()) -> None:
    """Write these lists, or all, under `target`; nothing unless every source is sound."""
    files: dict[str, str | bytes] = {}
    for name in tuple(lists) or (*language_codes(), CITIES):
        files.update(_files(name, sources))
    for name, content in files.items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (target / name).write_bytes(content.encode() if isinstance(content, str) else content)


def _files(name: str, sources: Path) -> Mapping[str, str | bytes]:
    if name == CITIES:
        return city_files(sources)
    language = Language.named(name)
    return english_files(sources) if language == ENGLISH else follow_recipe(language, sources)
