import doctest
from pathlib import Path

import solver

DOCS = Path(__file__).parents[2] / "docs"


def test_the_documented_examples_hold():
    page = str(DOCS / "library.md")
    failed, attempted = doctest.testfile(page, module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)


def test_every_public_name_is_documented():
    page = (DOCS / "library.md").read_text("utf-8")
    assert [name for name in solver.__all__ if name not in page] == []
