"""Text files as people save them: any usual encoding, any line ending, up to a stated size."""

import re
import unicodedata
from operator import itemgetter
from typing import BinaryIO

from solver.errors import MalformedError

MEGABYTE = 1 << 20

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "cp1251")
# A terminal's colours and Ctrl-Z would make chardet take a short file for a binary one.
_BLANK_CONTROLS = bytes.maketrans(b"\x1a\x1b", b"  ")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff\x1a]|\x1b\\[[0-9;]*m")
_CONTAINERS = {
    b"PK\x03\x04": "a spreadsheet or zip file: save it as CSV",
    b"\xd0\xcf\x11\xe0": "a spreadsheet: save it as CSV",
    b"\x1f\x8b": "compressed: unpack it first",
}


def read_text(stream: BinaryIO, limit: int) -> str:
    """Decode what `stream` holds, reading no further than just past `limit` bytes."""
    data = stream.read(limit + 1)
    check_size(len(data), limit)
    return decode(data)


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise MalformedError(f"The file is over the limit of {limit // MEGABYTE} MB.")


def decode(data: bytes) -> str:
    """The file's plain text: nothing invisible, and one way of writing each letter."""
    return unicodedata.normalize("NFKC", _INVISIBLE.sub("", decode_verbatim(data)))


def decode_verbatim(data: bytes) -> str:
    """UTF-8, UTF-16, Windows-1252 or 1251 as text, each line ending in a newline alone."""
    for signature, kind in _CONTAINERS.items():
        if data.startswith(signature):
            raise MalformedError(f"The file is {kind}.")
    import chardet  # It is slow to load, and most commands read no file.

    plain = data.translate(_BLANK_CONTROLS)
    fits = chardet.detect_all(plain, True, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
    # One accented word often ties the two code pages, and the later name is the Western one.
    found = max(fits, key=itemgetter("confidence", "encoding"))
    if not found["encoding"] or "\0" in (text := data.decode(found["encoding"], "replace")):
        raise MalformedError("The file is not text.")
    return text.replace("\r\n", "\n").replace("\r", "\n")
