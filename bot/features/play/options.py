"""What may follow `/play`."""

import re
from dataclasses import replace

from bot.chat.arguments import is_one_of
from bot.chat.errors import ErrorReply
from bot.chat.widgets import text
from bot.games.variant import Variant
from bot.locales import N_, _
from bot.reading.board_rows import board_count

_HARD, _NORMAL, _FILLERS = N_("hard|difficult"), N_("normal|easy"), N_("mode|letters")


def read(typed: str, variant: Variant) -> Variant:
    """`variant` as changed by `hard`, `normal`, `x4` and a number of letters, in any order."""
    lengths = {str(length): length for length in variant.lengths}
    parts = re.sub(r"\bx (?=\d)", "x", typed.lower()).replace(",", " ").replace(".", " ").split()
    for part in parts:
        if boards := board_count(part):
            variant = replace(variant, boards=boards)
        elif (hard := is_one_of(part, _HARD)) or is_one_of(part, _NORMAL):
            variant = replace(variant, hard=hard)
        elif part in lengths:
            variant = replace(variant, length=lengths[part])
        elif not is_one_of(part, _FILLERS):
            raise ErrorReply(_unknown(part, variant))
    # The hard mode in a person's settings is for one board.
    asks_for_hard = any(is_one_of(part, _HARD) for part in parts)
    return replace(variant, hard=False) if variant.boards > 1 and not asks_for_hard else variant


def _unknown(typed: str, variant: Variant) -> str:
    if len(variant.lengths) == 1:
        return _(
            "I don't know the option {option}. There is <code>/play hard</code>. "
            "In this language my words all have {letters}.",
            option=text.quote(typed),
            letters=text.letter_count(variant.length),
        )
    return _(
        "I don't know the option {option}. There is <code>/play hard</code>, "
        "<code>/play x4</code> for 2, 4 or 8 boards, and "
        "<code>/play 6</code> for words of {shortest} to {longest} letters.",
        option=text.quote(typed),
        shortest=min(variant.lengths),
        longest=max(variant.lengths),
    )
