"""A challenge, as its setter and its players see it."""

from urllib.parse import urlencode

from bot.chat.errors import ErrorReply
from bot.chat.replies import Button, Screen
from bot.chat.widgets import text
from bot.locales import _, ngettext
from bot.services.play.challenges import Reason
from bot.store.games import Game
from bot.store.people import Person


def invitation(link: str, length: int, days: int) -> Screen:
    dare = _("Can you find my {length}-letter word?", length=length)
    share = "https://t.me/share/url?" + urlencode({"url": link, "text": dare})
    how = ngettext(
        "Send this to friends, and I'll tell you how each one does. It works for {count} day.",
        "Send this to friends, and I'll tell you how each one does. It works for {count} days.",
        days,
    )
    body = text.paragraphs(f"🎯 <b>{dare}</b>\n{link}", how)
    return Screen(body, text.keyboard([Button(_("Send to a friend"), url=share)]))


def greeting(setter: Person, *, played: bool) -> str:
    name = text.name(setter.name)
    if played:
        return _("You have played {name}'s word already.", name=name)
    return _("🎯 {name} has set you a word, and will hear how you do.", name=name)


def report(game: Game, player: Person, setter: Person) -> str:
    facts = {"name": text.name(player.name), "word": text.word(game.answer), "n": len(game.guesses)}
    match game.status == "won", game.helped:
        case True, True:
            outcome = _("🎯 <b>{name}</b> found {word} in {n}, with hints.", **facts)
        case True, False:
            outcome = _("🎯 <b>{name}</b> found {word} in {n}.", **facts)
        case False, True:
            outcome = _("🎯 <b>{name}</b> missed {word}, with hints.", **facts)
        case False, False:
            outcome = _("🎯 <b>{name}</b> missed {word}.", **facts)
    return text.lines(outcome, text.rows(game.rows, setter.high_contrast))


def refusal(reason: Reason) -> ErrorReply:
    match reason:
        case Reason.SLUR:
            cause = _("I won't set that word. Pick another, like <code>/challenge crane</code>.")
        case Reason.UNKNOWN:
            cause = _(
                "That challenge has expired, or its link was cut short. "
                "/play starts a game of mine."
            )
        case Reason.OWN:
            cause = _("That's your own challenge. Send its link to a friend.")
    return ErrorReply(cause)
