"""A group's shared game: the one board that is shown there openly."""

from bot.chat.replies import Screen
from bot.chat.widgets import text
from bot.features.play.views.game import (
    answer_was,
    doubled_letter_note,
    guesses_left,
    letters_left,
    review_button,
    rows,
    title,
)
from bot.locales import _
from bot.store.games import Game
from bot.store.people import Person


def board(game: Game, high_contrast: bool, news: str, *, pictured: bool) -> Screen:
    shown = text.lines(title(game, _("Shared game")), rows(game, high_contrast, pictured=pictured))
    if game.status != "open":
        body = text.paragraphs(shown, text.sentences(news, _("/play starts another.")))
        return Screen(body, text.keyboard([review_button(game)]))
    how = _("Reply to this with a {length}-letter word, or use /guess.", length=len(game.answer))
    status = text.lines(news, letters_left(game), f"{guesses_left(game)} {how}")
    return Screen(text.paragraphs(shown, doubled_letter_note(game), status))


def begun(starter: Person) -> str:
    return _("Started by {name}, and open to all.", name=text.name(starter.name))


def under_way() -> str:
    return _("This game isn't over yet.")


def after_turn(game: Game, player: Person) -> str:
    name = text.name(player.name)
    if game.status == "won":
        return _("🏆 <b>{name}</b> found it, on guess {turn}!", name=name, turn=len(game.guesses))
    if game.status == "lost":
        return text.sentences(_("Out of guesses."), answer_was(game))
    return _("That was {name}'s guess.", name=name)


def starter_or_admin() -> str:
    return _("Only whoever started the game, or an admin, can give it up.")
