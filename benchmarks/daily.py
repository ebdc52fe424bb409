"""The `daily` model's settings, by the likelihood of days that it had not seen.

python -m benchmarks.daily FILE, where FILE lists the real answers. It measures no time.
"""

import math
import statistics
import sys
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta

from bot.cli.hosting.history import load_listing
from solver import answer_set
from solver.answers.daily import History, Tuning, forecast
from solver.study.backtest import DELAY

PERIODS = {
    "2024": (date(2024, 1, 1), date(2024, 12, 31)),
    "2025": (date(2025, 1, 1), date(2025, 12, 31)),
    "From 2026-02-02": (date(2026, 2, 2), date.max),
}
WEEK = 7
STALE_DAYS = 90
TRIED = {
    "mix_half_life": (20, 90),
    "taste_half_life": (120, 1095),
    "taste_spread": (1, 4),
    "common_days": (0.5, 6),
    "stale_half_life": (365, 5000),
}


def bits(history: History, days: list[date], tuning: Tuning, stale_days: int) -> Iterator[float]:
    """How surprising each day's answer was. To save time, one forecast serves for a week."""
    index = answer_set().lexicon.index
    for start in range(0, len(days), WEEK):
        until = days[start] - DELAY
        last = until - timedelta(days=stale_days)
        known = {day: word for day, word in history.items() if day <= last}
        probabilities = forecast(known, until, tuning).probabilities
        for day in days[start : start + WEEK]:
            yield -math.log2(probabilities[index[history[day]]])


def trials() -> Iterator[tuple[str, Tuning, int]]:
    chosen = Tuning()
    yield "No history", chosen, 10_000
    yield "**As shipped**", chosen, 0
    for name, values in TRIED.items():
        stale_days = STALE_DAYS if name == "stale_half_life" else 0
        if stale_days:
            yield f"**As shipped, {stale_days} days stale**", chosen, stale_days
        for value in values:
            yield f"`{name}` {value}", replace(chosen, **{name: value}), stale_days


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    history = load_listing(sys.argv[1], day_first=None).answers
    periods = [sorted(day for day in history if a <= day <= b) for a, b in PERIODS.values()]
    print(f"| Bits per answer | {' | '.join(PERIODS)} |\n|---|{'---:|' * len(PERIODS)}")
    for name, tuning, stale_days in trials():
        means = (statistics.fmean(bits(history, days, tuning, stale_days)) for days in periods)
        print(f"| {name} | {' | '.join(f'{mean:.3f}' for mean in means)} |", flush=True)


if __name__ == "__main__":
    main()
