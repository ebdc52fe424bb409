"""Reads boards from a screenshot. docs/input.md describes the method and its limits."""

from bot.reading.screenshot.board import read_in, read_screenshot
from bot.reading.screenshot.guesses import ENGLISH, WordList
from bot.reading.screenshot.image import MAX_BYTES, TOO_MANY_BYTES
from bot.reading.screenshot.result import Screenshot, join

__all__ = [
    "ENGLISH",
    "MAX_BYTES",
    "TOO_MANY_BYTES",
    "Screenshot",
    "WordList",
    "join",
    "read_in",
    "read_screenshot",
]
