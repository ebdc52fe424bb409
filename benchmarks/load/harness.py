"""Starting bots, and timing their replies from Telegram's side."""

import contextlib
import random
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from solver import score
from tests.standin.people import Telegram
from tests.standin.process import BotProcess
from words import classic_answers

OPENERS = ("adieu", "audio", "crane", "raise", "slate", "stare")


def row(guess: str, answer: str) -> str:
    return f"{guess} {score(guess, answer)}"


def first_rows(count: int, seed: int = 0) -> list[str]:
    chance = random.Random(seed)
    return [row(chance.choice(OPENERS), chance.choice(classic_answers())) for _ in range(count)]


@contextlib.contextmanager
def bot_process(database_url: str | None = None, **options: Any) -> Iterator[Any]:
    """Not yet launched, and with a stand-in of its own that waits for nothing."""
    with tempfile.TemporaryDirectory() as folder, Telegram(privacy_mode=False) as telegram:
        url = database_url or f"sqlite:///{Path(folder, 'wordler.db')}"
        with contextlib.closing(BotProcess(telegram, url, **options)) as bot:
            telegram.bot = None
            yield bot


def settle(bot: Any) -> None:
    """Waits for a backlog of any size, asking too seldom to disturb the bot."""
    while bot.telegram.updates or any(bot.health()[queue] for queue in ("inbox", "outbox")):
        time.sleep(0.25)
    if failures := bot.metric('wordler_errors_total{kind="handling"}'):
        raise RuntimeError(f"{failures:.0f} updates were set aside:\n{bot.log}")


def is_reply(call: Any) -> bool:
    """A deletion is none: it follows the reply before, and would make the next look quick."""
    return call.method not in ("deleteMessage", "getChatMember", "sendChatAction")


def reply_time(person: Any, act: Callable[[], object]) -> float:
    """Seconds from an update's being offered to the first reply in its chat."""
    telegram = person.telegram
    seen, start = len(telegram.calls), time.monotonic()
    act()
    [first, *_] = telegram.wait_for(
        lambda: [
            call
            for call in telegram.calls[seen:]
            if is_reply(call) and call.chat_id == person.room.id
        ]
    )
    return float(first.at - start)


def resident(bot: Any) -> str:
    return f"{bot.metric('process_resident_memory_bytes') / 1e6:.0f} MB"


def percentile(times: Sequence[float], share: float) -> float:
    return sorted(times)[min(int(share * len(times)), len(times) - 1)]


def spread(times: Sequence[float]) -> list[str]:
    """The median and the 99th percentile."""
    return [milliseconds(statistics.median(times)), milliseconds(percentile(times, 0.99))]


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:,.{1 if seconds < 0.02 else 0}f} ms"


def print_table(title: str, headings: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    print(f"\n{title}\n")
    for cells in (headings, ["---"] * len(headings), *rows):
        print("|", " | ".join(map(str, cells)), "|", flush=True)
