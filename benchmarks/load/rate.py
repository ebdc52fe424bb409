"""How fast a crowd's first rows are answered, beside a bot that only echoes."""

import sys
import time
from collections.abc import Sequence
from typing import Any

from benchmarks.load.harness import bot_process, first_rows, print_table, settle


def report(people: int) -> None:
    rows = first_rows(people)
    with bot_process(command=(sys.executable, "-m", "benchmarks.load.echo")) as echo:
        echo.launch()
        _send(echo.telegram, rows[:20])
        echo.telegram.wait_for(lambda: _sent(echo.telegram, 0) == len(rows[:20]))
        seen, start = _send(echo.telegram, rows)
        while _sent(echo.telegram, seen) < people:
            time.sleep(0.25)
        echo_rate = people / (_last_reply(echo.telegram) - start)

    with bot_process() as bot:
        bot.start()
        _send(bot.telegram, sorted(set(rows)))  # Warms the advice cache.
        settle(bot)
        cpu = bot.metric("process_cpu_seconds_total")
        seen, start = _send(bot.telegram, rows)
        settle(bot)
        rate = people / (_last_reply(bot.telegram) - start)
        cpu = (bot.metric("process_cpu_seconds_total") - cpu) / people
        messages = _sent(bot.telegram, seen)

    print_table(
        f"{people:,} new people each send a first row, and are timed to the last reply. The echo "
        "is stock python-telegram-bot, which sends through httpx; wordler sends through aiohttp.",
        ["Bot", "People a second", "Of the echo's rate", "Messages sent", "CPU a person"],
        [
            ["echo", f"{echo_rate:.0f}", "1", f"{people:,}", ""],
            [
                "wordler",
                f"{rate:.0f}",
                f"{rate / echo_rate:.2f}",
                f"{messages:,}",
                f"{cpu * 1e3:.1f} ms",
            ],
        ],
    )


def _send(telegram: Any, rows: Sequence[str]) -> tuple[int, float]:
    """All at once. Returns how many calls had been made by then, and when that was."""
    with telegram.changed:
        for text in rows:
            telegram.person().sends(text)
        return len(telegram.calls), time.monotonic()


def _sent(telegram: Any, since: int) -> int:
    return sum(call.method == "sendMessage" for call in telegram.calls[since:])


def _last_reply(telegram: Any) -> float:
    return float(max(call.at for call in telegram.calls if call.method == "sendMessage"))
