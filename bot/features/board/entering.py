"""Typed rows, share grids and their guesses, and the buttons under a mistake."""

from collections.abc import Sequence

from bot.chat.context import Context
from bot.chat.feature import Feature
from bot.chat.replies import Reply
from bot.features.board.advice import board_notices, report, report_with_review
from bot.features.board.views import entering as view
from bot.features.board.views import mistakes
from bot.locales.puzzle_language import playing_in
from bot.reading.share import Share
from bot.reading.text import guesses_beside_share
from bot.services.boards import corrections, drafts, entering, grids, reasons, selection
from solver import Row
from words.language import Language

feature = Feature()
feature.explains(reasons.Reason, view.refusal)
feature.chore(drafts.expire)


async def enter_rows(context: Context, rows: Sequence[Row]) -> list[Reply]:
    return await report(context, await entering.enter_rows(context, rows))


async def enter_hints(context: Context, hints: Sequence[str]) -> list[Reply]:
    """One hint colours the suggestion. In private, several are a grid that needs its guesses."""
    if context.group or not 1 < len(hints) <= context.person.variant.guesses:
        return await report(context, await entering.enter_hints(context, hints))
    board = await report(context, await grids.enter_grid(context, hints))
    return board or [context.send(view.ask_for_guesses(context.person, hints))]


async def enter_share(context: Context, share: Share, language: Language) -> list[Reply]:
    """Without guesses beside it, its grid waits for them, on a board of its game's `language`."""
    day, rows = share.game.day_of(share.puzzle), guesses_beside_share(context.text, language)
    context = context.switched_to(language)
    with playing_in(language):
        if tuple(row.hint for row in rows) == share.hints:
            return await report(context, await entering.enter_board(context, rows, day=day))
        if outcome := await grids.enter_grid(context, share.hints, day):
            return await report(context, outcome)
    if context.edited or await grids.has_guesses(context, share.hints):
        return []
    invitation = context.send(view.invite_guesses(len(share.hints)))
    if context.typed_language is None:
        return [invitation]
    return [*board_notices(context, *await selection.for_today(context)), invitation]


async def enter_guesses(context: Context, guesses: Sequence[str]) -> list[Reply]:
    """Nothing, unless their grid came just before."""
    outcome = await grids.enter_guesses(context, guesses)
    return await report_with_review(context, outcome) if outcome else []


async def ask_for_grid(context: Context, guesses: Sequence[str]) -> list[Reply]:
    await grids.wait_for_grid(context, guesses)
    return [context.send(view.ask_for_grid())]


@feature.button(mistakes.CORRECT)
async def correct(context: Context, token: int, index: int, guess: str, hint: str) -> list[Reply]:
    return await report(context, await corrections.correct(context, token, index, guess, hint))


@feature.button(mistakes.USE_ANYWAY)
async def use_anyway(context: Context, token: int) -> list[Reply]:
    return await report(context, await corrections.use_anyway(context, token))


@feature.button(mistakes.SWITCH_LANGUAGE)
async def switch_language(context: Context, token: int, code: str) -> list[Reply]:
    language = Language(code)
    outcome = await corrections.switch_language(context, token, language)
    with playing_in(language):
        return await report(context.switched_to(language), outcome)


@feature.button(mistakes.START_OVER)
async def start_over(context: Context, token: int) -> list[Reply]:
    return await report(context, await corrections.start_over(context, token))


@feature.link(mistakes.MEND_LINK)
async def correct_in_private(context: Context) -> list[Reply]:
    return await report(context, await corrections.try_again(context))
