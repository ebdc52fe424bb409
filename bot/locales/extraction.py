"""Finds every sentence that chat can show. Run it to write them as a template for translators."""

import sys
from functools import cache
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

_KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2)}


@cache
def template() -> Catalog:
    catalog = Catalog(project="wordler")
    for path, _line, message, *_rest in extract_from_dir(
        Path(__file__).parents[1], keywords=_KEYWORDS
    ):
        catalog.add(message, locations=[(path, 0)])
    return catalog


if __name__ == "__main__":
    write_po(sys.stdout.buffer, template(), width=100, include_lineno=False, omit_header=True)
