"""A challenge, as its setter and its players see it."""

from urllib.parse import urlencode

from bot.replies import Button, Screen
from bot.store.games import Game
from bot.store.people import Person
from bot.views import text

NOT_THAT_WORD = "I won't set that word. Pick another, like <code>/challenge crane</code>."
UNKNOWN = "That challenge has expired, or its link was cut short. /play starts a game of mine."
YOUR_OWN = "That's your own challenge. Send its link to a friend."


def invitation(link: str, length: int, days: int) -> Screen:
    dare = f"Can you find my {length}-letter word?"
    share = "https://t.me/share/url?" + urlencode({"url": link, "text": dare})
    body = text.paragraphs(
        f"🎯 <b>{dare}</b>\n{link}",
        f"Send this to friends, and I'll tell you how each one does. It works for {days} days.",
    )
    return Screen(body, text.keyboard([Button("Send to a friend", url=share)]))


def greeting(setter: Person, *, played: bool) -> str:
    if played:
        return f"You have played {text.name(setter.name)}'s word already."
    return f"🎯 {text.name(setter.name)} has set you a word, and will hear how you do."


def report(game: Game, player: Person, setter: Person) -> str:
    word = text.word(game.answer)
    outcome = f"found {word} in {len(game.guesses)}" if game.status == "won" else f"missed {word}"
    return text.lines(
        f"🎯 <b>{text.name(player.name)}</b> {outcome}{', with hints' * game.helped}.",
        text.rows(game.rows, setter.high_contrast),
    )
