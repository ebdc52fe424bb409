"""Why a board can't take what was sent, and asking for the other half of a grid."""

from collections.abc import Sequence

from bot.chat.errors import ErrorReply
from bot.chat.widgets import text
from bot.locales import _, ngettext
from bot.services.boards import reasons
from bot.services.boards.reasons import Because
from bot.store.people import Person


def ask_for_grid() -> str:
    return _(
        "I see no colours in that. If those are your guesses, paste your share grid next. "
        "Or send each with its colours, like {example}.",
        example=text.example_row(),
    )


def ask_for_guesses(person: Person, hints: Sequence[str]) -> str:
    request = ngettext(
        "Each row needs its word. Send the {count} guess in one message.",
        "Each row needs its word. Send the {count} guesses in one message, in order.",
        len(hints),
    )
    return text.paragraphs(text.grid(hints, person.high_contrast), request)


def invite_guesses(count: int) -> str:
    return ngettext(
        "For a review, send your {count} guess.",
        "For a review, send your {count} guesses in one message.",
        count,
    )


def which_word(hint: str) -> str:
    return _(
        "I haven't suggested a word for those colours. "
        "Send your guess with them: <code>learn {hint}</code>",
        hint=hint if len(hint) == len("learn") else ".g.y.",
    )


def refusal(reason: reasons.Reason) -> ErrorReply:
    holds_no_letters = isinstance(reason, Because | reasons.NoSuggestion | reasons.TooManyRows)
    return ErrorReply(_cause(reason), public=holds_no_letters)


def _cause(reason: reasons.Reason) -> str:  # noqa: C901 - a branch for each reason
    example = text.example_row()
    match reason:
        case Because.SEVERAL_HINTS:
            return _(
                "Those are colours for several rows. Give each its word, like {example}.",
                example=example,
            )
        case Because.ROW_AFTER_WIN:
            return _(
                "All greens ends a board, so no row can follow one. /new starts another board."
            )
        case Because.EDITED_TOO_LATE:
            return _("That message is from an earlier board, so I've changed nothing.")
        case Because.NOTHING_TO_MEND:
            return _(
                "No row of yours is waiting to be corrected. Send one like {example}.",
                example=example,
            )
        case reasons.NoSuggestion(hint):
            return which_word(hint)
        case reasons.WrongTileCount(guess, hint):
            return _(
                "{word} has {letters}, but the hint has {tiles}. "
                "Send one for each letter, like {example}.",
                word=text.word(guess),
                letters=text.letter_count(len(guess)),
                tiles=ngettext("{count} tile", "{count} tiles", len(hint)),
                example=example,
            )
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
