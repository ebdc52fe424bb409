"""Clues in words, and the buttons that ask for help."""

from collections.abc import Iterable

from bot.chat.actions import Action
from bot.chat.widgets import puzzles, text
from bot.games.daily_game import WORDLE
from bot.locales import N_, _, ngettext
from bot.locales.formats import and_list, full_date, or_list
from bot.services.clues import Clues, Step, Tip, Topic
from bot.services.clues.kinds import (
    Clue,
    Contains,
    Ending,
    Lacks,
    Placed,
    Repeats,
    VowelAt,
    Vowels,
    WorthTesting,
)

STEP_FIELDS = tuple(step.field for step in Step if step is not Step.CLUE)
TOPIC_FIELDS = tuple(topic.value for topic in Topic)
ASK_CLUE = Action("askclue", TOPIC_FIELDS)
"""About the game or the board, whichever is in use."""
ASK_BOARD_CLUE = Action("askboardclue", TOPIC_FIELDS)

_VOWEL_AT = {
    (0, True): N_("Its first letter is <b>a vowel</b>, counting {vowels}."),
    (0, False): N_("Its first letter is <b>not a vowel</b>, counting {vowels}."),
    (-1, True): N_("Its last letter is <b>a vowel</b>, counting {vowels}."),
    (-1, False): N_("Its last letter is <b>not a vowel</b>, counting {vowels}."),
}


def clue_label(told: int) -> str:
    return _("Another clue") if told else _("Give me a clue")


def puzzle_name(puzzle: int) -> str:
    return text.dotted(puzzles.title(WORDLE, puzzle), full_date(WORDLE.day_of(puzzle)))


def heading(clues: Clues) -> str | None:
    """Names the puzzle that true clues are about, since we may have the person's day wrong."""
    if clues.puzzle is None:
        return None
    changed = _("Forget my earlier clues: they weren't about this word.")
    return text.lines(puzzle_name(clues.puzzle), changed if clues.replaces_others else None)


def told(clues: Clues) -> str:
    """The earlier clues, and then the answer to what was asked."""
    answer = f"👉 {tip(clues.answer)}" if clues.answer else None
    return text.lines(*earlier(clues), answer)


def earlier(clues: Clues) -> list[str]:
    """Several placed letters are easier to take in as one outline of the word."""
    others = [each for each in clues.tips if each != clues.answer]
    unplaced = [each for each in others if each.place is None]
    if len(others) - len(unplaced) < 2:
        return [*map(tip, others)]
    return [*map(tip, unplaced), text.code(" ".join(text.word(clues.outline)))]


def no_answer(clues: Clues, topic: Topic, *, is_known: bool) -> str | None:
    """Why nothing was told, if nothing was. `is_known` says whether we have the word."""
    if clues.answer:
        return None
    if not is_known:
        return _("I don't know the word, and the rows don't tell me enough yet.")
    if clues.has_more and topic is not Topic.NEXT:
        return _("I have nothing new to tell you about that.")
    return _("Any more would give the word away.")


def misfit(puzzle: int, guess: str) -> str:
    return _(
        "This doesn't look like today's puzzle ({puzzle}): {guess} gets other colours there.",
        puzzle=puzzle_name(puzzle),
        guess=text.word(guess),
    )


def the_answer(puzzle: int, word: str) -> str:
    return text.lines(puzzle_name(puzzle), _("The answer is {word}.", word=text.word(word)))


def tip(given: Tip) -> str:
    if given.chance is None or given.chance == 1:
        return _clue(given.clue)
    sureness = _("({chance} sure)", chance=text.percent(given.chance))
    return f"{_clue(given.clue)} <i>{sureness}</i>"


def _clue(clue: Clue) -> str:
    match clue:
        case Vowels():
            return _vowels(clue)
        case Repeats(does):
            return _("It <b>repeats a letter</b>.") if does else _("No letter comes twice.")
        case VowelAt(index, is_one, vowels):
            return _(_VOWEL_AT[index, is_one], vowels=text.word(vowels))
        case Ending(endings):
            listed = _one_of(f"-{each}" if each[1:] else each for each in endings.split())
            return _("It ends in <b>{letters}</b>.", letters=listed)
        case Contains(letter):
            return _("It has the letter <b>{letter}</b>.", letter=text.word(letter))
        case Lacks(letters):
            return _("It has no <b>{letters}</b>.", letters=_one_of(letters))
        case Placed(letters, 0):
            return _("It starts with <b>{letter}</b>.", letter=_one_of(letters))
        case Placed(letters, index):
            return _(
                "It has <b>{letter}</b> in place {place}.", letter=_one_of(letters), place=index + 1
            )
        case WorthTesting(letters):
            listed = and_list([text.word(each) for each in letters])
            return _("Play a word with <b>{letters}</b>.", letters=listed)


def _vowels(clue: Vowels) -> str:
    vowels = text.word(clue.vowels)
    if not clue.most:
        return _("It has none of {vowels}.", vowels=" ".join(vowels))
    if clue.least < clue.most:
        return _(
            "It has <b>{least} or {most} vowels</b>, counting {vowels}.",
            least=clue.least,
            most=clue.most,
            vowels=vowels,
        )
    return ngettext(
        "It has <b>{count} vowel</b>, counting {vowels}.",
        "It has <b>{count} vowels</b>, counting {vowels}.",
        clue.most,
        vowels=vowels,
    )


def _one_of(letters: Iterable[str]) -> str:
    return or_list([text.word(each) for each in letters])
