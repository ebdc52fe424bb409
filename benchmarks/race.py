"""The exact search against Alex Selby's solver (github.com/alex1770/wordle), on one core each.

python -m benchmarks.race BINARY, where BINARY is his solver, already built. Both play `classic`
from our word lists, and must agree on every total. Times are the CPU time of the whole process,
start-up included. It needs a system that reports its children's CPU time, which Windows doesn't.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import sysconfig
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple


class Case(NamedTuple):
    guess: str
    hint: str | None = None
    """Without one, the whole tree below the opener."""
    hard: bool = False

    def __str__(self) -> str:
        position = f"`{self.guess} {self.hint}`" if self.hint else self.guess.upper()
        return position + (", hard" if self.hard else "")


class Run(NamedTuple):
    total: int
    seconds: float


GROUPS = {
    "The four openers": [Case("salet"), Case("crane"), Case("raise"), Case("learn")],
    "Other openers": [
        Case("slate"),
        Case("stare"),
        Case("salet", hard=True),
        Case("crane", hard=True),
    ],
    "Mid-game": [
        Case("crane", ".....", hard=True),
        Case("adieu", "...y."),
        Case("audio", "....y"),
        Case("audio", "y...."),
    ],
}


def timed(command: list[str]) -> tuple[str, float]:
    before = os.times()
    output = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    after = os.times()
    user = after.children_user - before.children_user
    return output, user + after.children_system - before.children_system


def ours(case: Case) -> Run:
    wordler = str(Path(sysconfig.get_path("scripts")) / "wordler")
    what = [case.guess, case.hint] if case.hint else ["bench", "--opener", case.guess]
    options = ["--answers", "classic", "--exact", "--no-book", "--threads", "1", "--json"]
    output, seconds = timed([wordler, *what, *options, *["--hard"] * case.hard])
    records = [json.loads(line) for line in output.splitlines()]
    if case.hint:
        return Run(round(records[0]["expected"] * records[0]["remaining"]), seconds)
    return Run(sum(len(game["guesses"]) for game in records), seconds)


def his(binary: Path, case: Case) -> Run:
    lists = files("words") / "data" / "en"
    state = case.guess + (f".{case.hint.replace('.', 'b').upper()}" if case.hint else "")
    options = ["-a", str(lists / "classic-guesses.txt"), "-h", str(lists / "classic-answers.txt")]
    output, seconds = timed([str(binary), *options, "-w", state, *["-H"] * case.hard])
    return Run(int(re.findall(r"guess score = (\d+)", output)[-1]), seconds)


def print_row(name: str, total: str, our_seconds: float, his_seconds: float) -> None:
    times = f"{our_seconds:.1f} s | {his_seconds:.1f} s | {our_seconds / his_seconds:.2f}"
    print(f"| {name} | {total} | {times} |", flush=True)


def race(binary: Path, name: str, cases: list[Case]) -> None:
    our_sum = his_sum = 0.0
    for case in cases:
        our_run, his_run = ours(case), his(binary, case)
        if our_run.total != his_run.total:
            sys.exit(f"{case}: we total {our_run.total} and he totals {his_run.total}.")
        print_row(str(case), f"{our_run.total:,}", our_run.seconds, his_run.seconds)
        our_sum, his_sum = our_sum + our_run.seconds, his_sum + his_run.seconds
    print_row(f"**{name}**", "", our_sum, his_sum)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path)
    parser.add_argument("--quick", action="store_true", help="only the first case of each group")
    arguments = parser.parse_args()
    ours(Case("learn", ".g.y."))  # compiles the search, if that is still to do
    print("| Position | Total guesses | wordler | Selby | Ratio |\n|---|--:|--:|--:|--:|")
    for name, cases in GROUPS.items():
        race(arguments.binary.resolve(), name, cases[:1] if arguments.quick else cases)


if __name__ == "__main__":
    main()
