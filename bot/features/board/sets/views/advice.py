"""A set of boards, with its advice or its end."""

from collections.abc import Sequence

from bot.chat.actions import Action
from bot.chat.messenger import Identity
from bot.chat.replies import Screen
from bot.chat.widgets import clues, links, several, text
from bot.locales import _, ngettext
from bot.services.board_sets.helping import Nudge
from bot.services.clues import Step
from bot.store.board_sets import BoardSet
from bot.store.people import Person
from solver import Boards

UNDO = Action("setundo", int, int)
ROWS = Action("setrows", int, int)
NUDGE = Action("setnudge", int, int)
SHOW_WORD = Action("setword", int, int)
ENTER_COLOURS = Action("setcolours", int, int)
THAT_WAS_IT = Action("setwon", int, int)
NOT_ACCEPTED = Action("setrefused", int, int)
SEE_ALL = Action("setwhole", int, int)
CARRY_ON = Action("setcarry", int, int)


def advice(person: Person, board_set: BoardSet, boards: Boards, guess: str | None) -> Screen:
    """With no `guess`, the counts alone."""
    key = (board_set.id, board_set.revision)
    colours = ENTER_COLOURS.button(_("Enter colours"), *key)
    if guess and not board_set.guesses:
        return Screen(text.paragraphs(_opener(boards, guess), _title(board_set)), ((colours,),))
    body = text.paragraphs(
        text.lines(
            several.suggestion(guess) if guess else None,
            several.open_boards(boards, person.high_contrast, with_words=guess is not None),
        ),
        _status(board_set, boards),
        _out_of_view(board_set),
    )
    could_win = len(boards.open) == 1 and guess in boards.positions[boards.open[0]].candidates
    helps = [colours, THAT_WAS_IT.button(_("That was it"), *key) if could_win else None]
    if guess is None:
        helps = [NUDGE.button(_("Hint"), *key), SHOW_WORD.button(_("Show the word"), *key)]
    return Screen(
        body,
        text.keyboard(
            helps if any(boards.remaining) else [],
            [
                UNDO.button(_("Undo"), *key),
                ROWS.button(_("All the rows"), *key),
                NOT_ACCEPTED.button(_("Not accepted"), *key) if guess else None,
            ],
            [SEE_ALL.button(_("There are no more boards"), *key)] if board_set.unseen else [],
        ),
    )


def finished(person: Person, board_set: BoardSet, boards: Boards) -> Screen:
    if board_set.status == "won":
        ending = _("🎉 Solved in {guesses}.", guesses=board_set.guesses)
    else:
        ending = text.lines(_("Out of guesses."), several.open_boards(boards, person.high_contrast))
    may_go_on = board_set.status == "lost" and board_set.guesses == board_set.variant.guesses
    key = (board_set.id, board_set.revision)
    return Screen(
        text.paragraphs(
            ending,
            _status(board_set, boards),
            _("If your game allows more guesses, send the next row.") if may_go_on else None,
        ),
        text.keyboard([UNDO.button(_("Undo"), *key), ROWS.button(_("All the rows"), *key)]),
    )


def rows(person: Person, board_set: BoardSet) -> str:
    boards = [position.rows for position in board_set.boards.positions]
    return text.paragraphs(_title(board_set), several.grids(boards, person.high_contrast))


def nudge(board_set: BoardSet, shown: Nudge) -> Screen:
    key = (board_set.id, board_set.revision)
    higher = shown.hints.above(shown.step)
    more = NUDGE.button(clues.label(shown.hints, higher), *key) if higher is not Step.WORD else None
    return Screen(
        several.about(shown.board, clues.up_to(shown.hints, shown.step)),
        text.keyboard([more], [SHOW_WORD.button(_("Show the word"), *key)]),
    )


def in_group(person: Person, me: Identity) -> Screen:
    body = _(
        "{name}, I have your boards. Their advice is in our private chat.",
        name=text.name(person.name),
    )
    return Screen(body, ((links.open_privately(me, _("Carry on in private"), "next"),),))


def new_day(old: BoardSet, fresh: BoardSet) -> Screen:
    body = _("It's a new day, so I've started new boards. Your last ones are unfinished.")
    return Screen(body, ((CARRY_ON.button(_("Carry on the old one"), old.id, fresh.id),),))


def recoloured(guesses: Sequence[str]) -> str:
    return _("I've replaced the colours of {words}.", words=", ".join(map(text.word, guesses)))


def dropped(word: str) -> str:
    return _("I've dropped {word} from your board.", word=text.word(word))


def nothing_to_undo() -> str:
    return _("Your boards are empty, so there is nothing to undo.")


def colours_needed() -> str:
    return _("Send your guess and its colours for each open board, or a screenshot.")


def _opener(boards: Boards, guess: str) -> str:
    return text.lines(
        several.suggestion(guess),
        _(
            "Then send a screenshot, or its colours for each board in turn: {example}",
            example=text.code(" ".join([".g.y."] + ["y...."] * (len(boards.positions) - 1))),
        ),
    )


def _title(board_set: BoardSet) -> str:
    count = several.board_count(board_set.count)
    return text.dotted(f"📝 <b>{count}</b>", text.language_name(board_set.variant))


def _status(board_set: BoardSet, boards: Boards) -> str:
    left = ngettext("{count} guess left", "{count} guesses left", boards.guesses_left)
    is_counting = board_set.status == "open" and boards.guesses_left
    guesses = " ".join(text.word(turn.guess) for turn in board_set.turns)
    return text.lines(text.dotted(_title(board_set), left if is_counting else None), guesses)


def _out_of_view(board_set: BoardSet) -> str | None:
    if not board_set.unseen:
        return None
    return _("More boards may be out of view. Scroll, and send a screenshot of the rest.")
