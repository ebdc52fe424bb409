"""Pictures: pure functions from results to PNG bytes. They block, so call them in a thread."""

from bot.pictures.board import board_picture, several_boards_picture
from bot.pictures.leaderboard import TableLine, leaderboard_picture
from bot.pictures.review import review_picture
from bot.pictures.stats import Distribution, stats_picture

__all__ = [
    "Distribution",
    "TableLine",
    "board_picture",
    "leaderboard_picture",
    "review_picture",
    "several_boards_picture",
    "stats_picture",
]
