"""What private and shared games have in common: their options, their picture, their errors."""

from dataclasses import replace

from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.feature import Feature
from bot.chat.replies import File, Screen
from bot.features.play.views import game as view
from bot.games.variant import Variant
from bot.pictures import board_picture
from bot.services.play import games
from bot.store.games import Game

feature = Feature()
feature.explains(games.Reason, view.refusal)


def read_options(typed: str, variant: Variant) -> Variant:
    """`variant` as changed by `hard`, `normal` and a number of letters, in any order."""
    lengths = {str(length): length for length in variant.lengths}
    for part in typed.lower().replace(",", " ").replace(".", " ").split():
        if part in ("hard", "normal"):
            variant = replace(variant, hard=part == "hard")
        elif part in lengths:
            variant = replace(variant, length=lengths[part])
        elif part not in ("mode", "letters"):
            raise ErrorReply(view.unknown_option(part, variant))
    return variant


async def pictured(context: Context, game: Game, screen: Screen) -> Screen:
    if not (context.wants_pictures and game.guesses):
        return screen
    png = await context.workers.run(
        board_picture, game.rows, game.variant, high_contrast=context.person.high_contrast
    )
    return replace(screen, picture=File("board.png", png))
