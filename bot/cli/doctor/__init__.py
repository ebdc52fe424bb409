"""The checks behind `wordler doctor`. They change nothing, so they can run beside the bot."""

from enum import StrEnum
from typing import NamedTuple


class Level(StrEnum):
    OK = "ok"
    NOTICE = "notice"
    """The bot works, but the host may want it otherwise."""
    PROBLEM = "PROBLEM"


class Finding(NamedTuple):
    level: Level
    subject: str
    text: str
    remedy: str = ""
