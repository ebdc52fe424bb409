"""What a message with no command means in a private chat."""

from bot.context import Context, Refusal
from bot.features import scores
from bot.features.advice import entering
from bot.features.arguments import ANY_LENGTH
from bot.features.play import private_games
from bot.reading.share import read_share
from bot.reading.text import Hints, Problem, Rows, Words, read
from bot.replies import Reply
from bot.views import text
from bot.views.errors import EXAMPLE

_UNREADABLE = {"picture": "a picture", "sticker": "a sticker", "voice": "a voice message"}


async def answer(context: Context) -> list[Reply]:
    if read_share(context.text, context.today) is not None:
        return await scores.record(context)
    attachment = context.message and context.message.attachment
    if attachment and not context.text:
        kind = _UNREADABLE.get(attachment.kind, "that kind of message")
        raise Refusal(f"I can't read {kind}. Send a guess and its colours, like {EXAMPLE}.")
    match read(context.text, context.entities):
        case Rows(rows):
            return await entering.enter_rows(context, rows)
        case Hints(hints):
            return await entering.enter_hints(context, hints)
        case Problem(message):
            raise Refusal(text.escape(message))
    bare = read(context.text, lengths=ANY_LENGTH)
    if isinstance(bare, Words) and (game := await private_games.in_use(context)):
        return await private_games.guess(context, game, bare.words)
    raise Refusal(f"I see no colours in that. Send a guess and its colours, like {EXAMPLE}.")
