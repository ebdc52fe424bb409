import os
import subprocess
import sys

import pytest

from tests.cli.shell import wordler

SLOW_IMPORTS = {"numba", "sqlalchemy", "telegram", "PIL", "httpx", "alembic", "asyncio"}


def start(*arguments, flags=(), **environment):
    return subprocess.Popen(
        [sys.executable, *flags, "-c", "from bot.cli.main import main; main()", *arguments],
        env=os.environ | environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    )


def imported(report):
    return {line.rpartition("|")[2].strip() for line in report.decode().splitlines()}


def test_help_imports_nothing_slow():
    out, report = start("--help", flags=["-X", "importtime"]).communicate()
    assert b"--hard" in out
    assert b"backtest" in out
    assert "typer" in imported(report)
    assert not imported(report) & SLOW_IMPORTS


def test_the_shell_can_complete_an_answer_set():
    out, report = start(
        flags=["-X", "importtime"],
        _WORDLER_COMPLETE="complete_bash",
        COMP_WORDS="wordler bench --answers c",
        COMP_CWORD="3",
    ).communicate()
    assert out.split() == [b"common", b"classic"]
    assert not imported(report) & SLOW_IMPORTS


def test_squares_pass_through_pipes():
    out, _ = start("assist", "--answers", "classic").communicate("learn ⬛🟩⬛🟨⬛\n".encode())
    assert "⬛🟩⬛🟨⬛ LEARN" in out.decode()


def test_a_console_without_squares_gets_letters():
    process = start("play", "--answer", "crane", PYTHONIOENCODING="ascii")
    out, _ = process.communicate("caf\u00e9s\ncrane\n".encode())
    assert (process.returncode, out.splitlines()[0]) == (0, b"ggggg CRANE")


def test_a_reader_that_leaves_early_causes_no_traceback():
    with start("stats") as process:
        process.stdout.close()
        process.stdin.write(b"aback, 4\n")
        process.stdin.close()
        assert process.stderr.read() == b""


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("learn", "LEARN has no hint"),
        (".g.y.", "needs its guess"),
        ("learn .g.y", "4 tiles"),
        ("learn .g.z.", "not a colour"),
        ("laern .g.y.", "Did you mean LEARN"),
        ("learn .g.y. metes .....", "Row 1"),
        ("xylyl g.g.g --answers classic", "No word fits"),
        ("learn .g.y. --length 6", "5 letters, not 6"),
        ("--hrad", "--hard"),
        ("--opener", "requires an argument"),
        ("--opener zzzzz", "ZZZZZ is not in the word list"),
        ("--answers best", "no answer set"),
        ("--strategy luck", "no strategy"),
        ("--strategy entropy --exact", "--exact goes with"),
        ("--checkpoints proofs", "--checkpoints goes with --exact"),
        ("--length 12", "4 to 11 letters"),
        ("--length 0", "4 to 11 letters"),
        ("--guesses 0", "guesses, not 0"),
        ("--threads 0", "--threads"),
        ("--dictionary missing.txt", "missing.txt: No such file"),
        ("--dictionary a.txt --answers all", "not both"),
        ("solve", "Missing argument"),
        ("solve crane zzzzz", "ZZZZZ"),
        ("solve cr4ne", "made of letters"),
        ("solve tares --answers classic", "TARES"),
        ("bench --sample 1 --output no/such/folder", "No such file"),
        ("stats", "no games"),
        ("history import ftp://127.0.0.1/a", "http://"),
        ("backtest a.csv --from soon", "not a date"),
    ],
)
def test_bad_input_is_one_line_that_names_the_cause(line, cause):
    assert cause.lower() in wordler(line).refusal.lower()
