"""How kernels are compiled, and where the compiled code is kept between runs.

Numba's own cache watches only the file that defines a function, so it misses a change in a callee.
Ours is a folder named for the content of every file in this package.
"""

import hashlib
import logging
import os
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, Self, TypeVar, cast

import numba
from numba.core import caching
from numba.core.runtime import rtsys
from platformdirs import user_cache_path

Function = TypeVar("Function", bound=Callable[..., Any])

# No kernel allocates, so reference counts (`_nrt`) would only slow every call.
_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """Compile a function that only other kernels call."""
    return cast(Function, numba.njit(function, no_cpython_wrapper=True, **_OPTIONS))


def inline(function: Function) -> Function:
    """Like `kernel`, for a function so small or so hot that a call would cost too much."""
    compiled = numba.njit(function, no_cpython_wrapper=True, forceinline=True, **_OPTIONS)
    return cast(Function, compiled)


def view(function: Function) -> Function:
    """Like `inline`, for a function that returns a slice: Numba allows that only if inlined."""
    return cast(Function, numba.njit(function, inline="always", **_OPTIONS))


def entry_point(function: Function) -> Function:
    """Compile a function that Python calls, and keep it on disk with all that it calls."""
    compiled = numba.njit(function, **_OPTIONS)
    if cache_folder() is not None:
        compiled._cache = _Cache(function)
    return cast(Function, compiled)


@cache
def cache_folder() -> Path | None:
    """The first place that has this code compiled, or else the first writable one, if any."""
    package = Path(__file__).parent
    sources = b"".join(path.read_bytes() for path in sorted(package.glob("*.py")))
    name = f"kernels-{hashlib.sha256(sources).hexdigest()[:16]}"
    places = [package / "__pycache__", user_cache_path("wordler", appauthor=False)]
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        places.insert(0, Path(chosen))
    return choose_folder([place / name for place in places])


def awaits_compiling(name: str) -> bool:
    """Whether this entry point is missing from the cache folder. False if there is no folder."""
    folder = cache_folder()
    return folder is not None and not any(folder.glob(f"*.{name}-*.nbi"))


def choose_folder(folders: list[Path]) -> Path | None:
    for folder in folders:
        with suppress(OSError):
            if any(folder.glob("*.nbi")):
                return folder
    for folder in folders:
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
            return folder
    return None


class _Locator:
    """Tells Numba the folder. Its name is a hash of the sources, so no timestamp is needed."""

    @classmethod
    def from_function(cls, function: object, path: str) -> Self:
        return cls()

    def get_cache_path(self) -> str:
        return str(cache_folder())

    def ensure_cache_path(self) -> None:
        Path(self.get_cache_path()).mkdir(parents=True, exist_ok=True)

    def get_source_stamp(self) -> None:
        return None

    def get_disambiguator(self) -> str:
        return "entry"


class _CacheFiles(caching.CompileResultCacheImpl):  # type: ignore[misc]
    _locator_classes = (_Locator,)


class _Cache(caching.FunctionCache):  # type: ignore[misc]
    """A cache that can't be read or written costs a compilation, never an error."""

    _impl_class = _CacheFiles

    def load_overload(self, signature: object, context: object) -> object:
        # Numba would first import all that it can compile, which is a quarter of a short run.
        # Code that is compiled already needs only the runtime.
        rtsys.initialize(context)
        try:
            compiled = self._load_overload(signature, context)
        except Exception:  # a damaged pickle can raise anything
            compiled = None
            with suppress(OSError):
                self.flush()
        if compiled is None:
            logging.getLogger("solver").info("Compiling the search. This is done only once.")
        return compiled

    def save_overload(self, signature: object, compiled: object) -> None:
        with suppress(Exception):
            super().save_overload(signature, compiled)
