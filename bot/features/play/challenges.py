"""`/challenge WORD`: a link that lets friends play a word of one's choosing."""

from urllib.parse import urlencode

from bot.chat.arguments import accepted_word
from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.feature import Feature, Section
from bot.chat.widgets import text
from bot.chat.widgets.links import CHALLENGE_LINK, challenge_link
from bot.features.play import private_games
from bot.locales import N_, _, ngettext
from bot.messages.replies import Button, Reply, Screen
from bot.services.play import challenges
from bot.services.play.challenges import CannotChallenge
from bot.services.request import Notice
from bot.store.people import Person

feature = Feature()
feature.chore(challenges.expire)


@feature.command("challenge", N_("Set a word for your friends"), Section.GAMES, takes_letters=True)
async def challenge(context: Context) -> list[Reply]:
    answer = accepted_word(context.text, context.variant, "/challenge crane")
    link = challenge_link(context.me, challenges.set_word(context, answer).token)
    return [context.send(_invitation(link, len(answer)))]


@feature.link(CHALLENGE_LINK)
async def accept(context: Context) -> list[Reply]:
    setter, game = await challenges.accept(context, context.text)
    greeting = context.send(introduction(setter, played=game.status != "open"))
    return [greeting, *await private_games.show(context, game)]


def _invitation(link: str, length: int) -> Screen:
    dare = _("Can you find my {length}-letter word?", length=length)
    share = "https://t.me/share/url?" + urlencode({"url": link, "text": dare})
    body = text.paragraphs(f"🎯 <b>{dare}</b>\n{link}", how_it_works())
    return Screen(body, text.keyboard([Button(_("Send to a friend"), url=share)]))


def how_it_works() -> str:
    return ngettext(
        "Send this to friends, and I'll tell you how each one does. It works for {count} day.",
        "Send this to friends, and I'll tell you how each one does. It works for {count} days.",
        challenges.KEPT_FOR.days,
    )


def introduction(setter: Person, *, played: bool) -> str:
    name = text.name(setter.name)
    if played:
        return _("You have played {name}'s word already.", name=name)
    return _("🎯 {name} has set you a word, and will hear how you do.", name=name)


def report(notice: Notice) -> str:
    game, player = notice.game, notice.player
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
    return text.lines(outcome, text.rows(game.rows, notice.recipient.high_contrast))


def _refusal(reason: CannotChallenge) -> ErrorReply:
    match reason:
        case CannotChallenge.UNFIT_WORD:
            cause = _("I won't set that word. Pick another, like <code>/challenge crane</code>.")
        case CannotChallenge.UNKNOWN:
            cause = _(
                "That challenge has expired, or its link was cut short. "
                "/play starts a game of mine."
            )
        case CannotChallenge.OWN:
            cause = _("That's your own challenge. Send its link to a friend.")
    return ErrorReply(cause)


feature.explains(CannotChallenge, _refusal)
