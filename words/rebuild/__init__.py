"""Rebuild the shipped lists and their notices: `python -m words.rebuild FOLDER [CODE]...`.

FOLDER holds the source packages as downloaded; docs/words.md has the commands that fetch them.
"""

from collections.abc import Iterable
from pathlib import Path

from words.language import ENGLISH, Language, language_codes
from words.rebuild.english import english_files
from words.rebuild.recipes import follow_recipe


def rebuild(sources: Path, target: Path, codes: Iterable[str] = ()) -> None:
    """Write these languages, or all, under `target`; nothing unless every source is sound."""
    files: dict[str, str] = {}
    for language in map(Language.named, tuple(codes) or language_codes()):
        files |= english_files(sources) if language == ENGLISH else follow_recipe(language, sources)
    for name, text in files.items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (target / name).write_text(text, encoding="utf-8", newline="\n")
