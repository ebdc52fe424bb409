"""Reads a board from a screenshot. docs/input.md describes the method and its limits."""

from bot.reading.screenshot.board import Screenshot, read_screenshot
from bot.reading.screenshot.image import MAX_BYTES, TOO_MANY_BYTES

__all__ = ["MAX_BYTES", "TOO_MANY_BYTES", "Screenshot", "read_screenshot"]
