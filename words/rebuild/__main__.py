import argparse
from pathlib import Path

import words
from words.rebuild import rebuild
from words.rebuild.packages import SourceError

parser = argparse.ArgumentParser(
    prog="python -m words.rebuild", description="Rebuild the shipped lists and their notices."
)
parser.add_argument("folder", type=Path, help="where the source packages are")
parser.add_argument("lists", nargs="*", metavar="list", help="a language or `cities`; else all")
arguments = parser.parse_args()
try:
    rebuild(arguments.folder, Path(words.__file__).parent, arguments.lists)
except (SourceError, OSError, ValueError) as error:
    parser.error(str(error))
