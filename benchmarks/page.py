"""The page in Chromium, against `wordler web`: from finishing a row to advice, and its size.

python -m benchmarks.page [GAMES]

Each game begins with a popular opener, and then follows the advice.
"""

import random
import statistics
import sys
from typing import Any

import words
from benchmarks.reply_times import POPULAR_OPENERS
from solver import score
from tests.web.driver import PHONE, Player, chromium, wordler_web

# From pressing Enter until the frame that shows the answer has been painted.
_TIME_ENTER = """() => new Promise((done) => {
  const main = document.querySelector("main"), began = performance.now();
  new MutationObserver((_changes, observer) => {
    if (main.matches(".busy")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - began)));
  }).observe(main, {attributeFilter: ["class"]});
  document.querySelector(".key.enter").click();
})"""
_FETCHED = """() => performance.getEntries()
  .filter((each) => "encodedBodySize" in each).map((each) => [each.name, each.encodedBodySize])"""


def _play(you: Any, opener: str, answer: str) -> list[float]:
    """The milliseconds that each row waited for its advice."""
    you.taps("New board", "Start")
    waits: list[float] = []
    guess = opener
    while guess != answer and len(waits) < 5:
        you.types(guess)
        asked = len(you.requests)
        you.colours(len(waits), score(guess, answer))
        assert len(you.requests) == asked, "a tap made a request"
        waits.append(you.page.evaluate(_TIME_ENTER))
        guess = you.page.inner_text(".row.suggested").replace("\n", "").lower()
    return waits


def _report_size(you: Any, name: str) -> None:
    you.tab.wait_for_load_state("networkidle")
    sizes = {"page": 0, "words": 0, "fonts": 0}
    for url, size in you.page.evaluate(_FETCHED):
        sizes[next((kind for kind in ("words", "fonts") if f"/{kind}/" in url), "page")] += size
    page, listed, fonts = (size / 1000 for size in sizes.values())
    print(f"| {name} | {page:.0f} kB | {listed:.0f} kB | {page + listed:.0f} kB | {fonts:.0f} kB |")


def report(games: int) -> None:
    chance = random.Random(0)
    answers = [word for word in words.ordinary_words(5, "en") if word not in POPULAR_OPENERS]
    with chromium() as browser, wordler_web() as address:
        print("| First visit, gzipped | Page | Word list | Both | Fonts |\n|---|--:|--:|--:|--:|")
        for locale in ("ru", "en"):
            you = Player(browser.new_context(locale=locale, **PHONE), address)
            _report_size(you, f"Speaking `{locale}`")
        _play(you, "adieu", "stoke")  # The solver may still be loading.
        played = [
            _play(you, chance.choice(POPULAR_OPENERS), answer)
            for answer in chance.sample(answers, games)
        ]
    rows = sorted(wait for game in played for wait in game)
    print("\n| Games | Median row | Median game's slowest row | 95th percentile row | Worst |")
    print("|--:|--:|--:|--:|--:|")
    figures = [statistics.median(rows), statistics.median(map(max, played))]
    figures += rows[len(rows) * 95 // 100], rows[-1]
    print(f"| {games} | {' | '.join(f'{each:.0f} ms' for each in figures)} |")


if __name__ == "__main__":
    report(int(sys.argv[1]) if sys.argv[1:] else 60)
