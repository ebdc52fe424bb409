"""What a message with no command means in a group. Most mean nothing to the bot."""

from dataclasses import dataclass, replace

from bot.chat import errors, spoilers
from bot.chat.arguments import lone_word
from bot.chat.catalogue import catalogue
from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.feature import Handler, Who
from bot.chat.routing.addressing import Address
from bot.chat.routing.remarks import TOPICS
from bot.chat.widgets.links import open_privately
from bot.features.board import group_hints
from bot.features.play import shared_games
from bot.features.play.view import GAME_MARK
from bot.features.scores import results
from bot.games.daily_game import WORDLE, WordGame
from bot.games.variant import Variant
from bot.locales import _, closest
from bot.messages.events import Message
from bot.messages.replies import Reply, Screen
from bot.reading import patterns
from bot.reading.board_rows import several_hints
from bot.reading.languages import other_language
from bot.reading.other_games import unkept_share
from bot.reading.phrases import Meaning
from bot.reading.remarks import read_remark
from bot.reading.share import Share, read_share
from bot.reading.text import Hints, Problem, Reading, Rows, guesses_beside_share, read
from bot.reading.typed.characters import SQUARES
from bot.reading.typed.colour_words import without_initials
from bot.reading.typed.tokens import tokenise
from bot.services.play import games
from words.language import ENGLISH, Language
from words.lists import is_listed

_COMMANDS: dict[Meaning | None, str] = {
    **dict.fromkeys([*TOPICS, Meaning.CLUE, Meaning.ADVICE, Meaning.COUNT], "hint"),
    Meaning.STATS: "stats",
    Meaning.HELP: "help",
}


@dataclass(frozen=True, slots=True)
class Heard:
    handler: Handler
    who: Who = Who.PERSON
    holds_letters: bool = False
    is_for_the_group: bool = False


def hear(message: Message, address: Address, addressed: bool) -> Heard | None:
    if share := read_share(address.text, message.at.date()):
        return Heard(results.record, Who.ANYONE, has_guesses(address.text, share), not addressed)
    own = Language(closest(message.sender.language))
    if addressed:  # Chatter such as `bueno va...` spells colours' initials too.
        address = respelt(message, address)
    language = other_language(address.text, address.entities, ENGLISH, own) or ENGLISH
    reading = read(address.text, address.entities, language=language)
    if not addressed:
        is_own = message.sender.kind == "person" and not message.forwarded_from_other
        wanted = is_own and _is_nothing_but_rows(reading, {language, own})
        return Heard(group_hints.overheard, holds_letters=True) if wanted else None
    if not message.attachment and unkept_share(address.text, language):
        return Heard(_introduce, Who.ANYONE) if address.named and not message.edited else None
    if isinstance(reading, Rows | Hints) and (address.named or _is_no_remark(reading, address)):
        return Heard(group_hints.hint, holds_letters=isinstance(reading, Rows))
    if isinstance(reading, Problem) and (reading.attempt or holds_several_hints(address, language)):
        return Heard(group_hints.hint, holds_letters=True)
    if address.named and message.attachment and message.attachment.kind == "picture":
        return Heard(group_hints.hint, holds_letters=True)
    if message.edited:
        return None
    if word := lone_word(address.text, language):
        return Heard(lambda context: _lone_word(context, word, address.named), Who.ANYONE)
    return Heard(_introduce, Who.ANYONE) if address.named else None


def respelt(message: Message, address: Address) -> Address:
    """With any colours that are initials in the sender's language put in the usual letters."""
    own = Language(closest(message.sender.language))
    return replace(address, text=without_initials(address.text, own, ENGLISH))


def has_guesses(pasted: str, share: Share | Problem) -> bool:
    game = share.game if isinstance(share, Share) else WORDLE
    return isinstance(game, WordGame) and bool(guesses_beside_share(pasted, game.variant.language))


def holds_several_hints(address: Address, language: Language) -> bool:
    """A row of a game on several boards, and no remark such as `what ???? ????`."""
    rows = several_hints(address.text, address.entities, language)
    return any(len(row.guess) == Variant(language).length for row in rows)


def _is_nothing_but_rows(reading: Reading, languages: set[Language]) -> bool:
    """One guess must be a real word, or `error 20001` and its like would draw a reply."""
    if not (isinstance(reading, Rows) and reading.bare and reading.coloured):
        return False
    return any(is_listed(row.guess, each) for row in reading.rows for each in languages)


def _is_no_remark(reading: Rows | Hints, address: Address) -> bool:
    """People also reply to a table with `what ????` or `hmmm....`, which only look like rows."""
    tiles = "".join(token.text for token in tokenise(address.text) if token.kind == "tiles")
    if any(tile in f"gy{SQUARES}" for tile in tiles):
        return True
    if isinstance(reading, Hints):
        return reading.hints == ("." * WORDLE.variant.length,)
    accepted = WORDLE.variant.words
    return reading.bare and (reading.coloured or all(row.guess in accepted for row in reading.rows))


async def _lone_word(context: Context, word: str, named: bool) -> list[Reply]:
    """A guess in the shared game, unless it looks more like a "thanks" to some other message."""
    if game := await games.current(context):  # its language may fold letters in its own way
        word = lone_word(context.text, game.variant.language) or word
    replied_to = context.message.reply_to if context.message else None
    prompt = replied_to.text if replied_to and not named else ""
    is_guess = game and (GAME_MARK in prompt if prompt else len(word) == len(game.answer))
    if game and read_remark(word):
        is_guess = is_guess and len(word) == len(game.answer) and word in game.variant.words
    if game and is_guess and context.this_group.games:
        if context.event.sender.kind != "person":
            raise ErrorReply(errors.anonymous(), public=True)
        return await shared_games.take_turn(context, game, word)
    replies = await _introduce(context) if named else []
    may_be_answer = (
        named and is_listed(word, context.language) and len(word) == context.variant.length
    )
    return await spoilers.remove_letters(context, replies, True) if may_be_answer else replies


async def _introduce(context: Context) -> list[Reply]:
    """For whoever names the bot. A question whose answer has letters is for the private chat."""
    remark = read_remark(context.text)
    asked = remark.request if remark and context.event.sender.kind == "person" else None
    if asked in _COMMANDS:
        return await catalogue().run(context, _COMMANDS[asked])
    language = context.language
    pattern = patterns.spelt(context.text, context.entities, language, context.variant.length)
    if asked or pattern:
        body = _("Ask me that in private, where it spoils nothing.")
        button = open_privately(context.me, _("Open our private chat"), "help")
        replies: list[Reply] = [context.send(Screen(body, ((button,),)))]
        has_letters = pattern or (remark and remark.word)
        return await spoilers.remove_letters(context, replies, True) if has_letters else replies
    about = _("I keep score of pasted Wordle results, and /hint helps you unseen. /help has more.")
    return [context.send(about)]
