"""Text files as people save them: any usual encoding, any line ending, up to a stated size."""

import codecs
import re
import unicodedata
from contextlib import suppress
from typing import BinaryIO

from solver.errors import MalformedError

MEGABYTE = 1 << 20

_UNMARKED_UTF_16 = ["utf_16_le", "utf_16_be"]
_CODE_PAGES = ["cp1252", "cp1251"]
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
    text = _as_text(data)
    if text is None or "\0" in text:
        raise MalformedError("The file is not text.")
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _as_text(data: bytes) -> str | None:
    """Only what is in doubt is guessed: the library reads some short UTF-8 as a code page."""
    with suppress(UnicodeDecodeError):
        if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            return data.decode("utf-16")
        if b"\0" not in data:
            return data.decode("utf-8")
    from charset_normalizer import from_bytes

    possible = _UNMARKED_UTF_16 if b"\0" in data else _CODE_PAGES
    match = from_bytes(data, cp_isolation=possible, threshold=1).best()
    return None if match is None else str(match)
