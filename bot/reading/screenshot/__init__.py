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

Of the languages given, the first whose list has every guess is taken, or else the one that fits
best. Outside English, clear letters need not spell a listed word. A language that was not expected,
but has clearly more of the guesses, is named in `suggested_language`.
"""

from bot.reading.screenshot.guesses import ENGLISH, WordList
from bot.reading.screenshot.image import MAX_BYTES, TOO_MANY_BYTES
from bot.reading.screenshot.reader import read_in, read_screenshot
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
