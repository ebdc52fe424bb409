"""What a review is of: a board, a game, or guesses typed after the command."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from bot.context import Context, Refusal
from bot.features.advice import boards
from bot.features.arguments import ANY_LENGTH
from bot.features.play import games
from bot.reading.conflicts import conflict
from bot.reading.puzzles import GUESSES
from bot.reading.spelling import near_spellings
from bot.reading.text import Problem, Rows, Words, read
from bot.store.boards import Board
from bot.store.finished import last_finished
from bot.store.games import Game
from bot.views import review as view
from bot.views import text
from solver import Position, Row, Rules, answer_set, score
from words import LENGTHS


@dataclass(frozen=True, slots=True)
class Subject:
    game: Position
    played_at: datetime | None
    """None for a group's shared game, whose skill is no one person's."""
    answer: str | None = None
    followed: Collection[int] = ()
    is_private: bool = False
    """The person never showed its letters in a group, so not even a spoiler may hold them."""
    takes_answer: bool = False
    """It is their last board and lost, so `/review WORD` would supply its answer."""


async def latest(context: Context) -> Subject:
    found = await _last_finished(context)
    if found is None:
        raise Refusal(view.NOTHING_TO_REVIEW, public=True)
    return await of_board(context, found) if isinstance(found, Board) else of_game(context, found)


async def of_board(context: Context, board: Board) -> Subject:
    """Rated on the set that advised it, or on `common` if nothing did."""
    if not board.rows:
        raise Refusal(view.NO_GUESSES, public=True)
    game = await boards.position_of(context, board)
    if board.helped_at is None:
        game = replace(game, answers=answer_set("common", game.answers.length))
    last = await _last_finished(context)  # as stored, so not a board that has only just ended
    is_last = last is None or last.touched_at <= board.touched_at
    return Subject(
        game,
        board.touched_at,
        followed=board.followed - {0},  # a favourite opener is advised, but is no better for it
        is_private=True,
        takes_answer=board.status == "lost" and is_last,
    )


def of_game(context: Context, game: Game) -> Subject:
    if not game.guesses:
        raise Refusal(view.NO_GUESSES, public=True)
    is_own = game.chat_id == context.person.id
    played_at = game.touched_at if is_own else None
    return Subject(games.position_of(game), played_at, game.answer, is_private=is_own)


async def typed(context: Context) -> Subject:
    match read(context.text, context.entities, ANY_LENGTH):
        case Words([answer]) if board := await _lost_board(context):
            return replace(await of_board(context, board), answer=answer)
        case Words([*_, answer] as words):
            # In a lost game the answer follows the last guess, and is not one itself.
            guesses = words[:-1] if len(words) == GUESSES + 1 else words
            return _of_rows(context, [Row(word, score(word, answer)) for word in guesses], answer)
        case Rows(rows):
            return _of_rows(context, rows, None)
        case Problem(message):
            raise Refusal(text.escape(message))
    raise Refusal(view.HOW_TO_TYPE, public=True)


def _of_rows(context: Context, rows: Sequence[Row], answer: str | None) -> Subject:
    length = len(rows[0].guess)
    if length not in LENGTHS:
        raise Refusal(view.unknown_length(length), public=True)
    if len(rows) > GUESSES:
        raise Refusal(view.too_many_guesses(len(rows), GUESSES), public=True)
    answers = answer_set("common", length)
    for word in (*(row.guess for row in rows), answer):
        if word and word not in answers:
            raise Refusal(view.unknown_word(word, near_spellings(word, answers)))
    if cause := conflict(rows):
        raise Refusal(text.escape(cause))
    game = Position(answers, Rules(context.person.hard, GUESSES), tuple(rows))
    return Subject(game, context.now, answer)


async def _lost_board(context: Context) -> Board | None:
    found = await _last_finished(context)
    return found if isinstance(found, Board) and found.status == "lost" else None


async def _last_finished(context: Context) -> Board | Game | None:
    return await last_finished(context.work, context.person.id, context.chat.id, context.chat.topic)
