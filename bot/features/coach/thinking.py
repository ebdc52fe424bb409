"""Where the coach's searches run."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TypeVar

from bot.context import Refusal
from bot.views import text
from solver import WordlerError

Result = TypeVar("Result")

_AT_ONCE = 2


async def think(search: Callable[[], Result]) -> Result:
    """Run it off the event loop. What the solver finds wrong with the input becomes a refusal."""
    try:
        return await asyncio.get_running_loop().run_in_executor(_threads(), search)
    except WordlerError as error:
        raise Refusal(text.escape(str(error))) from None


@cache
def _threads() -> ThreadPoolExecutor:
    """A review is twenty advices' worth of work, so a crowd of them queues apart from advice."""
    return ThreadPoolExecutor(_AT_ONCE, thread_name_prefix="coach")
