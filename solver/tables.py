"""The entries of a file that may be CSV, JSON or lines of text, each with its place in the file."""

import csv
import io
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from solver.errors import MalformedError

Columns = Mapping[str, Sequence[str]]
"""For each wanted field, the words that its heading or key may hold, the surest first."""

_DELIMITERS = ",;\t|"
_HEADING_WITHIN = 20
_COMMENT = r"#(?!\d|N/A|[A-Z/0]+[!?]).*"  # but neither puzzle #930 nor a spreadsheet's #REF!
_NO_ENTRY = re.compile(rf"""{_COMMENT}|"?sep=."?|[\s,;|"=:+-]*""")
_WRAPPING = re.compile(r"^[ \t]*(?://.*|```\w*)$", re.MULTILINE)
_STRING_OR_BRACE = re.compile(r'"(?:\\.|[^"\\])*"|[{}]')
_SPACE = re.compile(r"\s*")


@dataclass(frozen=True, slots=True)
class Entry:
    place: str
    """Such as "line 7"."""
    fields: Mapping[str, Any] | str
    """The wanted fields, or the whole entry as text if the file doesn't name them."""


def entries(text: str, columns: Columns) -> Iterator[Entry]:
    """Every entry. Blank lines, comments, the heading and a title above it are left out."""
    text = _WRAPPING.sub("", text)
    if re.match(r'\s*(\{|\[\s*[\[{"\]])', text):
        return _json_entries(text, columns)
    lines = text.split("\n")
    for number, line in enumerate(lines[:_HEADING_WITHIN]):
        for delimiter in _DELIMITERS:
            if places := _find(_cells(line, delimiter), columns):
                return _csv_entries(lines, number, delimiter, places)
    return _text_entries(lines, columns)


def _find(names: Sequence[str], columns: Columns) -> dict[str, int] | None:
    """Which of the headings or keys is each wanted field, if all are there."""
    parts = [re.findall(r"[a-z]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", n).lower()) for n in names]
    found: dict[str, int] = {}
    for field, aliases in columns.items():
        # Of "answer" and "answer length", the shorter is meant.
        matches = [
            (rank, len(words), place)
            for rank, alias in enumerate(aliases)
            for place, words in enumerate(parts)
            if alias in words and place not in found.values() and not re.search(r"\d", names[place])
        ]
        if not matches:
            return None
        found[field] = min(matches)[-1]
    return found


def _cells(line: str, delimiter: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        return []


def _csv_entries(
    lines: list[str], heading: int, delimiter: str, places: Mapping[str, int]
) -> Iterator[Entry]:
    names = _cells(lines[heading], delimiter)
    body = io.StringIO("\n".join(lines[heading + 1 :]))
    reader = csv.reader(body, delimiter=delimiter, skipinitialspace=True)
    number = heading + 2
    try:
        for cells in reader:
            if cells != names and not _NO_ENTRY.fullmatch(delimiter.join(cells).strip()):
                padded = cells + [""] * len(names)
                fields = {field: padded[place].strip() for field, place in places.items()}
                yield Entry(f"line {number}", fields)
            number = heading + 2 + reader.line_num
    except csv.Error:
        raise MalformedError(f"Line {number} opens a quote that never closes.") from None


def _text_entries(lines: list[str], columns: Columns) -> Iterator[Entry]:
    numbered = [
        (n, line) for n, line in enumerate(lines, 1) if not _NO_ENTRY.fullmatch(line.strip())
    ]
    if len(numbered) > 1:
        (number, first), (next_number, _) = numbered[:2]
        is_title = next_number > number + 1 and not re.search(r"\d|[,;\t]\s*\w", first)
        if is_title or _find(first.split(), columns):
            del numbered[0]
    return (Entry(f"line {number}", line.strip()) for number, line in numbered)


class _Object(dict[str, Any]):
    line: int


def _json_entries(text: str, columns: Columns) -> Iterator[Entry]:
    """One document or one a line; records at the top, or in lists under any keys."""
    try:
        records = list(_records(_documents(text), columns))
    except json.JSONDecodeError as error:
        raise MalformedError(f"Line {error.lineno} is not valid JSON: {error.msg}.") from None
    except (RecursionError, ValueError):
        raise MalformedError("The JSON is nested too deeply, or has a huge number.") from None
    for number, record in enumerate(records, 1):
        place = f"record {number}"
        if isinstance(record, _Object):
            keys = list(record)
            places = _find(keys, columns)
            fields = {field: record[keys[place]] for field, place in (places or {}).items()}
            yield Entry(f"line {record.line} ({place})", fields or dict.fromkeys(columns, ""))
        else:
            yield Entry(place, " ".join(map(str, record if isinstance(record, list) else [record])))


def _records(values: list[Any], columns: Columns) -> Iterator[Any]:
    """Unwrap a lone document: a list, an object that holds lists, or one that maps key to value."""
    if len(values) != 1:
        yield from values
    elif isinstance(document := values[0], list):
        yield from document
    elif _find(list(document), columns):
        yield document
    elif inner := [value for value in document.values() if _holds_records(value)]:
        for value in inner:
            yield from _records([value], columns)
    else:
        yield from map(list, document.items())


def _holds_records(value: object) -> bool:
    if isinstance(value, dict):
        return any(map(_holds_records, value.values()))
    return isinstance(value, list) and all(isinstance(item, dict | list) for item in value)


def _documents(text: str) -> list[Any]:
    lines = _object_lines(text)

    def placed(pairs: list[tuple[str, Any]]) -> _Object:
        record = _Object(pairs)
        record.line = next(lines)
        return record

    decoder = json.JSONDecoder(object_pairs_hook=placed)
    documents, end = [], len(text) - len(text.lstrip())
    while end < len(text):
        document, end = decoder.raw_decode(text, end)
        documents.append(document)
        end += len(gap[0]) if (gap := _SPACE.match(text, end)) else 0
    return documents


def _object_lines(text: str) -> Iterator[int]:
    """The line on which each object opens, in the order they close: the decoder's order."""
    line, counted_to, opened = 1, 0, []
    for token in _STRING_OR_BRACE.finditer(text):
        if token[0] == "{":
            line += text.count("\n", counted_to, token.start())
            counted_to = token.start()
            opened.append(line)
        elif token[0] == "}":
            yield opened.pop()
