import platform
import subprocess
import sys

import pytest

from tests.standin.process import ROOT

# Leaves 100 MB of gaps in the heap, and prints how many MB of them are handed back.
SCRIPT = """
import asyncio, pathlib, resource
from bot.telegram import tuning

def resident():
    return int(pathlib.Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize()

tuning.keep_the_heap_small()
blocks = [b"x" * 500_000 for _ in range(400)]
del blocks[::2]
before = resident()
asyncio.run(tuning.release_free_memory())
print((before - resident()) // 10**6)
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="other allocators need no help")
def test_gaps_in_the_heap_are_handed_back():
    assert int(subprocess.check_output([sys.executable, "-c", SCRIPT], cwd=ROOT)) > 90
