"""Files of `NAME=value` lines, however they were saved."""

import codecs
import io
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from dotenv.parser import Binding, parse_stream

from bot.errors import SetupError
from bot.files import whole_or_absent

MAX_FILE_BYTES = 1 << 20


def read(path: Path, prefixes: tuple[str, ...]) -> dict[str, str]:
    """The values by upper-case name. A missing file has none.

    The file may be shared with other programs, so a bad line is an error only if it mentions one
    of the `prefixes`.
    """
    values = {}
    for line in _lines(path):
        name, source = (line.key or "").upper(), line.original.string
        if name.startswith(prefixes) and line.value is not None:
            values[name] = line.value.strip().strip("“”‘’")
            if re.search("[\0-\x1f]", values[name]):  # Double quotes made a tab of C:\temp's \t.
                raise SetupError(f"{name} in {path} has a control character: use single quotes")
        elif _is_malformed(line) and any(prefix in source.upper() for prefix in prefixes):
            blank_lines = source.removesuffix(source.lstrip()).count("\n")
            number = line.original.line + blank_lines
            raise SetupError(f"{path}, line {number}: expected NAME=value")
    return values


def update(path: Path, values: Mapping[str, str]) -> None:
    kept = "".join(
        line.original.string for line in _lines(path) if (line.key or "").upper() not in values
    )
    lines = [*kept.splitlines(), *(f"{name}={value}" for name, value in values.items())]
    try:
        with whole_or_absent(path.resolve()) as partial:
            partial.write_text("\n".join(lines) + "\n", encoding="utf-8")
    except OSError as error:
        raise SetupError(f"Can't write {path}: {error.strerror}") from None


def _is_malformed(line: Binding) -> bool:
    if line.key is None:
        return line.error  # Otherwise it is blank, or a comment.
    return line.value is None or not line.key.isidentifier()


def _lines(path: Path) -> Iterator[Binding]:
    content = _content(path)
    wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = content.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError:
        text = content.decode("cp1252", errors="replace")
    return parse_stream(io.StringIO(text, newline=None))


def _content(path: Path) -> bytes:
    try:
        if path.is_dir():  # `.env` is also a popular name for a virtual environment.
            return b""
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return b""
    except OSError as error:
        raise SetupError(f"Can't read {path}: {error.strerror}") from None
    if len(content) > MAX_FILE_BYTES:
        raise SetupError(f"{path} is over {MAX_FILE_BYTES >> 20} MB, too big for a settings file")
    return content
