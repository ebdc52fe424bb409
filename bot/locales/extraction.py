"""Finds every sentence that chat or the page can show. Run it to write a translator's template."""

import sys
from contextlib import redirect_stderr
from functools import cache
from io import StringIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

_KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2)}
_SOURCES = [("**.py", "python"), ("**.js", "javascript")]
_OPTIONS = {"**.js": {"parse_template_string": True}}


@cache
def template(folder: Path = Path(__file__).parents[1]) -> Catalog:
    catalog = Catalog(project="wordler")
    with redirect_stderr(StringIO()):  # Babel warns of each f-string that is only a message's value
        found = list(extract_from_dir(folder, _SOURCES, _OPTIONS, _KEYWORDS))
    for path, _line, message, *_rest in found:
        catalog.add(message, locations=[(path, 0)])
    return catalog


if __name__ == "__main__":
    write_po(sys.stdout.buffer, template(), width=100, include_lineno=False, omit_header=True)
