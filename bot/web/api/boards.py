"""The person's board: showing it, changing its rows, and reading rows from a picture or a paste."""

from collections.abc import Sequence
from datetime import date
from http import HTTPStatus
from typing import Annotated

from pydantic import Field

from bot.chat.widgets import text
from bot.chat.widgets.board import meaning, mistake_cause
from bot.games.turns import Turn, rows_of, turns_of
from bot.games.variant import Answers, Variant
from bot.locales import _
from bot.locales.puzzle_language import playing_in
from bot.reading.conflicts import Tile
from bot.reading.screenshot import Screenshot
from bot.reading.screenshot.result import MOST_BOARDS
from bot.services.boards import changes, editing, entering, saving, screenshots, selection
from bot.services.boards.mistakes import Flaw, Mistake
from bot.services.boards.saving import Outcome
from bot.services.clues import on_board
from bot.store.boards import Board
from bot.web.api import shapes
from bot.web.api.advice import AboutBoard, advice_on
from bot.web.api.endpoints import Asked, Endpoints, Json, LanguageCode, Visit, Word
from bot.web.api.failures import Failure, malformed
from words.language import Language

api = Endpoints()

Hint = Annotated[str, Field(pattern=r"^[gy.]{1,20}$")]


class SentTurn(Asked):
    guess: Word
    hints: Annotated[list[Hint | None], Field(min_length=1, max_length=MOST_BOARDS)]


class Source(Asked):
    """What the page was told about rows that it has had the person confirm."""

    language: LanguageCode
    pictured: bool
    partial: bool
    day: date | None


class Rows(AboutBoard):
    turns: Annotated[list[SentTurn], Field(max_length=40)]
    trusted: bool = False
    source: Source | None = None


class NewBoard(Asked):
    language: LanguageCode
    length: int
    count: Annotated[int, Field(ge=1, le=MOST_BOARDS)]
    hard: bool
    answers: Answers


class Text(Asked):
    text: str


@api("GET", "board")
async def show(visit: Visit, _asked: Asked) -> Json:
    return await described(visit, await editing.to_show(visit))


@api("POST", "board")
async def start(visit: Visit, asked: NewBoard) -> Json:
    variant = Variant(
        Language(asked.language), asked.length, asked.count, asked.hard, asked.answers
    )
    return await described(visit, await editing.start(visit, variant))


@api("PUT", "board", cost=0.5)
async def save(visit: Visit, asked: Rows) -> Json:
    board = await selection.pressed(visit, asked.id, asked.revision)
    language = Language(asked.source.language) if asked.source else board.variant.language
    turns = [Turn(each.guess, tuple(filter(None, each.hints))) for each in asked.turns]
    _check(turns, language)
    with playing_in(language):
        if asked.source and turns:
            visit = visit.switched_to(language)
            outcome = await _enter_game(visit, turns, asked.source, trusted=asked.trusted)
        else:
            outcome = await editing.rewrite(visit, board, turns, trusted=asked.trusted)
        mistake = outcome.mistake and _mistake(outcome.mistake, asked.turns)
        if outcome.is_held_back:  # The page holds the rows, so nothing here need change.
            raise Failure(HTTPStatus.UNPROCESSABLE_ENTITY, "", mistake=mistake)
        return {"board": await described(visit, outcome.board), "mistake": mistake}


@api("POST", "board/undo")
async def undo(visit: Visit, asked: AboutBoard) -> Json:
    board = await selection.pressed(visit, asked.id, asked.revision)
    changes.take_back(board)
    return await described(visit, board)


@api("POST", "board/refusal")
async def drop_suggestion(visit: Visit, asked: AboutBoard) -> Json:
    board = await asked.open_board(visit)
    await changes.drop_suggestion(visit, board)
    return await described(visit, board, wants_word=True)


@api("POST", "board/word")
async def show_word(visit: Visit, asked: AboutBoard) -> Json:
    return await described(visit, await asked.open_board(visit), wants_word=True)


@api("POST", "board/whole")
async def see_all(visit: Visit, asked: AboutBoard) -> Json:
    board = await asked.open_board(visit)
    changes.see_all(board)
    return await described(visit, board)


@api("POST", "board/resume")
async def carry_on(visit: Visit, asked: AboutBoard) -> Json:
    board = await asked.open_board(visit)
    outcome = await saving.carry_on(visit, board.follows_id or 0, board.id)
    return await described(visit, outcome.board)


@api("POST", "board/picture", cost=1, read_only=True)
async def read_picture(visit: Visit, picture: bytes) -> Json:
    seen = await screenshots.read(visit, picture)
    language = seen.suggested_language or seen.language
    source = Source(language=language, pictured=True, partial=seen.partial, day=None)
    return _reading(turns_of(seen.boards), source)


@api("POST", "board/text", cost=1, read_only=True)
async def read_text(visit: Visit, asked: Text) -> Json:
    pasted = await editing.read_game(visit, await editing.to_show(visit), asked.text)
    source = Source(language=pasted.language.code, pictured=False, partial=False, day=pasted.day)
    return _reading(pasted.turns, source)


async def described(visit: Visit, board: Board, *, wants_word: bool = False) -> Json:
    boards = await selection.positions(visit, board)
    with playing_in(board.variant.language):
        link = meaning(boards.positions[0]) if board.is_single else None
        return shapes.board(board) | {
            "revision": board.revision,
            "most_rows": board.most_turns(board.turns),
            "is_nyt": board.variant.is_nyt,
            "is_partial": board.unseen > 0,
            "has_clues": bool(board.turns) or await _has_true_clues(visit, board),
            "may_resume": board.follows_id is not None and not board.turns,
            "advice": await advice_on(visit, board, wants_word=wants_word),
            "meaning": link and {"label": link.label, "url": link.url},
        }


async def _has_true_clues(visit: Visit, board: Board) -> bool:
    return board.variant.is_nyt and await on_board.has_word(visit, board.day)


def _check(turns: Sequence[Turn], language: Language) -> None:
    """What chat's reader would never have produced. The services check the rest."""
    for guess, hints, _messages in turns:
        if not (hints and language.spells(guess) and len(guess) in language.lengths):
            raise malformed()


async def _enter_game(
    visit: Visit, turns: Sequence[Turn], source: Source, *, trusted: bool
) -> Outcome:
    if source.pictured:
        boards = rows_of(turns, len(turns[0].hints))
        return await screenshots.enter(
            visit, Screenshot(boards, True, source.partial, source.language)
        )
    return await entering.enter_game(visit, turns, trusted=trusted, day=source.day)


def _reading(turns: Sequence[Turn], source: Source) -> Json:
    hints = turns[0].hints
    shape = {"language": source.language, "length": len(hints[0]), "count": len(hints)}
    return shape | {"turns": shapes.turns(turns), "source": source.model_dump(mode="json")}


def _mistake(mistake: Mistake, sent: Sequence[SentTurn]) -> Json:
    board, is_spelling = mistake.board or 0, mistake.flaw is Flaw.UNKNOWN_GUESS
    if mistake.flaw is Flaw.UNLIKELY:
        cause = _(
            "Only unlikely words fit, so a tile may be wrong. Is one of these what you meant?"
        )
    else:
        cause = text.plain(mistake_cause(mistake))
    tiles = [{"board": board, "row": row, "place": place} for row, place in _at_fault(mistake)]
    if mistake.flaw is Flaw.SENT_AGAIN:
        tiles = _coloured_two_ways(sent)
    return {
        "cause": cause,
        "board": tiles[0]["board"] if tiles else board,
        "tiles": tiles,
        "offers": [
            {
                "guess": offer.row.guess,
                "hint": None if is_spelling else offer.row.hint,
                "turns": shapes.turns(offer.turns),
            }
            for offer in mistake.offers
        ],
        "may_be_overruled": mistake.may_be_overruled,
        "is_saved": mistake.flaw is Flaw.UNLIKELY,
    }


def _coloured_two_ways(sent: Sequence[SentTurn]) -> Json:
    return [
        {"board": board, "row": row, "place": place}
        for row, turn in enumerate(sent)
        for twin in sent
        if twin.guess == turn.guess
        for board, (own, other) in enumerate(zip(turn.hints, twin.hints, strict=False))
        for place, (mark, other_mark) in enumerate(zip(own or "", other or "", strict=False))
        if mark != other_mark
    ]


def _at_fault(mistake: Mistake) -> set[tuple[int, int]]:
    """The tiles that contradict each other, or else those that a correction would change."""
    if mistake.clash:
        tiles = (each for each in vars(mistake.clash).values() if isinstance(each, Tile))
        return {(tile.row_number - 1, tile.place - 1) for tile in tiles}
    if mistake.flaw not in (Flaw.NO_FIT, Flaw.UNLIKELY):
        return set()
    return {
        (offer.index, place)
        for offer in mistake.offers
        for was in [mistake.rows[offer.index]]
        for place in range(len(was.guess))
        if (was.guess[place], was.hint[place]) != (offer.row.guess[place], offer.row.hint[place])
    }
