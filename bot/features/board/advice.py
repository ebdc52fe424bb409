"""Showing what became of some rows: the board with its advice, or a question about them."""

from contextlib import suppress
from dataclasses import replace

from bot.chat.catalogue import catalogue
from bot.chat.context import Context
from bot.chat.feature import Feature, Where
from bot.chat.widgets import board as board_view
from bot.chat.widgets import languages, zones
from bot.features.board.views import advice as view
from bot.features.board.views import mistakes, refusals
from bot.locales.puzzle_language import playing_in
from bot.messages.replies import Reply, Screen
from bot.services.boards import drafts, helping, reasons, saving, selection
from bot.services.boards.saving import Outcome
from bot.services.clues import Step
from bot.services.refusal import Refusal, Stale
from bot.store.boards import Board
from solver import Row
from words.language import Language

feature = Feature()
feature.explains(reasons.Reason, refusals.refusal)
feature.chore(drafts.expire)


async def report(context: Context, outcome: Outcome | None) -> list[Reply]:
    """After a tap, it takes the place of the message that was tapped."""
    if outcome is None:
        return []
    person, board = context.person, outcome.board
    ask = context.show if outcome.is_held_back else context.send
    if old := outcome.may_continue:
        question = mistakes.which_day(person, old, outcome, with_letters=not context.hides_letters)
        return [*_zone_question(context), ask(question)]
    with playing_in(board.variant.language):
        replies = board_notices(context, board, outcome.left_behind)
        if outcome.mistake and context.hides_letters:
            replies.append(ask(mistakes.in_group(person, outcome.mistake, context.me)))
        elif outcome.mistake:
            replies.append(ask(mistakes.in_private(person, outcome, outcome.mistake)))
    if outcome.is_held_back:
        return replies
    return replies + await present(context, board, in_place=True)


async def report_with_review(context: Context, outcome: Outcome) -> list[Reply]:
    """For a game that came whole: advice on the board, or its review if it is finished."""
    replies, board = await report(context, outcome), outcome.board
    if board.status != "open" and not outcome.is_held_back:
        # The rows stand, even if they can't be reviewed.
        with suppress(Refusal), playing_in(board.variant.language):
            replies += await catalogue().press(context, board_view.REVIEW, "board", board.id)
    return replies


def board_notices(context: Context, board: Board, left_behind: Board | None) -> list[Reply]:
    """What to say first if the board is new, because of the day or the language."""
    notices: list[Reply] = []
    if left_behind:
        notices = [context.send(view.new_day(left_behind, board)), *_zone_question(context)]
    language = board.variant.language
    if language == context.typed_language and not board.shared:
        is_news = not context.group and language.code != context.person.language
        notices.append(context.send(languages.switched(language, offer_to_keep=is_news)))
    return notices


async def present_today(context: Context) -> list[Reply]:
    board, left_behind = await selection.for_today(context)
    return board_notices(context, board, left_behind) + await present(context, board)


async def present(
    context: Context, board: Board, step: Step | None = None, *, in_place: bool = False
) -> list[Reply]:
    """The board as it now stands: its advice or its end, and in a group no letters.

    It replaces the board's last message. With `in_place`, a tap edits the one that was tapped.
    """
    person, post = context.person, context.show if in_place else context.send
    if context.group:
        is_marked = context.group.help_marks and board.status == "open"
        warn = is_marked and await helping.should_explain_mark(context, board)
        screen = view.in_group(person, board, context.me, warn_of_mark=warn)
        return [post(replace(screen, subject=board_view.subject(board.id)))]
    with playing_in(board.variant.language):  # a new board's may differ from the last one's
        if board.status == "open":
            return [post(await screen_at(context, board, step))]
        boards = await selection.positions(context, board)
        return [post(board_view.finished(person, board, boards))]


async def screen_at(context: Context, board: Board, step: Step | None) -> Screen:
    shown = await helping.show(context, board, step)
    warn = await helping.should_explain_mark(context, board)
    screen = view.open_board(context.person, board, shown, warn_of_mark=warn)
    return context.with_page(screen, "solve")


@feature.button(view.CLIMB)
async def climb(context: Context, board_id: int, revision: int, step: str) -> list[Reply]:
    board = await selection.pressed_open(context, board_id, revision)
    return [context.show(await screen_at(context, board, Step.read(step)))]


@feature.button(view.CARRY_ON, where=Where.ANYWHERE)
async def carry_on(context: Context, old_id: int, fresh_id: int) -> list[Reply]:
    return await report(context, await saving.carry_on(context, old_id, fresh_id))


@feature.button(mistakes.CORRECT)
async def correct(context: Context, token: int, index: int, guess: str, hint: str) -> list[Reply]:
    if len(guess) != len(hint):
        raise Refusal(Stale.BUTTON)
    return await report(context, await saving.correct(context, token, index, Row(guess, hint)))


@feature.button(mistakes.USE_ANYWAY)
async def use_anyway(context: Context, token: int) -> list[Reply]:
    return await report(context, await saving.use_anyway(context, token))


@feature.button(mistakes.SWITCH_LANGUAGE)
async def switch_language(context: Context, token: int, code: str) -> list[Reply]:
    outcome = await saving.switch_language(context, token, Language(code))
    return await report(context.switched_to(Language(code)), outcome)


@feature.button(mistakes.START_OVER, where=Where.ANYWHERE)
async def start_over(context: Context, token: int) -> list[Reply]:
    return await report(context, await saving.start_over(context, token))


@feature.link(mistakes.MEND_LINK)
async def correct_in_private(context: Context) -> list[Reply]:
    return await report(context, await saving.try_again(context))


def _zone_question(context: Context) -> list[Reply]:
    return [context.send(zones.question(context.now))] if helping.should_ask_zone(context) else []
