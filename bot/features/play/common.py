"""What private and shared games have in common: their options, their picture, their errors."""

import re
from dataclasses import replace

from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.feature import Feature
from bot.chat.replies import File, Screen
from bot.features.play.views import game as view
from bot.features.play.views import several
from bot.games.variant import Variant
from bot.pictures import board_picture, several_boards_picture
from bot.reading.board_rows import board_count
from bot.services.play import games
from bot.store.games import Game

feature = Feature()
feature.explains(games.Reason, view.refusal)


def read_options(typed: str, variant: Variant) -> Variant:
    """`variant` as changed by `hard`, `normal`, `x4` and a number of letters, in any order."""
    lengths = {str(length): length for length in variant.lengths}
    parts = re.sub(r"\bx (?=\d)", "x", typed.lower()).replace(",", " ").replace(".", " ").split()
    for part in parts:
        if boards := board_count(part):
            variant = replace(variant, boards=boards)
        elif part in ("hard", "normal"):
            variant = replace(variant, hard=part == "hard")
        elif part in lengths:
            variant = replace(variant, length=lengths[part])
        elif part not in ("mode", "letters"):
            raise ErrorReply(view.unknown_option(part, variant))
    if variant.boards > 1 and ("hard" in parts or variant.length != Variant().length):
        raise ErrorReply(several.usual_rules_only(), public=True)
    return replace(variant, hard=False) if variant.boards > 1 else variant


async def pictured(context: Context, game: Game, screen: Screen) -> Screen:
    if not (context.wants_pictures and game.guesses):
        return screen
    run, contrast = context.workers.run, context.person.high_contrast
    if game.variant.boards > 1:
        boards = [position.rows for position in game.boards.positions]
        png = await run(several_boards_picture, boards, game.variant, high_contrast=contrast)
    else:
        png = await run(board_picture, game.rows, game.variant, high_contrast=contrast)
    return replace(screen, picture=File("board.png", png))
