"""What several features show of a board: its title, its end and its buttons."""

from collections.abc import Sequence
from dataclasses import replace
from urllib.parse import quote

from bot.chat.actions import Action
from bot.chat.widgets import advice, problems, several, text
from bot.locales import _, ngettext
from bot.locales.puzzle_language import puzzle_language
from bot.messages.replies import Button, Edit, Reply, Screen, Send
from bot.services.boards.mistakes import Flaw, Mistake
from bot.store.boards import Board
from bot.store.people import Person
from solver import Boards, Position
from words.language import ENGLISH, Language

UNDO = Action("undo", int, int)
NEW_BOARD = Action("new", int, int)
ALL_ROWS = Action("rows", int, int)
WHY = Action("why", int, int)
REVIEW = Action("review", ("board", "game"), int)
NEXT_HINT = Action("nexthint")
OWN_HINT = Action("ownhint")
SHARED_HINT = Action("sharedhint")


def subject(board_id: int) -> str:
    """Of a board's one live message in a chat."""
    return f"board {board_id}"


def superseding(reply: Reply, dropped: Sequence[int]) -> Reply:
    """If it is a live message, it takes away those of the boards that were dropped."""
    if dropped and isinstance(reply, Send | Edit) and reply.screen.subject:
        return replace(reply, screen=replace(reply.screen, supersedes=(*map(subject, dropped),)))
    return reply


def title(board: Board) -> str:
    variant, language = board.variant, text.language_name(board.variant)
    if not board.is_single:
        return text.dotted(f"📝 <b>{several.board_count(board.count)}</b>", language)
    return text.dotted(
        _("📝 <b>Your board</b>"),
        language,
        _("hard mode") if variant.hard else None,
        _("another site") if variant.answers == "common" else None,
    )


def with_title(board: Board, person: Person) -> str:
    count = board.variant.guesses - board.guesses
    is_counting = board.status == "open" and board.turns and count > 0 and not board.is_single
    left = ngettext("{count} guess left", "{count} guesses left", count) if is_counting else None
    return text.lines(text.dotted(title(board), left), played(board, person))


def played(board: Board, person: Person) -> str:
    """Several words' rows would fill a screen, so only their guesses are shown."""
    if board.is_single:
        return text.rows(board.rows, person.high_contrast)
    return " ".join(text.word(turn.guess) for turn in board.turns)


def finished(person: Person, board: Board, boards: Boards) -> Screen:
    key, position = (board.id, board.revision), boards.positions[0]
    if board.status == "won":
        ending = _("🎉 Solved in {guesses}.", guesses=board.guesses)
    elif board.is_single:
        ending = text.sentences(_("Out of guesses."), advice.likeliest(position, every_word=True))
    else:
        ending = text.lines(_("Out of guesses."), several.open_boards(boards, person.high_contrast))
    going_on = _("If your game allows more guesses, send the next row.")
    looks = [REVIEW.button(_("Review"), "board", board.id), meaning(position)]
    return Screen(
        text.paragraphs(with_title(board, person), ending, going_on if board.may_go_on else None),
        text.keyboard(
            looks if board.is_single else [ALL_ROWS.button(_("All the rows"), *key)],
            [UNDO.button(_("Undo"), *key), NEW_BOARD.button(_("New board"), *key)],
        ),
        subject=subject(board.id),
    )


def mistake_cause(mistake: Mistake) -> str:
    if mistake.flaw is Flaw.UNKNOWN_GUESS:
        return text.not_listed(mistake.guesses)
    if mistake.flaw is Flaw.SENT_AGAIN:
        words = ", ".join(map(text.word, mistake.guesses))
        return _("You have sent {words} before, with other colours.", words=words)
    cause = _("No word I know fits these colours.")
    if mistake.clash:
        cause = text.escape(problems.describe(mistake.clash))
    elif not puzzle_language().knows_every_guess:
        cause = text.sentences(cause, _("The answer may be a word that my list lacks."))
    return several.about(mistake.board, cause)


def meaning(position: Position) -> Button | None:
    word = position.rows[-1].guess if position.solved else ""
    return meaning_button(word, position.answers.language) if word in position.answers else None


def meaning_button(word: str, language: Language) -> Button | None:
    if language.is_slur(word):
        return None
    label = _("What {word} means", word=text.word(word))
    # Tiles have no accents or capitals, which another language's page may need in its title.
    page = "wiki/" if language == ENGLISH else "w/index.php?search="
    return Button(label, url=f"https://{language.code}.wiktionary.org/{page}{quote(word)}")
