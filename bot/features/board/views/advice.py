"""An open board with its advice."""

from bot.chat.actions import WORD, Action
from bot.chat.replies import Button, Screen
from bot.chat.widgets import clues, ladder, text
from bot.chat.widgets.board import UNDO, with_title
from bot.chat.widgets.clues import STEP_FIELDS
from bot.locales import _, ngettext
from bot.services.clues import Ladder, Step
from bot.store.boards import Board
from bot.store.people import Person
from solver import Advice

THAT_WAS_IT = Action("won", int, int, WORD)
MORE = Action("more", int, int, STEP_FIELDS)
CLIMB = Action("climb", int, int, STEP_FIELDS)
ENTER_COLOURS = Action("colours", int, int, WORD)
CARRY_ON = Action("carry", int, int)


def advice(
    person: Person,
    board: Board,
    hints: Ladder,
    step: Step,
    *,
    warn_of_mark: bool = False,
) -> Screen:
    advised = hints.advice
    if step is not Step.WORD:
        shown = clues.up_to(hints, step)
    elif board.turns:
        shown = ladder.full_advice(hints.position, advised, every_word=person.strongest_words)
    else:
        shown = _opener(advised)
    body = text.paragraphs(
        with_title(board, person),
        shown,
        text.doubled_letter_note(board.rows) if step in (Step.BOARD, Step.WORD) else None,
        ladder.help_mark_notice() if warn_of_mark else None,
    )
    key = (board.id, board.revision)
    undo = UNDO.button(_("Undo"), *key) if board.turns else None
    more = MORE.button(_("More"), *key, step.field)
    if step is not Step.WORD:
        steps = sorted({hints.above(step), Step.WORD})
        climbs = ([CLIMB.button(clues.label(hints, each), *key, each.field)] for each in steps)
        return Screen(body, text.keyboard(*climbs, [undo, more]))
    colours = ENTER_COLOURS.button(_("Enter colours"), *key, advised.guess)
    return Screen(body, text.keyboard([colours, _that_was_it(board, advised)], [undo, more]))


def new_day(old: Board, fresh: Board) -> Screen:
    body = ngettext(
        "It's a new day, so I've started a new board. Your last one is unfinished, at {count} row.",
        "It's a new day, so I've started a new board. "
        "Your last one is unfinished, at {count} rows.",
        old.turns,
    )
    carry_on = CARRY_ON.button(_("Carry on the old one"), old.id, fresh.id)
    return Screen(body, text.keyboard([carry_on]))


def nothing_to_undo() -> str:
    return _(
        "Your board is empty, so there is nothing to undo. Send a row like {example}.",
        example=text.example_row(),
    )


def no_undo_in_game() -> str:
    return _("A guess in our game can't be taken back. /next turns to your board, where one can.")


def _opener(advised: Advice) -> str:
    return _(
        "<b>Try {guess}</b> to open.\n"
        "Then send its colours, like <code>.g.y.</code> (g green, y yellow, . grey).\n"
        "Played other words? Send each with its colours: <code>learn .g.y.</code>",
        guess=text.word(advised.guess),
    )


def _that_was_it(board: Board, advised: Advice) -> Button | None:
    word = advised.best_candidate
    if word == advised.guess:
        return THAT_WAS_IT.button(_("That was it"), board.id, board.revision, word)
    label = _("That was it: {word}", word=text.word(word))
    return THAT_WAS_IT.button(label, board.id, board.revision, word) if board.turns else None
