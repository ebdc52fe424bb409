"""Why a board can't take what was sent."""

from bot.chat.errors import ErrorReply
from bot.chat.widgets import several, text
from bot.locales import _, ngettext
from bot.locales.formats import and_list
from bot.services.boards import reasons
from bot.services.boards.reasons import CannotChange


def refusal(reason: reasons.Reason) -> ErrorReply:
    no_letters = CannotChange | reasons.NoSuggestion | reasons.TooManyRows | reasons.TooManyBoards
    return ErrorReply(_cause(reason), public=isinstance(reason, no_letters))


def _cause(reason: reasons.Reason) -> str:  # noqa: C901 - a branch for each reason
    example = text.example_row()
    match reason:
        case CannotChange.SEVERAL_HINTS:
            return _(
                "Those are colours for several rows. Give each its word, like {example}.",
                example=example,
            )
        case CannotChange.ROW_AFTER_WIN:
            return _(
                "All greens ends a board, so no row can follow one. /new starts another board."
            )
        case CannotChange.WIN_WITHOUT_ROWS:
            return _(
                "Well done! I don't know how many guesses that took. "
                "Paste your result, and I'll record it."
            )
        case CannotChange.FINISHED_TODAY:
            return _(
                "You have finished today's puzzle. "
                "/review shows how you did, and /new starts another board."
            )
        case CannotChange.EDITED_TOO_LATE:
            return _("That message is from an earlier board, so I've changed nothing.")
        case CannotChange.NOTHING_TO_MEND:
            return _(
                "No row of yours is waiting to be corrected. Send one like {example}.",
                example=example,
            )
        case CannotChange.NOTHING_TO_CHECK:
            return _("No picture of yours is waiting to be checked. Send me one here.")
        case CannotChange.COLOURS_NEEDED:
            return _("Send your guess and its colours for each open board, or a screenshot.")
        case CannotChange.NO_UNDO_IN_GAME:
            return _(
                "A guess in our game can't be taken back. /next turns to your board, where one can."
            )
        case reasons.NoSuggestion(hint, is_new_day):
            cause = _(
                "I haven't suggested a word for those colours. "
                "Send your guess with them: <code>learn {hint}</code>",
                hint=hint if len(hint) == len("learn") else _(".g.y."),
            )
            return text.sentences(_("It's a new day.") if is_new_day else None, cause)
        case reasons.WrongHintCount(guess, given, open_boards):
            cause = ngettext(
                "{word} needs {count} hint, for board {boards}, but has {given}.",
                "{word} needs {count} hints, for boards {boards}, but has {given}.",
                len(open_boards),
                word=text.word(guess),
                boards=and_list([str(board + 1) for board in open_boards]),
                given=given,
            )
            example = text.code(" ".join([guess, *["." * len(guess)] * len(open_boards)]))
            remedy = _("Like this: {example}\n/new starts another game.", example=example)
            return text.lines(cause, remedy)
        case reasons.TooManyBoards(given, most):
            return _(
                "The first guess needs a hint for each board, from 2 to {most}, but has {given}.",
                most=most,
                given=given,
            )
        case reasons.WrongTileCount(guess, hint, board):
            cause = _(
                "{word} has {letters}, but the hint has {tiles}. "
                "Send one for each letter, like {example}.",
                word=text.word(guess),
                letters=text.letter_count(len(guess)),
                tiles=ngettext("{count} tile", "{count} tiles", len(hint)),
                example=example,
            )
            return several.about(board, cause)
        case reasons.WrongLength(guess, length):
            return _(
                "{word} has {letters}, but this board's words have {length}. "
                "/new starts another board.",
                word=text.word(guess),
                letters=text.letter_count(len(guess)),
                length=length,
            )
        case reasons.TooManyRows(count, allowed):
            return ngettext(
                "That would make {count} row, and a board holds {most}. /new starts another board.",
                "That would make {count} rows, and a board holds {most}. "
                "/new starts another board.",
                count,
                most=allowed,
            )
        case reasons.WrongGuessCount(rows, guesses):
            return _(
                "Your grid has {rows}, but that is {guesses}. "
                "Send one for each row, the last included.",
                rows=ngettext("{count} row", "{count} rows", rows),
                guesses=ngettext("{count} guess", "{count} guesses", guesses),
            )
        case reasons.LastWordRefused(word):
            return _(
                "{word} is the only word I know that fits. Check the colours, or /undo a row.",
                word=text.word(word),
            )
        case reasons.NotTheAnswer(word):
            return _(
                "{word} is no word that fits your rows, so the board is as it was. "
                "Check the spelling, or /undo a row with wrong colours.",
                word=text.word(word),
            )
        case reasons.WrongTurn(first, last):
            return _(
                "With the rows that you sent, a win comes on guess {first} at the earliest and "
                "{last} at the latest. /undo takes a row back.",
                first=first,
                last=last,
            )
        case reasons.TooManyRefused(limit):
            return ngettext(
                "I drop at most {count} word from a board. /new starts another.",
                "I drop at most {count} words from a board. /new starts another.",
                limit,
            )
