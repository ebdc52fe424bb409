"""A group's shared game: the one board that is shown there openly."""

from bot.replies import Screen
from bot.store.games import Game
from bot.store.people import Person
from bot.views import game as game_view
from bot.views import text
from bot.views.board import REVIEW

UNDER_WAY = "This game isn't over yet."
GAMES_OFF = "The admins have turned games off here. /play works in our private chat."
STARTER_OR_ADMIN = "Only whoever started the game, or an admin, can give it up."


def board(game: Game, high_contrast: bool, news: str) -> Screen:
    shown = text.lines(game_view.title(game, "Shared game"), text.rows(game.rows, high_contrast))
    if game.status != "open":
        review = REVIEW.button("Review", "game", game.id) if game.guesses else None
        body = text.paragraphs(shown, f"{news} /play starts another.")
        return Screen(body, text.keyboard([review]))
    prompt = (
        f"{game_view.guesses_left(game)} left. "
        f"Reply to this with a {len(game.answer)}-letter word, or use /guess."
    )
    status = text.lines(news, game_view.letters_left(game), prompt)
    return Screen(text.paragraphs(shown, text.doubled_letter_note(game.rows), status))


def begun(starter: Person) -> str:
    return f"Started by {text.name(starter.name)}, and open to all."


def after_turn(game: Game, player: Person) -> str:
    who = text.name(player.name)
    if game.status == "won":
        return f"🏆 <b>{who}</b> found it, on guess {len(game.guesses)}!"
    if game.status == "lost":
        return f"Out of guesses. {game_view.answer_was(game)}"
    return f"That was {who}'s guess."


def wait_your_turn(limit: int) -> str:
    return f"{game_view.GAME_MARK} You've had {limit} turns running. Let someone else have a go."
