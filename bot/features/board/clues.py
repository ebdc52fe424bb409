"""`/hint` on a board, in private."""

from bot.chat.actions import Action
from bot.chat.context import Context
from bot.chat.feature import Feature
from bot.chat.spoilers import alert
from bot.chat.widgets import clues, several, text
from bot.chat.widgets.advice import help_mark_notice
from bot.chat.widgets.board import NEXT_HINT, UNDO, subject, with_title
from bot.features.board import advice
from bot.features.board.more import SWITCH_ANSWERS
from bot.features.board.views.advice import CLIMB, ENTER_COLOURS, MORE, NEXT_CLUE
from bot.games.daily_game import WORDLE
from bot.locales import _
from bot.locales.formats import full_date
from bot.messages.replies import Reply, Screen
from bot.services.boards import helping, selection
from bot.services.clues import Clues, Step, Topic, on_board
from bot.services.clues.on_board import Misfit
from bot.store.boards import Board

OTHER_PUZZLE = Action("cluesfor", int, int, int)
TELL_ANSWER = Action("tellanswer", int, int)

feature = Feature()


@feature.button(NEXT_HINT)
async def next_help(context: Context) -> list[Reply]:
    board, left_behind = await on_board.for_clues(context)
    notices = advice.board_notices(context, board, left_behind)
    given = await on_board.next_help(context, board)
    if isinstance(given, Step):
        return notices + await advice.present(context, board, given)
    return [*notices, context.send(await _screen(context, board, given))]


@feature.button(clues.ASK_BOARD_CLUE)
async def answer_question(context: Context, topic: str) -> list[Reply]:
    board, left_behind = await on_board.for_clues(context)
    notices = advice.board_notices(context, board, left_behind)
    given = await on_board.ask(context, board, Topic(topic))
    return [*notices, context.send(await _screen(context, board, given, Topic(topic)))]


@feature.button(NEXT_CLUE)
async def next_clue(context: Context, board_id: int, revision: int, seen: int) -> list[Reply]:
    board = await selection.pressed_open(context, board_id, revision)
    topic = Topic.NEXT if seen == len(board.clues) else None
    given = await on_board.ask(context, board, topic)
    return [context.show(await _screen(context, board, given, topic))]


@feature.button(OTHER_PUZZLE)
async def other_puzzle(context: Context, board_id: int, revision: int, puzzle: int) -> list[Reply]:
    board = await selection.pressed_open(context, board_id, revision)
    on_board.choose_puzzle(context, board, puzzle)
    return await next_clue(context, board_id, revision, 0)


@feature.button(TELL_ANSWER)
async def tell_answer(context: Context, board_id: int, revision: int) -> list[Reply]:
    """In an alert, which is neither stored nor forwarded."""
    board = await selection.pressed_open(context, board_id, revision)
    return [alert(clues.the_answer(*await on_board.reveal(context, board)))]


async def _screen(
    context: Context, board: Board, given: Clues | Misfit, topic: Topic | None = Topic.NEXT
) -> Screen:
    key, title = (board.id, board.revision), with_title(board, context.person)
    undo = UNDO.button(_("Undo"), *key) if board.turns else None
    if isinstance(given, Misfit):
        correct = _("Correct {word}", word=text.word(given.guess))
        return Screen(
            text.paragraphs(title, clues.misfit(given.puzzle, given.guess)),
            text.keyboard(
                [ENTER_COLOURS.button(correct, *key, given.guess), undo],
                [SWITCH_ANSWERS.button(_("Archive or another site"), *key)],
            ),
            subject=subject(board.id),
        )
    is_true, told = given.puzzle is not None, clues.told(given)
    if told and not board.is_single:
        told = several.about(given.board, told)
    body = text.paragraphs(
        title,
        text.lines(clues.heading(given), told),
        topic and clues.no_answer(given, topic, is_known=is_true),
        help_mark_notice() if await helping.should_explain_mark(context, board) else None,
    )
    other_days = (
        [OTHER_PUZZLE.button(_playing(each), *key, each)]
        for each in (given.other_puzzles if given.count <= 1 else ())
    )
    another = NEXT_CLUE.button(clues.clue_label(given.count), *key, given.count)
    suggest = CLIMB.button(_("Suggest a guess"), *key, Step.WORD.field)
    return Screen(
        body,
        text.keyboard(
            [another if given.has_more else None, suggest],
            *other_days,
            [undo, MORE.button(_("More"), *key, Step.BOARD.field)],
            [TELL_ANSWER.button(_("Reveal the answer"), *key)] if is_true else [],
        ),
        subject=subject(board.id),
    )


def _playing(puzzle: int) -> str:
    return _("I'm playing {date}", date=full_date(WORDLE.day_of(puzzle)))
