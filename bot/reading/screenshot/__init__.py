"""Reads boards from a screenshot. docs/input.md gives the limits.

1. Boards are found in two ways, and the one that sees more tiles is used. `by_fills` looks for five
   flat stretches of one width, and suits a board that is partly covered. `by_letters` looks for
   evenly spaced letters, and suits any width, tile and number of boards.
2. Tiles are grouped by colour. The groups take the meanings that best fit both the rows and the
   known palettes.
3. Letters are read by a small neural network, which `train` rebuilds. It knows Latin and Russian
   capitals and Ñ, and reads other accented letters as plain ones.
4. Guesses are the words that look most like their tiles on all the boards, and best agree with each
   board's answer. A solved board's answer gives the colour of a covered tile.
"""

from bot.reading.screenshot.image import MAX_BYTES, TOO_MANY_BYTES
from bot.reading.screenshot.reader import read_screenshot
from bot.reading.screenshot.result import Screenshot, join

__all__ = ["MAX_BYTES", "TOO_MANY_BYTES", "Screenshot", "join", "read_screenshot"]
