"""Reading a wheel, an npm tarball or a Debian package as downloaded, without installing it."""

import io
import tarfile
import zipfile
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path


class SourceError(Exception):
    """A source package is missing, or is not the one that the lists came from."""


@dataclass(frozen=True)
class Package:
    path: Path
    files: Mapping[str, bytes]

    def content(self, pattern: str) -> bytes:
        """The first file whose path ends with this glob pattern."""
        for name, content in self.files.items():
            if fnmatchcase(f"/{name}", f"*/{pattern}"):
                return content
        raise SourceError(f"{self.path} has no {pattern}")

    def text(self, pattern: str) -> str:
        return self.content(pattern).decode()


def open_package(folder: Path, name: str) -> Package:
    patterns = (f"{name.replace('-', '_')}-*.whl", f"{name}-*.tgz", f"{name}_*.deb")
    path = next((path for pattern in patterns for path in sorted(folder.glob(pattern))), None)
    if path is None:
        raise SourceError(f"{folder} has no package {name}")
    try:
        return Package(path, _unpack(path))
    except (zipfile.BadZipFile, tarfile.TarError, ValueError, EOFError) as error:
        raise SourceError(f"{path} is damaged: {error}") from error


def sorted_lines(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in sorted(lines))


def _unpack(path: Path) -> dict[str, bytes]:
    if path.suffix == ".whl":
        with zipfile.ZipFile(path) as wheel:
            return {name: wheel.read(name) for name in wheel.namelist()}
    tarball = _debian_data(path) if path.suffix == ".deb" else path.read_bytes()
    with tarfile.open(fileobj=io.BytesIO(tarball)) as archive:
        opened = ((each.name, archive.extractfile(each)) for each in archive if each.isfile())
        return {name: file.read() for name, file in opened if file}


def _debian_data(package: Path) -> bytes:
    """The data tarball of a .deb, which is an `ar` archive: 60-byte headers, even offsets."""
    archive = io.BytesIO(package.read_bytes().removeprefix(b"!<arch>\n"))
    while header := archive.read(60):
        size = int(header[48:58])
        content = archive.read(size + size % 2)[:size]
        if header.startswith(b"data.tar"):
            return content
    raise SourceError(f"{package} is not a Debian package")
