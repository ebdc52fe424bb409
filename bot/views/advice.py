"""An open board with its advice."""

from bot.replies import Button, Screen
from bot.store.boards import Board
from bot.store.people import Person
from bot.views import ladder, text
from bot.views.actions import WORD, Action
from bot.views.board import UNDO, title
from bot.views.ladder import STEP_FIELDS, Step
from solver import Advice, Position

THAT_WAS_IT = Action("won", int, int, WORD)
MORE = Action("more", int, int, STEP_FIELDS)
CLIMB = Action("climb", int, int, STEP_FIELDS)
ENTER_COLOURS = Action("colours", int, int, WORD)


def advice(
    person: Person,
    board: Board,
    position: Position,
    advised: Advice,
    step: Step,
    *,
    warn_of_mark: bool = False,
) -> Screen:
    body = text.paragraphs(
        text.lines(title(board), text.rows(board.rows, person.high_contrast)),
        ladder.up_to(step, position, advised) if board.turns else _opener(advised),
        text.doubled_letter_note(board.rows),
        ladder.HELP_MARK_NOTICE if warn_of_mark else None,
    )
    key = (board.id, board.revision)
    undo = UNDO.button("Undo", *key) if board.turns else None
    more = MORE.button("More", *key, step.field)
    if step is not Step.WORD:
        above = Step(step + 1)
        climb = CLIMB.button(ladder.LABELS[above], *key, above.field)
        return Screen(body, text.keyboard([climb], [undo, more]))
    colours = ENTER_COLOURS.button("Enter colours", *key, advised.guess)
    return Screen(body, text.keyboard([colours, _that_was_it(board, advised)], [undo, more]))


def _opener(advised: Advice) -> str:
    return text.lines(
        f"<b>Try {text.word(advised.guess)}</b> to open.",
        "Then send its colours, like <code>.g.y.</code> (g green, y yellow, . grey).",
        "Played other words? Send each with its colours: <code>learn .g.y.</code>",
    )


def _that_was_it(board: Board, advised: Advice) -> Button | None:
    word = advised.best_candidate
    if word == advised.guess:
        return THAT_WAS_IT.button("That was it", board.id, board.revision, word)
    label = f"That was it: {text.word(word)}"
    return THAT_WAS_IT.button(label, board.id, board.revision, word) if board.turns else None
