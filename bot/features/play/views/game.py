"""A game against the bot."""

from bot.chat.actions import WORD, Action
from bot.chat.errors import ErrorReply
from bot.chat.replies import Button, Screen
from bot.chat.widgets import hard_mode, ladder, text
from bot.chat.widgets.board import REVIEW
from bot.chat.widgets.several import board_count
from bot.features.play.views import several
from bot.games.variant import Variant
from bot.locales import _, ngettext
from bot.reading.board_rows import GAME_SIZES
from bot.services.play.games import Because, Reason, TooManyTurns
from bot.services.play.rules import Fault, IllegalGuess, untried_letters
from bot.store.games import Game
from bot.store.people import Person

_RULES = ("normal", "hard", *(f"x{size}" for size in GAME_SIZES))
_LENGTHS = tuple(map(str, Variant().lengths))

HINT = Action("hint", int, int)
GIVE_UP = Action("giveup", int, int)
CONFIRM = Action("guess", int, int, WORD)
START_OVER = Action("startover", int, int, _RULES, _LENGTHS)
PLAY_AGAIN = Action("play", _RULES, _LENGTHS)

GAME_MARK = "🎲"
"""In every message about a game, so that a reply to one can be recognised as a guess."""


def title(game: Game, name: str | None = None) -> str:
    name = name or _("Our game")
    return text.dotted(
        f"{GAME_MARK} <b>{name}</b>",
        text.language_name(game.variant),
        _("challenge") if game.challenge_token else None,
        _("hard mode") if game.hard else None,
        board_count(game.variant.boards) if game.variant.boards > 1 else None,
    )


def rows(game: Game, high_contrast: bool, *, pictured: bool) -> str:
    if game.variant.boards > 1:
        return several.rows(game, high_contrast, pictured=pictured)
    return text.rows(game.rows, high_contrast)


def doubled_letter_note(game: Game) -> str | None:
    return text.doubled_letter_note(game.rows) if game.variant.boards == 1 else None


def letters_left(game: Game) -> str | None:
    if not game.guesses:
        return None
    language, is_single = game.variant.language, game.variant.boards == 1
    found = language.upper(" ".join(sorted({letter for row in game.rows for letter in row.lit})))
    untried = language.upper(" ".join(untried_letters(game.position, language)))
    return text.lines(
        _("In the word: <b>{letters}</b>", letters=found) if found and is_single else None,
        _("Letters left: {letters}", letters=untried) if untried else _("Letters left: none"),
    )


def guesses_left(game: Game) -> str:
    return ngettext("{count} guess left.", "{count} guesses left.", game.position.guesses_left)


def answer_was(game: Game) -> str:
    if game.variant.boards > 1:
        return several.answers_were(game)
    return _("The word was <b>{word}</b>.", word=text.word(game.answer))


def playing(game: Game, person: Person) -> Screen:
    opening = ngettext(
        "I've picked a {length}-letter word. You have {count} guess.",
        "I've picked a {length}-letter word. Send the first of {count} guesses.",
        game.variant.guesses,
        length=len(game.answer),
    )
    opening = several.opening(game) if game.variant.boards > 1 else opening
    status = text.lines(letters_left(game), guesses_left(game) if game.guesses else opening)
    key = (game.id, len(game.guesses))
    return Screen(
        text.paragraphs(_board(game, person), doubled_letter_note(game), status),
        text.keyboard([HINT.button(_("Hint"), *key), GIVE_UP.button(_("Give up"), *key)]),
    )


def under_way(game: Game, person: Person, wanted: Variant) -> Screen:
    prompt = ngettext(
        "We haven't finished this one: {count} guess left. Send a word to carry on.",
        "We haven't finished this one: {count} guesses left. Send a word to carry on.",
        game.position.guesses_left,
    )
    fields = (game.id, len(game.guesses), _rules(wanted), wanted.length)
    return Screen(
        text.paragraphs(_board(game, person), text.lines(letters_left(game), prompt)),
        text.keyboard([START_OVER.button(_("Give up and start a new game"), *fields)]),
    )


def confirm(game: Game, person: Person, word: str) -> Screen:
    question = _(
        "We left this a while ago. Is {word} your next guess in it?\n"
        "For help with another puzzle, send the word with its colours.",
        word=text.word(word),
    )
    label = _("Yes, guess {word}", word=text.word(word))
    yes = CONFIRM.button(label, game.id, len(game.guesses), word)
    return Screen(text.paragraphs(_board(game, person), question), text.keyboard([yes]))


def over(game: Game, person: Person) -> Screen:
    won = _("🎉 You got it in {guesses}!", guesses=len(game.guesses))
    ending = won if game.status == "won" else answer_was(game)
    return Screen(text.paragraphs(_board(game, person), ending))


def share(game: Game, person: Person) -> Screen:
    """A message of its own with no letters, fit to forward."""
    variant = game.variant
    result = text.result(len(game.guesses) if game.status == "won" else None, variant)
    length = text.letter_count(variant.length) if variant.length != Variant().length else None
    heading = text.dotted(_("wordler {result}", result=result), text.language_name(variant), length)
    grid = text.grid((row.hint for row in game.rows), person.high_contrast)
    if variant.boards > 1:
        heading = text.dotted(heading, board_count(variant.boards))
        grid = several.scores(game, person.high_contrast)
    body = text.paragraphs(heading + f" {ladder.HELP_MARK}" * game.helped, grid)
    again = PLAY_AGAIN.button(_("Play again"), _rules(variant), variant.length)
    return Screen(body, text.keyboard([Button(_("Copy"), copy=body), review_button(game), again]))


def review_button(game: Game) -> Button | None:
    can_be_rated = game.guesses and game.variant.boards == 1
    return REVIEW.button(_("Review"), "game", game.id) if can_be_rated else None


def unknown_option(typed: str, variant: Variant) -> str:
    if len(variant.lengths) == 1:
        return _(
            "I don't know the option {option}. There is <code>/play hard</code>. "
            "In this language my words all have {letters}.",
            option=text.quote(typed),
            letters=text.letter_count(variant.length),
        )
    return _(
        "I don't know the option {option}. There is <code>/play hard</code>, "
        "<code>/play x4</code> for 2, 4 or 8 boards, and "
        "<code>/play 6</code> for words of {shortest} to {longest} letters.",
        option=text.quote(typed),
        shortest=min(variant.lengths),
        longest=max(variant.lengths),
    )


def one_at_a_time() -> str:
    return _("In our game, send one word at a time. That cost no turn.")


def edits_dont_count() -> str:
    return _("An edit isn't a guess in our game. Send the word as a new message.")


def refusal(reason: Reason) -> ErrorReply:
    match reason:
        case Because.NO_GAME:
            cause = _("No game is under way. /play starts one.")
        case Because.GAMES_OFF:
            cause = _("The admins have turned games off here. /play works in our private chat.")
        case TooManyTurns(limit):
            cause = f"{GAME_MARK} " + ngettext(
                "You've had {count} turn running. Let someone else have a go.",
                "You've had {count} turns running. Let someone else have a go.",
                limit,
            )
        case IllegalGuess():
            cause = text.sentences(GAME_MARK, _illegal(reason), _("That cost no turn."))
    return ErrorReply(cause, public=True)


def _illegal(illegal: IllegalGuess) -> str:
    word = text.word(illegal.guess)
    match illegal.fault:
        case Fault.WRONG_LENGTH:
            return _(
                "{word} has {letters}, but our game's word has {length}.",
                word=word,
                letters=text.letter_count(len(illegal.guess)),
                length=illegal.length,
            )
        case Fault.UNKNOWN | Fault.NOT_A_CANDIDATE:
            return _("{word} is not in our game's word list.", word=word)
        case Fault.REPEATED:
            return _("{word} has been guessed already in our game.", word=word)
        case rule:
            return _(
                "Our game is in hard mode, which forbids {word}: {rule}.",
                word=word,
                rule=hard_mode.describe(rule),
            )


def _board(game: Game, person: Person) -> str:
    return text.lines(title(game), rows(game, person.high_contrast, pictured=person.pictures))


def _rules(variant: Variant) -> str:
    return f"x{variant.boards}" if variant.boards > 1 else _RULES[variant.hard]
