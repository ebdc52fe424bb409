"""Settings of the interpreter that suit a long-lived server with threads that compute."""

import asyncio
import ctypes
import gc
import platform
import sys
from functools import cache

# From glibc's malloc.h.
_M_MMAP_THRESHOLD = -3
_M_ARENA_MAX = -8

LARGE_BLOCK_BYTES = 1 << 20
HEAPS = 2
SWITCH_SECONDS = 0.0005


def keep_the_heap_small() -> None:
    """By default glibc gives each thread its own heap, which doesn't shrink after a search."""
    if glibc := _glibc():
        glibc.mallopt(_M_MMAP_THRESHOLD, LARGE_BLOCK_BYTES)
        glibc.mallopt(_M_ARENA_MAX, HEAPS)


async def release_free_memory() -> None:
    """glibc hands back the gaps in its heaps only when it is asked to."""
    if glibc := _glibc():
        await asyncio.to_thread(glibc.malloc_trim, 0)


def favour_the_event_loop() -> None:
    """Call once everything is loaded."""
    # A reply gives up the interpreter dozens of times, and waits this long each time to get it
    # back from a busy thread. The usual 5 ms would add up to a visible delay.
    sys.setswitchinterval(SWITCH_SECONDS)
    gc.freeze()  # What exists by now lives for ever, so collections need not pause to examine it.
    gc.collect()  # Full collections come by the size of the last one: make that a small one.


@cache
def _glibc() -> ctypes.CDLL | None:
    return ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
