"""Typed rows, share grids and their guesses, and remarks that end a board."""

from collections.abc import Sequence

from bot.chat.context import Context
from bot.chat.widgets import text
from bot.features.board.advice import report, report_with_review
from bot.games.turns import Turn
from bot.locales import _, ngettext
from bot.messages.replies import Reply
from bot.reading.board_rows import several_hints
from bot.reading.phrases import Meaning
from bot.reading.remarks import Remark
from bot.reading.share import Share
from bot.reading.text import Hints, Problem, Reading, Rows, Words, guesses_beside_share
from bot.services.boards import changes, entering, grids
from words.language import Language


async def enter_text(context: Context, reading: Reading) -> list[Reply] | None:
    """None unless the message holds rows or hints. `reading` takes it as being for one word."""
    if isinstance(reading, Rows):
        return await report(context, await entering.enter(context, [*map(Turn.of, reading.rows)]))
    if not isinstance(reading, Hints | Problem):
        return None
    board = await entering.board_for_hints(context)
    is_several = board is not None and not board.is_single
    if rows := several_hints(
        context.rows_text, context.entities, context.language, expected=is_several
    ):
        return await report(context, await entering.enter(context, rows))
    if isinstance(reading, Problem):
        return None
    hints = reading.hints
    if is_several or context.group or not 1 < len(hints) <= context.person.variant.guesses:
        return await report(context, await entering.enter_hints(context, hints))
    return await enter_grid(context, hints)


async def enter_grid(context: Context, hints: Sequence[str]) -> list[Reply]:
    """A whole game's colours, which need its guesses."""
    if outcome := await grids.enter_grid(context, hints):
        return await report(context, outcome)
    request = ngettext(
        "Each row needs its word. Send the {count} guess in one message.",
        "Each row needs its word. Send the {count} guesses in one message, in order.",
        len(hints),
    )
    return [context.send(text.paragraphs(text.grid(hints, context.person.high_contrast), request))]


async def enter_share(context: Context, share: Share, language: Language) -> list[Reply]:
    """Without guesses beside it, its grid waits for them. They are in its game's `language`."""
    day, rows = share.game.day_of(share.puzzle), guesses_beside_share(context.text, language)
    context = context.switched_to(language)
    if tuple(row.hint for row in rows) == share.hints:
        turns = [*map(Turn.of, rows)]
        return await report(context, await entering.enter_game(context, turns, day=day))
    if outcome := await grids.enter_grid(context, share.hints, day):
        return await report(context, outcome)
    if context.edited or await grids.has_guesses(context, share.hints):
        return []
    invitation = ngettext(
        "For a review, send your {count} guess.",
        "For a review, send your {count} guesses in one message.",
        len(share.hints),
    )
    return [context.send(invitation)]


async def enter_guesses(context: Context) -> list[Reply]:
    """Nothing, unless their grid came just before."""
    context = context.switched_to(await grids.language_of_grid(context) or context.language)
    reading = context.read()
    outcome = isinstance(reading, Words) and await grids.enter_guesses(context, reading.words)
    return await report_with_review(context, outcome) if outcome else []


async def ask_for_grid(context: Context, guesses: Sequence[str]) -> list[Reply]:
    await grids.wait_for_grid(context, guesses)
    request = _(
        "I see no colours in that. If those are your guesses, paste your share grid next. "
        "Or send each with its colours, like {example}.",
        example=text.example_row(),
    )
    return [context.send(request)]


async def end_board(context: Context, remark: Remark) -> list[Reply]:
    """`got it`, `it was stoke` or `I lost`. Nothing, unless there is a board to end."""
    board = await changes.board_to_end(context)
    if board is None:
        return []
    if Meaning.LOST in remark.meanings:
        return await report(context, changes.lose(context, board))
    word = remark.word and board.variant.language.fold(remark.word)
    if word and len(word) != board.variant.length:  # `it was easy`
        word = None
    if not word and (Meaning.SOLVED not in remark.meanings or board.status != "open"):
        return []
    replies = await report(context, await changes.win(context, board, word, remark.guesses))
    if board.lacks_its_word:
        replies.append(context.send(_("Which word was it? Send it to complete the board.")))
    return replies


async def name_winning_word(context: Context, word: str) -> list[Reply]:
    return await report(context, await changes.win_named(context, word))
