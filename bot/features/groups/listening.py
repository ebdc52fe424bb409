"""What a message with no command means in a group. Mostly, it means nothing to the bot."""

from dataclasses import dataclass

from bot.addressing import Address
from bot.context import Context, Refusal
from bot.declarations import Handler, Who
from bot.events import Message
from bot.features import scores
from bot.features.arguments import ANY_LENGTH
from bot.features.groups import discretion, hints
from bot.features.play import shared_games
from bot.reading.characters import SQUARES
from bot.reading.share import read_share
from bot.reading.text import Hints, Problem, Reading, Rows, Words, read
from bot.reading.tokens import tokenise
from bot.replies import Reply
from bot.store.games import open_game
from bot.views import group_hints
from bot.views.errors import ANONYMOUS
from bot.views.game import GAME_MARK
from solver import answer_set
from words import NYT_LENGTH


@dataclass(frozen=True, slots=True)
class Heard:
    handler: Handler
    who: Who = Who.PERSON
    holds_letters: bool = False


def hear(message: Message, address: Address, addressed: bool) -> Heard | None:
    if read_share(address.text, message.at.date()) is not None:
        return Heard(scores.record, Who.ANYONE, holds_letters=bool(scores.guesses_in(address.text)))
    reading = read(address.text, address.entities)
    if not addressed:
        is_own = message.sender.kind == "person" and not message.forwarded_from_other
        wanted = is_own and _is_nothing_but_rows(reading)
        return Heard(hints.overheard, holds_letters=True) if wanted else None
    if isinstance(reading, Rows | Hints) and (address.named or _is_no_remark(reading, address)):
        return Heard(hints.hint, holds_letters=isinstance(reading, Rows))
    if isinstance(reading, Problem) and reading.attempt:
        return Heard(hints.hint, holds_letters=True)
    if address.named and message.attachment and message.attachment.kind == "picture":
        return Heard(hints.hint, holds_letters=True)
    if message.edited:
        return None
    match read(address.text, lengths=ANY_LENGTH):
        case Words([word]):
            return Heard(lambda context: _lone_word(context, word, address.named), Who.ANYONE)
    return Heard(_introduce, Who.ANYONE) if address.named else None


def _is_nothing_but_rows(reading: Reading) -> bool:
    """Real words are asked for too, or `error 20001` and its like would draw a reply."""
    if not (isinstance(reading, Rows) and reading.bare and reading.coloured):
        return False
    return any(row.guess in answer_set("common", len(row.guess)) for row in reading.rows)


def _is_no_remark(reading: Rows | Hints, address: Address) -> bool:
    """People also reply to a table with `what ????` or `hmmm....`, which only look like rows."""
    tiles = "".join(token.text for token in tokenise(address.text) if token.kind == "tiles")
    if any(tile in f"gy{SQUARES}" for tile in tiles):
        return True
    if isinstance(reading, Hints):
        return reading.hints == ("." * NYT_LENGTH,)
    accepted = answer_set("common", NYT_LENGTH)
    return reading.bare and (reading.coloured or all(row.guess in accepted for row in reading.rows))


async def _lone_word(context: Context, word: str, named: bool) -> list[Reply]:
    """A guess in the shared game, unless it looks more like a "thanks" to some other message."""
    game = await open_game(context.work, context.chat.id, context.chat.topic)
    replied_to = context.message.reply_to if context.message else None
    prompt = replied_to.text if replied_to and not named else ""
    is_guess = game and (GAME_MARK in prompt if prompt else len(word) == len(game.answer))
    if game and is_guess and context.this_group.games:
        if context.event.sender.kind != "person":
            raise Refusal(ANONYMOUS, public=True)
        return await shared_games.take_turn(context, game, word)
    replies = await _introduce(context) if named else []
    may_be_answer = named and word in answer_set("common", NYT_LENGTH)
    return await discretion.cover(context, replies, True) if may_be_answer else replies


async def _introduce(context: Context) -> list[Reply]:
    return [context.send(group_hints.INTRODUCTION)]
