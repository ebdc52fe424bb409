"""Runs the `wordler` command inside the test's own process."""

import io
import json
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from unittest.mock import patch

from bot.cli.main import run


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def records(self):
        assert self.status == 0, self.err
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def record(self):
        [only] = self.records
        return only

    @property
    def refusal(self):
        """The one line with which bad input ends."""
        assert (self.status, self.out, self.err.count("\n")) == (2, "", 1), self
        return self.err


def wordler(line, typed=""):
    streams = [io.TextIOWrapper(io.BytesIO(), "utf-8", newline="\n") for _ in range(2)]
    with (
        patch("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8")),
        redirect_stdout(streams[0]),
        redirect_stderr(streams[1]),
    ):
        status = run(line.split() if isinstance(line, str) else line)
    return Outcome(status, *(stream.detach().getvalue().decode() for stream in streams))
