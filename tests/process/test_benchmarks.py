"""The load benchmark follows the bot's schema and wording, so it is kept running, small."""

import sys

import pytest

from benchmarks.load import crowd, languages, mixed, rate, scale, tables

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="it reads Linux's process figures"),
]


@pytest.mark.parametrize(
    ("report", "arguments", "row"),
    [
        (rate.report, [30], "| wordler |"),
        (mixed.report, [3], "| all | 90 |"),
        (scale.report_memory, [50, 50], "| 50 |"),
        (crowd.report, [2, 3, 50], "| From SIGTERM to exit"),
        (tables.report, [10, 40], "| beside an export |"),
        (languages.report, [1], "| ru |"),
    ],
    ids=["rate", "mixed", "memory", "crowd", "tables", "languages"],
)
def test_it_prints_its_table(report, arguments, row, capsys):
    report(*arguments)
    assert row in capsys.readouterr().out
