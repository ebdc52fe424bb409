"""Where the coach's searches run."""

import asyncio
import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from typing import TypeVar

from bot.context import Refusal
from bot.views import text
from solver import WordlerError

Result = TypeVar("Result")

_AT_ONCE = 2
_NICENESS = 10


async def think(search: Callable[[], Result]) -> Result:
    """Run it off the event loop. What the solver finds wrong with the input becomes a refusal."""
    try:
        return await asyncio.get_running_loop().run_in_executor(_threads(), search)
    except WordlerError as error:
        raise Refusal(text.escape(str(error))) from None


@cache
def _threads() -> ThreadPoolExecutor:
    """A review is twenty advices' worth of work, so a crowd of them queues apart from advice."""
    return ThreadPoolExecutor(_AT_ONCE, thread_name_prefix="coach", initializer=_give_way)


def _give_way() -> None:
    """Let other replies have the processor first. Threads started from this one inherit that."""
    if sys.platform == "linux":  # elsewhere it would apply to the whole process
        with suppress(OSError):
            os.nice(_NICENESS)
