"""Reply times under steady traffic of every kind, on every core and on one."""

import random
import shutil
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benchmarks.load.harness import (
    bot_process,
    is_reply,
    print_table,
    reply_time,
    resident,
    settle,
    spread,
)
from benchmarks.load.visits import Step, Visits
from tests.standin.process import ROOT, WORDLER

RATE = 30
THINKING_SECONDS = 1
"""How long after a reply its reader sends the next message."""


@dataclass
class Sent:
    kind: str
    at: float
    rest_of_visit: Iterator[Step]


def report(seconds: int) -> None:
    with bot_process() as bot:
        bot.start()
        times = _drive(bot, seconds)
        _print_times(f"{RATE} messages a second for {seconds} s, ending at {resident(bot)}.", times)


def report_on_one_core(seconds: int) -> None:
    """Runs a copy of the source, so that the first start finds nothing compiled."""
    with (
        tempfile.TemporaryDirectory() as copy,
        bot_process(command=("taskset", "-c", "0", *WORDLER, "serve")) as bot,
    ):
        for package in ("bot", "migrations", "solver", "words"):
            compiled = shutil.ignore_patterns("__pycache__")
            shutil.copytree(ROOT / package, Path(copy, package), ignore=compiled)
        bot.environment |= dict.fromkeys(("PYTHONPATH", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"), copy)
        first = _time_start(bot)
        memory = resident(bot)
        bot.stop()
        later = _time_start(bot)
        print_table(
            "On one core, from launch to the answer to a waiting row.",
            ["Start", "Time", "Resident"],
            [["first", f"{first:.1f} s", memory], ["later", f"{later:.1f} s", resident(bot)]],
        )
        _print_times(f"On one core, {RATE} a second for {seconds} s.", _drive(bot, seconds))


def _time_start(bot: Any) -> float:
    person = bot.telegram.person()
    person.sends("learn .g.y.")
    return reply_time(person, bot.launch)


def _drive(bot: Any, seconds: int) -> dict[str, list[float]]:
    """Keeps to the rate however far behind the bot is: if all are waiting, someone new comes."""
    visits = Visits(bot.telegram, random.Random(0), most=RATE * seconds)
    settle(bot)
    times: dict[str, list[float]] = defaultdict(list)
    waiting: dict[int, Sent] = {}
    thinking: list[tuple[float, Iterator[Step]]] = []
    seen = len(bot.telegram.calls)

    def note_replies() -> None:
        nonlocal seen
        calls = bot.telegram.calls[seen:]
        seen += len(calls)
        for call in calls:
            if is_reply(call) and (sent := waiting.pop(call.chat_id, None)):
                times[sent.kind].append(call.at - sent.at)
                thinking.append((call.at + THINKING_SECONDS, sent.rest_of_visit))

    start = time.monotonic()
    for number in range(RATE * seconds):
        time.sleep(max(0, start + number / RATE - time.monotonic()))
        note_replies()
        step = None
        while step is None:
            ready = thinking and thinking[0][0] <= time.monotonic()
            visit = thinking.pop(0)[1] if ready else visits.new()
            step = next(visit, None)
        waiting[step.chat_id] = Sent(step.kind, time.monotonic(), visit)
        step.send()
    settle(bot)
    note_replies()
    if waiting:
        raise RuntimeError(f"Never answered: {[sent.kind for sent in waiting.values()]}")
    return times


def _print_times(title: str, times: dict[str, list[float]]) -> None:
    everything = [each for kind in times.values() for each in kind]
    rows = [["all", len(everything), *spread(everything)]]
    rows += [[kind, len(times[kind]), *spread(times[kind])] for kind in sorted(times)]
    print_table(title, ["Kind", "Messages", "Median", "99th percentile"], rows)
