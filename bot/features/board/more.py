"""What lies under an advice's More button."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.chat.actions import Action
from bot.chat.context import Context
from bot.chat.feature import Feature
from bot.chat.widgets import hard_mode, several, text
from bot.chat.widgets.advice import help_mark_notice
from bot.chat.widgets.board import ALL_ROWS, NEW_BOARD, WHY, title
from bot.chat.widgets.candidates import star_legend, starred
from bot.chat.widgets.paging import Page
from bot.features.board import advice
from bot.features.board.views.advice import CLIMB, MORE
from bot.games.turns import rows_of
from bot.locales import _, number
from bot.messages.replies import Keyboard, Reply, Screen
from bot.services.advice import alternatives
from bot.services.boards import changes, helping, selection
from bot.services.candidates import is_a_contender
from bot.services.clues import Step
from bot.services.refusal import Refusal, Stale
from bot.store.boards import Board
from solver import Position
from solver.game import BrokenRule, broken_rule

ALTERNATIVES = Action("others", int, int)
ALL_WORDS = Action("words", int, int)
WORDS_PAGE = Action("wordspage", int, int, int)
NOT_ACCEPTED = Action("refused", int, int)
TURN_HARD_ON = Action("hard", int, int)
SWITCH_ANSWERS = Action("answers", int, int)

_WORDS_A_PAGE = 60

feature = Feature()


@feature.button(MORE)
async def open_menu(context: Context, board_id: int, revision: int, step: str) -> list[Reply]:
    board = await selection.pressed_open(context, board_id, revision)
    screen = await advice.screen_at(context, board, Step.read(step))
    return [context.show(replace(screen, keyboard=_menu(board, Step.read(step))))]


@feature.button(ALTERNATIVES)
async def list_alternatives(context: Context, board_id: int, revision: int) -> list[Reply]:
    board = await selection.pressed_open(context, board_id, revision)
    position = await _only_position(context, board)
    listed = _ranked(position, await alternatives(context, position))
    return [context.send(listed), *await _note_help(context, board)]


@feature.button(ALL_WORDS)
async def all_words(context: Context, board_id: int, revision: int) -> list[Reply]:
    return await _list_words(context, board_id, revision, 0, context.send)


@feature.button(WORDS_PAGE)
async def turn_page(context: Context, board_id: int, revision: int, page: int) -> list[Reply]:
    return await _list_words(context, board_id, revision, page, context.show)


@feature.button(NOT_ACCEPTED)
async def not_accepted(context: Context, board_id: int, revision: int) -> list[Reply]:
    board = await selection.pressed_open(context, board_id, revision)
    word = await changes.drop_suggestion(context, board)
    rule = broken_rule(word, board.rows) if board.is_single and not board.hard else None
    # The person had climbed to the word already, so its replacement is no spoiler.
    screen = await advice.screen_at(context, board, Step.WORD)
    note = _dropped(board, word, rule)
    body, keyboard = text.paragraphs(note.text, screen.text), screen.keyboard + note.keyboard
    return [context.show(replace(screen, text=body, keyboard=keyboard))]


@feature.button(TURN_HARD_ON)
async def turn_hard_on(context: Context, board_id: int, revision: int) -> list[Reply]:
    board = await selection.pressed_open(context, board_id, revision)
    await changes.set_hard_mode(context, True)
    return await advice.present(context, board, in_place=True)


@feature.button(SWITCH_ANSWERS)
async def switch_answers(context: Context, board_id: int, revision: int) -> list[Reply]:
    board = await selection.pressed_open(context, board_id, revision)
    await changes.set_answers(context, "common" if board.answers == "daily" else "daily")
    return await advice.present(context, board, in_place=True)


@feature.button(ALL_ROWS)
async def all_rows(context: Context, board_id: int, revision: int) -> list[Reply]:
    board = await selection.pressed(context, board_id, revision)
    grids = several.grids(rows_of(board.turns, board.count), context.person.high_contrast)
    return [context.send(text.paragraphs(title(board), grids))]


async def _only_position(context: Context, board: Board) -> Position:
    if not board.is_single:
        raise Refusal(Stale.BUTTON)
    return (await helping.known(context, board)).positions[0]


async def _list_words(
    context: Context, board_id: int, revision: int, page: int, post: Callable[[Screen], Reply]
) -> list[Reply]:
    board = await selection.pressed_open(context, board_id, revision)
    listed = _word_list(board, await _only_position(context, board), page)
    return [post(listed), *await _note_help(context, board)]


async def _note_help(context: Context, board: Board) -> list[Reply]:
    helping.mark_helped(context, board)
    explain = await helping.should_explain_mark(context, board)
    return [context.send(help_mark_notice())] if explain else []


def _menu(board: Board, step: Step) -> Keyboard:
    key = (board.id, board.revision)
    switch = _("Archive or another site") if board.answers == "daily" else _("This is today's NYT")
    about_the_word = [
        WHY.button(_("Why this word?"), *key),
        NOT_ACCEPTED.button(_("Not accepted"), *key),
    ]
    lists = [
        ALTERNATIVES.button(_("Alternatives"), *key),
        ALL_WORDS.button(_("All the words"), *key),
    ]
    has_history = board.is_single and board.variant.has_history
    return text.keyboard(
        lists if board.is_single else [ALL_ROWS.button(_("All the rows"), *key)],
        about_the_word if step is Step.WORD else [],
        [SWITCH_ANSWERS.button(switch, *key)] if has_history else [],
        [NEW_BOARD.button(_("New board"), *key), CLIMB.button(_("‹ Back"), *key, step.field)],
    )


def _ranked(position: Position, ranked: Sequence[tuple[str, float]]) -> str:
    def line(guess: str, expected: float) -> str:
        valued = f"{text.word(guess)} {number(expected, 2)}"
        if not position.rows or is_a_contender(position, guess):
            return valued
        return _("{guess} (tests letters)", guess=valued)

    heading = _(
        "<b>The best guesses for your board</b>\nwith the guesses still needed, on average:"
    )
    return text.lines(heading, *(line(*each) for each in ranked))


def _word_list(board: Board, position: Position, page_number: int) -> Screen:
    listable = [word for word, _chance in position.chances]
    if not listable:
        return Screen(_("The only words that fit are ones that I don't list."))
    page = Page.nearest(page_number, _WORDS_A_PAGE, len(listable))
    heading = text.dotted(_("<b>Words that fit your board</b>, likeliest first"), page.span)
    shown = page.of(listable)
    return Screen(
        text.lines(heading, text.spoiler(starred(position, shown)), star_legend(position, shown)),
        text.keyboard(page.buttons(WORDS_PAGE, board.id, board.revision)),
    )


def _dropped(board: Board, word: str, rule: BrokenRule | None) -> Screen:
    body = _("I've dropped {word} from your board.", word=text.word(word))
    if rule is None:
        return Screen(body)
    question = _(
        "It breaks hard mode's rules: {rule}. Is your game in hard mode?",
        rule=hard_mode.describe(rule),
    )
    turn_on = TURN_HARD_ON.button(_("Turn hard mode on"), board.id, board.revision)
    return Screen(f"{body} {question}", text.keyboard([turn_on]))
