"""The messages for input that `bot.reading` can't read."""

from typing import assert_never

from bot.chat.widgets import puzzles
from bot.chat.widgets.conflicts import describe_conflict, describe_double
from bot.games.daily_game import GAMES
from bot.games.scoring import Rule
from bot.locales import N_, _, ngettext, number
from bot.locales.formats import and_list, language_name
from bot.locales.puzzle_language import puzzle_language
from bot.reading import reasons
from bot.reading.conflicts import Conflict, DoubledLetter
from bot.reading.reasons import Reason, Unreadable
from words.language import ENGLISH, Language

_LONGEST_WORD_SHOWN = 15
_RULES = {
    Rule.NO_LONE_YELLOW: N_("That result is impossible: no row has four greens and a yellow."),
    Rule.COLOUR_FOUND_ONCE: N_(
        "That result is impossible: a colour that is found doesn't come up again."
    ),
    Rule.ONE_SPANGRAM: N_(
        "That result is impossible: a finished game has one 🟡, and doesn't end with 💡."
    ),
    Rule.ONE_BOARD_A_GUESS: N_(
        "That result is impossible: each board takes a guess of its own, within the game's limit."
    ),
}


def describe(reason: Reason | Conflict | DoubledLetter) -> str:  # noqa: C901 - one case a reason
    """Plain text, not yet escaped. It may quote the person's letters."""
    if isinstance(reason, Conflict):
        return describe_conflict(reason)
    match reason:
        case DoubledLetter():
            return describe_double(reason)
        case reasons.WrongAlphabet(expected):
            return _wrong_alphabet(expected)
        case reasons.TextTooLong(limit):
            return ngettext(
                "That is over {count} character long.",
                "That is over {count} characters long.",
                limit,
            )
        case reasons.NotAColour(tile, yes_or_no):
            return _not_a_colour(tile.upper(), yes_or_no)
        case reasons.DoubtfulG():
            return _(
                "Which colour is G? Use g only for green, y for yellow and . for grey: "
                "{word} .g.y.\nOr send the word alone, and tap its colours.",
                word=_example_word(),
            )
        case reasons.WordWithoutHint(word):
            return _with_example(_("{word} has no colours.", word=word.upper()))
        case reasons.WordAndHintDiffer(word, tiles):
            return _with_example(_word_and_hint_differ(word, tiles))
        case reasons.WordsMiscounted(rows, words, length):
            return _with_example(_words_miscounted(rows, words, length))
        case reasons.UnevenRow(row, tiles, first):
            return ngettext(
                "Row {row} has {count} tile, but row 1 has {first}.",
                "Row {row} has {count} tiles, but row 1 has {first}.",
                tiles,
                row=row,
                first=first,
            )
        case reasons.UnsupportedLength(tiles, shortest, longest):
            return _with_example(_unsupported_length(tiles, shortest, longest))
        case reasons.FuturePuzzle(puzzle, todays, game):
            return _(
                "{puzzle} is in the future: today's is {todays}.",
                puzzle=puzzles.title(game, puzzle),
                todays=puzzles.label(game, todays),
            )
        case reasons.ScoreAndGridDiffer(score, rows, won_at):
            return _score_and_grid_differ("X" if score is None else str(score), rows, won_at)
        case Rule():
            return _(_RULES[reason])
        case Unreadable.OTHER_GAME:
            return _(
                "I don't keep that game's results. I keep the daily {games}.",
                games=and_list([game.name for game in GAMES.values()]),
            )
        case Unreadable.PARTIAL_RESULT:
            return _("That isn't a whole result. Paste all that the game's Share button copies.")
        case Unreadable.NOT_A_PICTURE:
            return _("I can't open that as a picture. Send a PNG, JPEG or WebP screenshot.")
        case Unreadable.NO_BOARD:
            return _(
                "I can't find a board in that picture. "
                "Send a screenshot with at least one entered row, letters and all."
            )
        case Unreadable.COSTLY_PICTURE:
            return _(
                "That picture takes too long to read, so I stopped. "
                "Send a plain screenshot, cropped to the board."
            )
        case Unreadable.COSTLY_EXPORT:
            return _(
                "That file takes too long to read, so I imported nothing. "
                "Export a shorter range of dates."
            )
        case reasons.FileTooBig(size):
            return _("That file is over {size} MB. Send a smaller screenshot.", size=size)
        case reasons.TooManyPixels(millions, side):
            return _(
                "That picture is over {millions} million pixels, or {side} on a side. "
                "Crop it to the board.",
                millions=millions,
                side=number(side),
            )
        case _:
            assert_never(reason)


def _example_word() -> str:
    return puzzle_language().examples[0]


def _with_example(sentence: str) -> str:
    return sentence + " " + _("For example: {word} .g.y.", word=_example_word())


def _wrong_alphabet(expected: Language) -> str:
    if expected == ENGLISH:
        return _with_example(_("I can read English letters only, A to Z."))
    return _(
        "That has letters which this game ({language}) doesn't.",
        language=language_name(expected.code),
    )


def _not_a_colour(tile: str, yes_or_no: bool) -> str:
    if tile.isdigit():
        return _(
            "{tile} is not a colour, and 1/2/3 can be read two ways. "
            "In digits, 0 is grey, 1 yellow and 2 green: {word} 02010",
            word=_example_word(),
            tile=tile,
        )
    if yes_or_no:
        cause = _("{tile} is not a colour, and in y/m/n the Y could mean yes or yellow.", tile=tile)
    else:
        cause = _("{tile} is not a colour.", tile=tile)
    remedy = _("Use g for green, y for yellow and . for grey: {word} .g.y.", word=_example_word())
    return f"{cause} {remedy}"


def _word_and_hint_differ(word: str, tiles: int) -> str:
    shown = word.upper()
    return ngettext(
        "{word} has {count} letter, but its hint has {tiles}.",
        "{word} has {count} letters, but its hint has {tiles}.",
        len(word),
        word=shown if len(shown) <= _LONGEST_WORD_SHOWN else f"{shown[:_LONGEST_WORD_SHOWN]}…",
        tiles=ngettext("{count} tile", "{count} tiles", tiles),
    )


def _words_miscounted(rows: int, words: int, length: int) -> str:
    return ngettext(
        "I see {count} row of colours but {words} of {letters}. Give each row its word.",
        "I see {count} rows of colours but {words} of {letters}. Give each row its word.",
        rows,
        words=ngettext("{count} word", "{count} words", words),
        letters=ngettext("{count} letter", "{count} letters", length),
    )


def _unsupported_length(tiles: int, shortest: int, longest: int) -> str:
    if shortest == longest:
        return ngettext(
            "That row has {count} tile, and I need {length}.",
            "That row has {count} tiles, and I need {length}.",
            tiles,
            length=shortest,
        )
    return ngettext(
        "That row has {count} tile, and I need {shortest} to {longest}.",
        "That row has {count} tiles, and I need {shortest} to {longest}.",
        tiles,
        shortest=shortest,
        longest=longest,
    )


def _score_and_grid_differ(score: str, rows: int, won_at: int | None) -> str:
    if won_at == rows:
        return ngettext(
            "The score and the grid disagree: it says {score}/6, but the grid has {count} row.",
            "The score and the grid disagree: it says {score}/6, but the grid has {count} rows.",
            rows,
            score=score,
        )
    if won_at is None:
        return ngettext(
            "The score and the grid disagree: it says {score}/6, "
            "but the grid has {count} row and no win.",
            "The score and the grid disagree: it says {score}/6, "
            "but the grid has {count} rows and no win.",
            rows,
            score=score,
        )
    return ngettext(
        "The score and the grid disagree: it says {score}/6, "
        "but the grid has {count} row and is won in row {won_at}.",
        "The score and the grid disagree: it says {score}/6, "
        "but the grid has {count} rows and is won in row {won_at}.",
        rows,
        score=score,
        won_at=won_at,
    )
