"""An open board with its advice, in private and in a group."""

from collections.abc import Sequence

from bot.chat.actions import HINT, WORD, Action
from bot.chat.messenger import Identity
from bot.chat.widgets import advice, clues, several, text
from bot.chat.widgets.board import UNDO, subject, with_title
from bot.chat.widgets.clues import STEP_FIELDS
from bot.chat.widgets.links import enter_rows_privately, open_privately
from bot.locales import _, ngettext
from bot.messages.replies import Button, Keyboard, Screen
from bot.services.boards.helping import Help, has_true_clues
from bot.services.boards.taps import likely_hints
from bot.services.clues import Step
from bot.store.boards import Board
from bot.store.people import Person

THAT_WAS_IT = Action("won", int, int, WORD)
MORE = Action("more", int, int, STEP_FIELDS)
CLIMB = Action("climb", int, int, STEP_FIELDS)
ENTER_COLOURS = Action("colours", int, int, WORD)
GOT = Action("got", int, int, WORD, HINT)
BACK = Action("untap", int, int)
CARRY_ON = Action("carry", int, int)
SEE_ALL = Action("whole", int, int)
REVEAL = Action("reveal", int, int, ("count", "clue", "word"))
NEXT_CLUE = Action("clue", int, int, int)

_LONGEST_IN_PAIRS = 6
"""Two rows of more squares than this don't fit across a phone."""


def open_board(person: Person, board: Board, shown: Help, *, warn_of_mark: bool) -> Screen:
    body = (_on_one if board.is_single else _on_several)(person, board, shown)
    key = board.id, board.revision
    helps: list[Sequence[Button | None]] = []
    if shown.guess:
        colours = ENTER_COLOURS.button(_("Enter colours"), *key, shown.guess)
        if likely := _likely_hints(person, board, shown, shown.guess):
            ask = _("Played {word}? Tap its colours.", word=text.word(shown.guess))
            body = text.paragraphs(body, ask)
        helps = [*likely, [colours, _that_was_it(board, shown, shown.guess)]]
    elif any(shown.boards.remaining):
        told = len(board.clues)
        count = CLIMB.button(_("How many words are left?"), *key, Step.COUNT.field)
        helps = [
            [count if board.is_single and shown.step is Step.BOARD else None],
            [
                NEXT_CLUE.button(clues.clue_label(told), *key, told),
                CLIMB.button(_("Suggest a guess"), *key, Step.WORD.field),
            ],
        ]
    undo = UNDO.button(_("Undo"), *key) if board.turns else None
    return Screen(
        text.paragraphs(body, advice.help_mark_notice() if warn_of_mark else None),
        text.keyboard(
            *helps,
            [undo, MORE.button(_("More"), *key, shown.step.field)],
            [SEE_ALL.button(_("There are no more boards"), *key)] if board.unseen else [],
        ),
        subject=subject(board.id),
    )


def hint_buttons(
    hints: Sequence[str], high_contrast: bool, action: Action, *key: int | str
) -> Keyboard:
    buttons = [action.button(text.squares(hint, high_contrast), *key, hint) for hint in hints]
    return text.in_rows(buttons, 1 if any(len(hint) > _LONGEST_IN_PAIRS for hint in hints) else 2)


def new_day(old: Board, fresh: Board) -> Screen:
    body = ngettext(
        "It's a new day, so I've started a new board. Your last one is unfinished, at {count} row.",
        "It's a new day, so I've started a new board. "
        "Your last one is unfinished, at {count} rows.",
        old.guesses,
    )
    carry_on = CARRY_ON.button(_("Carry on the old one"), old.id, fresh.id)
    return Screen(body, text.keyboard([carry_on]))


def in_group(person: Person, board: Board, me: Identity, *, warn_of_mark: bool) -> Screen:
    """What a group may see of someone's board: its colours, and never a letter."""
    if not board.guesses:
        return no_board(person, me)
    name = text.name(person.name)
    carry_on = open_privately(me, _("Carry on in private"), "next")
    if not board.is_single:
        body = _("{name}, I have your boards. Their advice is in our private chat.", name=name)
        return Screen(body, text.keyboard([carry_on]))
    grid = text.grid((row.hint for row in board.rows), person.high_contrast)
    if board.status != "open":
        if board.status == "won":
            outcome = _("<b>{name}</b> solved it in {guesses}.", name=name, guesses=board.guesses)
        else:
            outcome = _("<b>{name}</b> is out of guesses.", name=name)
        review = open_privately(me, _("Review in private"), "review")
        return Screen(text.lines(outcome, grid), text.keyboard([review]))
    body = text.paragraphs(
        text.lines(_("<b>{name}</b>, tap for help that only you can see.", name=name), grid),
        advice.help_mark_notice() if warn_of_mark else None,
    )
    count, clue, word = (
        REVEAL.button(label, person.id, board.id, step.field)
        for step, label in (
            (Step.COUNT, _("How many words are left?")),
            (Step.CLUE, _("Give me a clue")),
            (Step.WORD, _("Suggest a guess")),
        )
    )
    return Screen(body, text.keyboard([count], [clue, word], [carry_on]))


def no_board(person: Person, me: Identity) -> Screen:
    body = _(
        "<b>{name}</b>, send me your rows in private, where they spoil nothing.",
        name=text.name(person.name),
    )
    return Screen(body, enter_rows_privately(me))


def _on_one(person: Person, board: Board, shown: Help) -> str:
    [position], advised, step = shown.boards.positions, shown.advice, shown.step
    if not position.remaining:
        told = _("No word I know fits these colours.")
    elif advised is None:
        told = advice.count_sentence(position) if step is Step.COUNT else ""
    elif board.turns:
        told = advice.full_advice(position, advised, every_word=person.strongest_words)
    else:
        told = _(
            "<b>Try {guess}</b> to open.\n"
            "Then send its colours, like <code>.g.y.</code> (g green, y yellow, . grey).\n"
            "Played other words? Send each with its colours: <code>learn .g.y.</code>",
            guess=text.word(advised.guess),
        )
    doubled = text.doubled_letter_note(board.rows) if step in (Step.BOARD, Step.WORD) else None
    basis = _("<i>Going by your clues too.</i>") if told and has_true_clues(board) else None
    return text.paragraphs(with_title(board, person), told, basis, doubled)


def _on_several(person: Person, board: Board, shown: Help) -> str:
    boards, guess = shown.boards, shown.guess
    if not board.turns:
        told = _(
            "Then send a screenshot, or its colours for each board in turn: {example}",
            example=text.code(" ".join([_(".g.y.")] + ["....."] * (board.count - 1))),
        )
    else:
        told = several.open_boards(boards, person.high_contrast, with_words=guess is not None)
    scroll = _("More boards may be out of view. Scroll, and send a screenshot of the rest.")
    return text.paragraphs(
        text.lines(guess and several.suggestion(guess), told),
        with_title(board, person),
        scroll if board.unseen else None,
    )


def _likely_hints(person: Person, board: Board, shown: Help, guess: str) -> Keyboard:
    """A win is left out where "That was it" stands for it."""
    boards = shown.boards
    if len(boards.open) != 1 or board.unseen:
        return ()
    hints = likely_hints(boards.positions[boards.open[0]], guess)
    if not shown.advice or shown.advice.best_candidate == guess:
        hints = [hint for hint in hints if set(hint) != {"g"}]
    return hint_buttons(hints, person.high_contrast, GOT, board.id, board.revision, guess)


def _that_was_it(board: Board, shown: Help, guess: str) -> Button | None:
    key, boards = (board.id, board.revision), shown.boards
    word = shown.advice.best_candidate if shown.advice else guess
    if word != guess:
        label = _("That was it: {word}", word=text.word(word))
        return THAT_WAS_IT.button(label, *key, word) if board.turns else None
    is_last = len(boards.open) == 1 and not board.unseen
    could_win = board.is_single or (is_last and word in boards.positions[boards.open[0]].candidates)
    return THAT_WAS_IT.button(_("That was it"), *key, word) if could_win else None
