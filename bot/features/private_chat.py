"""What a message with no command means in a private chat."""

from collections.abc import Sequence

from bot.context import Context, Refusal
from bot.features import scores
from bot.features.advice import entering
from bot.features.arguments import ANY_LENGTH
from bot.features.coach.reviewing import review_if_answer
from bot.features.input import grids, screenshots, taps
from bot.features.play import private_games
from bot.reading.puzzles import GUESSES, puzzle_date
from bot.reading.share import Share, read_share
from bot.reading.text import Hints, Problem, Rows, Words, read
from bot.replies import Reply
from bot.views import text
from bot.views.errors import EXAMPLE
from bot.views.input.grids import ask_for_guesses
from words import LENGTHS

_UNREADABLE = {"sticker": "a sticker", "voice": "a voice message"}
_NO_COLOURS = f"I see no colours in that. Send a guess and its colours, like {EXAMPLE}."


async def answer(context: Context) -> list[Reply]:
    if share := read_share(context.text, context.today):
        return await (
            _share(context, share) if isinstance(share, Share) else scores.record(context)
        )
    reading = read(context.text, context.entities)
    attachment = context.message.attachment if context.message else None
    if attachment and attachment.kind == "picture" and not isinstance(reading, Rows):
        return await screenshots.enter_picture(context)
    if attachment and not context.text:
        kind = _UNREADABLE.get(attachment.kind, "that kind of message")
        raise Refusal(f"I can't read {kind}. Send a screenshot, or a row like {EXAMPLE}.")
    match reading or read(context.text, lengths=ANY_LENGTH):
        case Rows(rows):
            return await entering.enter_rows(context, rows)
        case Hints(hints):
            return await _hints(context, hints)
        case Words(words):
            return await _words(context, words)
        case Problem(message):
            raise Refusal(text.escape(message))
    raise Refusal(scores.why_no_result(context.message) or _NO_COLOURS)


async def _share(context: Context, share: Share) -> list[Reply]:
    """A result to record, and with its guesses a board too."""
    day, rows = puzzle_date(share.puzzle), scores.guesses_in(context.text)
    # The board comes first, so that recording finds it finished and doesn't show it again.
    if tuple(row.hint for row in rows) == share.hints:
        board = await entering.enter_board(context, rows, day=day)
    else:
        board = await grids.enter_grid(context, share.hints, day)
    return await scores.record(context) + board


async def _hints(context: Context, hints: Sequence[str]) -> list[Reply]:
    if not 1 < len(hints) <= GUESSES:
        return await entering.enter_hints(context, hints)
    board = await grids.enter_grid(context, hints)
    return board or [context.send(ask_for_guesses(context.person, hints))]


async def _words(context: Context, words: Sequence[str]) -> list[Reply]:
    game = await private_games.in_use(context)
    if (game is None or len(words) > 1) and (board := await grids.enter_guesses(context, words)):
        return board
    if game:
        return await private_games.guess(context, game, words)
    if len(words) == 1:
        return await review_if_answer(context, words[0]) or await taps.enter_word(context, words[0])
    if len(words) <= GUESSES and len(words[0]) in LENGTHS:
        return await grids.ask_for_grid(context, words)
    raise Refusal(_NO_COLOURS)
