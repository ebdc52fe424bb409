"""Help by degrees: the steps of the ladder, and the clues that they hold."""

from bot.services.clues.ladder import Ladder, Step

__all__ = ["Ladder", "Step"]
