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
"""For each wanted field, the words that may name it in a heading or key, the best first."""

_DELIMITERS = ",;\t|"
_HEADING_WITHIN = 20
_COMMENT = r"#(?!\d|N/A|[A-Z/0]+[!?]).*"  # but neither puzzle #930 nor a spreadsheet's #REF!
_NO_ENTRY = re.compile(rf"""{_COMMENT}|"?sep=."?|[\s,;|"=:+-]*""")
_WRAPPING = re.compile(r"^[ \t]*(?://.*|```\w*)$", re.MULTILINE)
_STRING_OR_BRACE = re.compile(r'"(?:\\.|[^"\\])*"|[{}]')
_DATE = re.compile(r"\d+[-/.]\d|\w+ \d+, \d")
_SPACE = re.compile(r"\s*")


@dataclass(frozen=True, slots=True)
class FileEntry:
    place: str
    """Such as "line 7"."""
    fields: Mapping[str, Any] | str
    """The wanted fields, or the whole entry as text if the file doesn't name them."""
    text: str
    """The whole entry, unwanted fields included."""


def entries(text: str, columns: Columns) -> Iterator[FileEntry]:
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
    """The index of each wanted field among the headings or keys; None if one is missing."""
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
) -> Iterator[FileEntry]:
    names = _cells(lines[heading], delimiter)
    body = io.StringIO("\n".join(lines[heading + 1 :]))
    reader = csv.reader(body, delimiter=delimiter, skipinitialspace=True)
    number = heading + 2
    try:
        for cells in reader:
            if cells != names and not _NO_ENTRY.fullmatch(delimiter.join(cells).strip()):
                padded = cells + [""] * len(names)
                fields = {field: padded[place].strip() for field, place in places.items()}
                yield FileEntry(f"line {number}", fields, " ".join(cells))
            number = heading + 2 + reader.line_num
    except csv.Error:
        raise MalformedError(f"Line {number} opens a quote that never closes.") from None


def _text_entries(lines: list[str], columns: Columns) -> Iterator[FileEntry]:
    numbered = [
        (n, line) for n, line in enumerate(lines, 1) if not _NO_ENTRY.fullmatch(line.strip())
    ]
    if len(numbered) > 1:
        (number, first), (next_number, _) = numbered[:2]
        is_title = next_number > number + 1 and not re.search(r"\d|[,;\t]\s*\w", first)
        if is_title or _find(first.split(), columns):
            del numbered[0]
    return (FileEntry(f"line {number}", line.strip(), line) for number, line in numbered)


class _Object(dict[str, Any]):
    line: int


def _json_entries(text: str, columns: Columns) -> Iterator[FileEntry]:
    """One document or one a line; records at the top, in lists under any keys, or keyed."""
    try:
        documents = _documents(text)
        records = list(_records(documents[0] if len(documents) == 1 else documents, columns))
    except json.JSONDecodeError as error:
        raise MalformedError(f"Line {error.lineno} is not valid JSON: {error.msg}.") from None
    except (RecursionError, ValueError):
        raise MalformedError("The JSON is nested too deeply, or has a huge number.") from None
    for number, (key, record) in enumerate(records, 1):
        if isinstance(record, _Object):
            fields = _fields(record, key, columns)
            whole = " ".join(map(str, [*record.values(), key]))
            yield FileEntry(f"line {record.line} (record {number})", fields, whole)
        else:
            whole = " ".join(map(str, [key, *(record if isinstance(record, list) else [record])]))
            yield FileEntry(f"record {number}", whole.strip(), whole)


def _fields(record: dict[str, Any], key: str, columns: Columns) -> dict[str, Any]:
    """The record's `key` stands in for a field that it lacks."""
    names, values = list(record), list(record.values())
    for lacking in (None, *(columns if key else ())):
        if places := _find(names, {name: columns[name] for name in columns if name != lacking}):
            return {name: values[places[name]] if name in places else key for name in columns}
    return dict.fromkeys(columns, "")


def _records(document: Any, columns: Columns, key: str = "") -> Iterator[tuple[str, Any]]:
    """Each record with its key, if that is data such as a word and not a name such as "items"."""
    if isinstance(document, list):
        yield from ((key, record) for record in document)
    elif _is_record(document, columns):
        yield key, document
    elif inner := [name for name, value in document.items() if _holds_records(value, columns)]:
        for name in inner:
            is_data = name.isupper() or len(inner) == len(document) > 1
            yield from _records(document[name], columns, name if is_data else "")
    else:
        for name, value in document.items():
            are_dates = isinstance(value, list) and all(_DATE.match(str(item)) for item in value)
            yield from ((name, record) for record in (value if are_dates else [value]))


def _is_record(value: object, columns: Columns) -> bool:
    return isinstance(value, dict) and _find(list(value), columns) is not None


def _holds_records(value: object, columns: Columns) -> bool:
    if isinstance(value, dict) and not _is_record(value, columns):
        return any(_is_record(v, columns) or _holds_records(v, columns) for v in value.values())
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
    """The line on which each object opens. They come in closing order, as the decoder's do."""
    line, counted_to, opened = 1, 0, []
    for token in _STRING_OR_BRACE.finditer(text):
        if token[0] == "{":
            line += text.count("\n", counted_to, token.start())
            counted_to = token.start()
            opened.append(line)
        elif token[0] == "}":
            yield opened.pop()
