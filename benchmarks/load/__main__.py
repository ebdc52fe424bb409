import argparse
from collections.abc import Callable

from benchmarks import load
from benchmarks.load import crowd, languages, mixed, rate, scale, tables

PARTS: dict[str, Callable[[argparse.Namespace], None]] = {
    "rate": lambda options: rate.report(options.crowd),
    "mixed": lambda options: mixed.report(options.seconds),
    "one-core": lambda options: mixed.report_on_one_core(options.seconds),
    "crowd": lambda options: crowd.report(),
    "tables": lambda options: tables.report(options.members, options.days),
    "languages": lambda options: languages.report(),
    "scale": lambda options: scale.report(options.people),
    "memory": lambda options: scale.report_memory(options.people, options.updates),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load", description=load.__doc__)
    parser.add_argument("part", nargs="?", choices=PARTS, help="by default, rate and then mixed")
    parser.add_argument("--crowd", type=int, default=2000, help="people in `rate`")
    parser.add_argument("--seconds", type=int, default=60, help="of `mixed` and `one-core`")
    parser.add_argument("--people", type=int, default=100_000, help="stored for `scale`, `memory`")
    parser.add_argument("--updates", type=int, default=100_000, help="sent in `memory`")
    parser.add_argument("--members", type=int, default=200, help="of the group in `tables`")
    parser.add_argument("--days", type=int, default=1000, help="that it has played")
    options = parser.parse_args()
    for part in [options.part] if options.part else ["rate", "mixed"]:
        PARTS[part](options)


if __name__ == "__main__":
    main()
