"""Settings of the interpreter that suit a long-lived server with threads that compute."""

import ctypes
import gc
import platform
import sys

_M_MMAP_THRESHOLD = -3  # From glibc's malloc.h.
LARGE_BLOCK_BYTES = 1 << 20
SWITCH_SECONDS = 0.0005


def give_back_large_blocks() -> None:
    """Left to itself, glibc keeps each thread's largest search and picture for good."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, LARGE_BLOCK_BYTES)


def favour_the_event_loop() -> None:
    """Call once everything is loaded."""
    # A reply gives up the interpreter dozens of times, and waits this long each time to get it
    # back from a busy thread. The usual 5 ms would add up to a visible delay.
    sys.setswitchinterval(SWITCH_SECONDS)
    gc.freeze()  # What exists by now lives for ever, so collections need not pause to examine it.
