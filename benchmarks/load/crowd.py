"""Whether one chat slows another: costly requests, and a stop in their midst."""

import asyncio
import itertools
import random
import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any

from benchmarks.load import harness, worst_cases
from benchmarks.load.harness import bot_process, milliseconds, print_table, reply_time, settle
from bot.games.daily_game import WORDLE
from bot.store import history
from bot.store.db.database import Database
from bot.store.db.work import Work
from bot.store.upkeep.migrate import upgrade
from words import classic_answers

POOR_GUESSES = ("fuzzy", "qajaq", "mummy", "vivid", "kayak", "jaffa", "puppy", "cocco", "immix")
LONG_WORDS = ("greegree", "assesses", "kickback", "mishmash", "pizzazz", "booboo")
"""Their few distinct letters leave the most to search."""

Ask = Callable[[], object]


def report(people: int = 12, samples: int = 40, namesakes: int = 9000) -> None:
    chance = random.Random(0)
    with bot_process() as bot:
        asyncio.run(_stock(bot.database_url))
        bot.start()
        costs = _cpu_seconds(bot, chance)
        alone, crowded = _time_rows(bot, people, samples, chance)
        worst = worst_cases.measure(bot, namesakes)
        stop = _time_stop(bot, people, chance)
    usual, slowed = statistics.median(alone), statistics.median(crowded)
    dearest = max(costs, key=costs.__getitem__)
    rows = [
        ["A stranger's row, alone", milliseconds(usual), ""],
        [f"The same beside {people} costly askers", milliseconds(slowed), ""],
        ["Their ratio", f"{slowed / usual:.1f}", "3"],
        [f"CPU of the costliest message, {dearest}", f"{costs[dearest]:.1f} s", "2 s"],
        ["From SIGTERM to exit, with the crowd at work", f"{stop:.1f} s", "8 s"],
    ]
    print_table("One chat beside another. Reply times are medians.", ["", "Got", "Target"], rows)
    print_table(
        "The worst that one person can send, and the longest that a stranger waited meanwhile.",
        ["", "Answered in", "A row", "A screenshot"],
        [[name, *map(milliseconds, times)] for name, times in worst.items()],
    )


def _cpu_seconds(bot: Any, chance: random.Random) -> dict[str, float]:
    """Of each kind of costly request, alone and with nothing cached."""
    costs = {}
    for name, _, ask in itertools.islice(_costly_requests(bot, chance), 8):
        before = bot.metric("process_cpu_seconds_total")
        ask()
        settle(bot)
        costs[name] = bot.metric("process_cpu_seconds_total") - before
    return costs


def _time_rows(
    bot: Any, people: int, samples: int, chance: random.Random
) -> tuple[list[float], list[float]]:
    """The same first rows alone and in the crowd, once their advice is cached."""
    rows = harness.first_rows(samples)

    def time_rows(before_each: Ask = lambda: None) -> list[float]:
        times = []
        for text in rows:
            before_each()
            time.sleep(0.1)
            stranger = bot.telegram.person()
            times.append(reply_time(stranger, partial(stranger.sends, text)))
        return times

    time_rows()
    alone = time_rows()
    askers = _gather(bot, people, chance)
    answered = {asker.id: len(asker.room.posts) for asker in askers}

    def keep_them_asking() -> None:
        for asker in askers:
            if len(asker.room.posts) > answered[asker.id]:
                answered[asker.id] = len(asker.room.posts)
                asker.sends(_poor_review(chance))

    crowded = time_rows(keep_them_asking)
    settle(bot)
    return alone, crowded


def _time_stop(bot: Any, people: int, chance: random.Random) -> float:
    for asker in _gather(bot, people, chance):
        for _ in range(3):
            asker.sends(_poor_review(chance))
    bot.telegram.wait_for(lambda: not bot.telegram.updates)
    start = time.monotonic()
    if status := bot.stop():
        raise RuntimeError(f"It exited with {status}:\n{bot.log}")
    return time.monotonic() - start


def _gather(bot: Any, people: int, chance: random.Random) -> Sequence[Any]:
    """Sets them all asking at once."""
    requests = list(itertools.islice(_costly_requests(bot, chance), people))
    for _, _, ask in requests:
        ask()
    return [person for _, person, _ in requests]


def _costly_requests(bot: Any, chance: random.Random) -> Iterator[tuple[str, Any, Ask]]:
    """Each one's name, its new person with their settings made, and the way to send it."""

    def newcomer(*first: str) -> Any:
        person = bot.telegram.person()
        for text in first:
            person.sends(text)
            settle(bot)
        return person

    def in_hard_mode() -> Any:
        person = newcomer("/settings")
        person.taps("Hard mode")
        settle(bot)
        return person

    for word in itertools.cycle(LONG_WORDS):
        person = in_hard_mode()
        yield f"hard-mode `/why {word}`", person, partial(person.sends, f"/why {word}")
        person, review = newcomer(), _poor_review(chance)
        yield f"`{review}`", person, partial(person.sends, review)
        person = newcomer("/new")
        person.taps("More")
        settle(bot)
        yield "Alternatives on an empty board", person, partial(person.taps, "Alternatives")
        person = in_hard_mode()
        yield f"hard-mode `/solve {word}`", person, partial(person.sends, f"/solve {word}")


def _poor_review(chance: random.Random) -> str:
    return " ".join(["/review", *chance.sample(POOR_GUESSES, 5), chance.choice(classic_answers())])


async def _stock(url: str) -> None:
    """A made-up history."""
    today, answers = datetime.now(UTC).date(), classic_answers()
    chosen = random.Random(0).sample(answers, min(WORDLE.puzzle_on(today), len(answers)))
    past = {today - timedelta(days=ago): word for ago, word in enumerate(chosen, 1)}
    with Database(url) as database:
        upgrade(database)
        work = Work(database)
        history.record(work, 1, past, imported=True)
        await work.commit()
