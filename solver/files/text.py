"""Text files as people save them: any usual encoding, any line ending, up to a stated size."""

import codecs
import re
import unicodedata
from typing import BinaryIO

from solver.errors import MalformedError

MEGABYTE = 1 << 20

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
    """UTF-8, UTF-16, Windows-1252 or 1251 as plain text, each line ending in a newline alone."""
    for signature, kind in _CONTAINERS.items():
        if data.startswith(signature):
            raise MalformedError(f"The file is {kind}.")
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        text = data.removeprefix(codecs.BOM_UTF8).decode(_code_page(data), errors="replace")
    if "\0" in text:
        raise MalformedError("The file is not text.")
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _code_page(data: bytes) -> str:
    """Western words have an accented letter or two, while Cyrillic ones have nothing else."""
    cyrillic, latin = (
        len(re.findall(word, data)) for word in (rb"[\xc0-\xff]{4,}", rb"(?i)[a-z]{4,}")
    )
    return "cp1251" if cyrillic > latin else "cp1252"


def _encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # With no mark, UTF-16 shows in the zero half of each Latin letter.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if max(even, odd) > len(data) / 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"
