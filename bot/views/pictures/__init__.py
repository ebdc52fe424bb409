"""Pictures: pure functions from results to PNG bytes. They block, so call them in a thread."""

from bot.views.pictures.board import board_picture
from bot.views.pictures.leaderboard import Standing, leaderboard_picture
from bot.views.pictures.review import review_picture
from bot.views.pictures.stats import SKILLS_SHOWN, Distribution, stats_picture

__all__ = [
    "SKILLS_SHOWN",
    "Distribution",
    "Standing",
    "board_picture",
    "leaderboard_picture",
    "review_picture",
    "stats_picture",
]
