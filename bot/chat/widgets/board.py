"""What several features show of a board: its title, its end and its buttons."""

from collections.abc import Sequence
from urllib.parse import quote

from bot.chat.actions import Action
from bot.chat.replies import Button, Screen
from bot.chat.widgets import ladder, problems, text
from bot.locales import _
from bot.locales.puzzle_language import puzzle_language
from bot.reading.conflicts import conflict
from bot.services.boards.mistakes import Mistake
from bot.store.boards import Board
from bot.store.people import Person
from solver import Position, Row
from words.language import ENGLISH

UNDO = Action("undo", int, int)
NEW_BOARD = Action("new", int, int)
WHY = Action("why", int, int)
REVIEW = Action("review", ("board", "game"), int)
NEXT_HINT = Action("nexthint")
OWN_HINT = Action("ownhint")
SHARED_HINT = Action("sharedhint")


def with_title(board: Board, person: Person) -> str:
    title = text.dotted(
        _("📝 <b>Your board</b>"),
        text.language_name(board.variant),
        _("hard mode") if board.hard else None,
        _("another site") if board.answers == "common" else None,
    )
    return text.lines(title, text.rows(board.rows, person.high_contrast))


def finished(person: Person, board: Board, position: Position) -> Screen:
    if board.status == "won":
        ending = _("🎉 Solved in {guesses}.", guesses=board.turns)
    else:
        ending = text.sentences(_("Out of guesses."), ladder.likeliest(position, every_word=True))
    going_on = _("If your game allows more guesses, send the next row.")
    key = (board.id, board.revision)
    return Screen(
        text.paragraphs(with_title(board, person), ending, going_on if board.may_go_on else None),
        text.keyboard(
            [REVIEW.button(_("Review"), "board", board.id), _meaning(position)],
            [UNDO.button(_("Undo"), *key), NEW_BOARD.button(_("New board"), *key)],
        ),
    )


def mistake_cause(rows: Sequence[Row], mistake: Mistake) -> str:
    if mistake.unknown:
        return text.not_listed(mistake.unknown)
    if clash := conflict(rows):
        return text.escape(problems.describe(clash))
    no_fit = _("No word I know fits these colours.")
    if puzzle_language().knows_every_guess:
        return no_fit
    return text.sentences(no_fit, _("The answer may be a word that my list lacks."))


def _meaning(position: Position) -> Button | None:
    word = position.rows[-1].guess if position.solved else ""
    language = position.answers.language
    if word not in position.answers or language.is_slur(word):
        return None
    label = _("What {word} means", word=text.word(word))
    # Tiles have no accents or capitals, which another language's page may need in its title.
    page = "wiki/" if language == ENGLISH else "w/index.php?search="
    return Button(label, url=f"https://{language.code}.wiktionary.org/{page}{quote(word)}")
