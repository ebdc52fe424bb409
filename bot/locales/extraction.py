"""Finds every sentence that chat can show. Run it to write them as a template for translators."""

import sys
from contextlib import redirect_stderr
from functools import cache
from io import StringIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

_KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2)}


@cache
def template() -> Catalog:
    catalog = Catalog(project="wordler")
    with redirect_stderr(StringIO()):  # Babel warns of each f-string that is only a message's value
        found = list(extract_from_dir(Path(__file__).parents[1], keywords=_KEYWORDS))
    for path, _line, message, *_rest in found:
        catalog.add(message, locations=[(path, 0)])
    return catalog


if __name__ == "__main__":
    write_po(sys.stdout.buffer, template(), width=100, include_lineno=False, omit_header=True)
