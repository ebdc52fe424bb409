"""What a game looks like, in private or in a group."""

from dataclasses import replace

from bot.chat.actions import WORD, Action
from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.widgets import hard_mode, languages, several, text
from bot.chat.widgets.board import REVIEW
from bot.chat.widgets.puzzles import HELP_MARK
from bot.games.variant import Variant
from bot.locales import _, ngettext
from bot.messages.replies import Button, File, Screen
from bot.pictures import board_picture, several_boards_picture
from bot.reading.board_rows import GAME_SIZES
from bot.services.play.games import CannotPlay, Reason, Result, TooManyTurns, UnknownWord
from bot.services.play.rules import GuessFault, IllegalGuess, untried_letters
from bot.store.games import Game
from bot.store.people import Person
from words.language import Language, language_codes

_RULES = ("normal", "hard", *(f"x{size}" for size in GAME_SIZES))
_LENGTHS = tuple(map(str, Variant().lengths))

CLUE = Action("hint", int, int)
GIVE_UP = Action("giveup", int, int)
CONFIRM = Action("guess", int, int, WORD)
START_OVER = Action("startover", int, int, _RULES, _LENGTHS)
PLAY_AGAIN = Action("play", _RULES, _LENGTHS)
PLAY_IN = Action("playin", _RULES, language_codes())

GAME_MARK = "🎲"
"""In every message about a game, so that a reply to one can be recognised as a guess."""


def title(game: Game, *, shared: bool = False) -> str:
    name = _("Shared game") if shared else _("Our game")
    return text.dotted(
        f"{GAME_MARK} <b>{name}</b>",
        game.variant.language.name,
        _("challenge") if game.challenge_token else None,
        _("hard mode") if game.hard else None,
        several.board_count(game.variant.boards) if game.variant.boards > 1 else None,
    )


def rows(game: Game, high_contrast: bool, *, pictured: bool) -> str:
    boards = [position.rows for position in game.positions]
    if len(boards) == 1:
        return text.rows(game.rows, high_contrast)
    if not (pictured and game.guesses):
        return several.grids(boards, high_contrast)
    # Under a picture, each board's last row is enough, and a caption has no room for more.
    last_rows = (text.row(board[-1], high_contrast) for board in boards)
    return text.lines(*(several.about(*each) for each in enumerate(last_rows)))


async def live(context: Context, game: Game, screen: Screen) -> Screen:
    """The screen as the game's one live message, under a picture of the board if that is wanted."""
    screen = replace(screen, subject=f"game {game.id}")
    if game.status == "open" and not context.group:
        screen = context.with_page(screen, "play")
    if not (context.wants_pictures and game.guesses):
        return screen
    run, contrast = context.workers.run, context.person.high_contrast
    if game.variant.boards > 1:
        boards = [position.rows for position in game.positions]
        png = await run(several_boards_picture, boards, game.variant, high_contrast=contrast)
    else:
        png = await run(board_picture, game.rows, game.variant, high_contrast=contrast)
    return replace(screen, picture=File("board.png", png))


def doubled_letter_note(game: Game) -> str | None:
    return text.doubled_letter_note(game.rows) if game.variant.boards == 1 else None


def letters_left(game: Game) -> str | None:
    if not game.guesses:
        return None
    language, is_single = game.variant.language, game.variant.boards == 1
    found = " ".join(sorted({letter for row in game.rows for letter in row.lit})).upper()
    untried = " ".join(untried_letters(game.position, language)).upper()
    return text.lines(
        _("In the word: <b>{letters}</b>", letters=found) if found and is_single else None,
        _("Letters left: {letters}", letters=untried) if untried else _("Letters left: none"),
    )


def guesses_left(game: Game) -> str:
    return ngettext("{count} guess left.", "{count} guesses left.", game.position.guesses_left)


def answer_was(game: Game) -> str:
    words = ", ".join(map(text.word, game.answers))
    if game.variant.boards > 1:
        return _("The words were <b>{words}</b>.", words=words)
    return _("The word was <b>{word}</b>.", word=words)


def which_words(offered: Language, wanted: Variant) -> Screen:
    return Screen(languages.question(), languages.offer(offered, PLAY_IN, _rules(wanted)))


def playing(game: Game, person: Person) -> Screen:
    status = text.lines(letters_left(game), guesses_left(game) if game.guesses else _opening(game))
    key = (game.id, len(game.guesses))
    return Screen(
        text.paragraphs(_board(game, person), doubled_letter_note(game), status),
        text.keyboard([CLUE.button(_("Hint"), *key), GIVE_UP.button(_("Give up"), *key)]),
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


def share(game: Game, result: Result, person: Person) -> Screen:
    """A message of its own, fit to forward."""
    body = share_text(result, person.high_contrast)
    again = PLAY_AGAIN.button(_("Play again"), _rules(game.variant), game.variant.length)
    return Screen(body, text.keyboard([Button(_("Copy"), copy=body), review_button(game), again]))


def share_text(result: Result, high_contrast: bool) -> str:
    variant = result.variant
    heading = text.dotted(
        _("wordler {result}", result=text.result(result.guesses, variant)),
        text.language_name(variant),
        text.letter_count(variant.length) if variant.length != Variant().length else None,
        several.board_count(variant.boards) if variant.boards > 1 else None,
    )
    grid = text.grid(result.hints, high_contrast)
    if variant.boards > 1:  # The guess that solved each board, laid out as the boards are.
        each = [
            f"{text.squares('g' if turn else '.', high_contrast)} {turn or 'X'}"
            for turn in result.solved_in
        ]
        grid = text.lines(*("  ".join(each[at : at + 2]) for at in range(0, len(each), 2)))
    return text.paragraphs(heading + f" {HELP_MARK}" * result.helped, grid)


def review_button(game: Game) -> Button | None:
    can_be_rated = game.guesses and game.variant.boards == 1
    return REVIEW.button(_("Review"), "game", game.id) if can_be_rated else None


def refusal(reason: Reason) -> ErrorReply:
    match reason:
        case CannotPlay.NO_GAME:
            cause = _("No game is under way. /play starts one.")
        case CannotPlay.GAMES_OFF:
            cause = _("The admins have turned games off here. /play works in our private chat.")
        case CannotPlay.USUAL_RULES_ONLY:
            cause = _("A game on several boards has no hard mode, and no choice of length.")
        case TooManyTurns(limit):
            cause = f"{GAME_MARK} " + ngettext(
                "You've had {count} turn running. Let someone else have a go.",
                "You've had {count} turns running. Let someone else have a go.",
                limit,
            )
        case UnknownWord(word, game_id, turns):
            unknown = _("I don't know the word {word}.", word=text.word(word))
            anyway = CONFIRM.button(_("Play it anyway"), game_id, turns, word)
            cause = text.sentences(GAME_MARK, unknown, _("That cost no turn."))
            return ErrorReply(cause, text.keyboard([anyway]), public=True)
        case IllegalGuess():
            cause = text.sentences(GAME_MARK, _illegal(reason), _("That cost no turn."))
    return ErrorReply(cause, public=True)


def _illegal(illegal: IllegalGuess) -> str:
    word = text.word(illegal.guess)
    match illegal.fault:
        case GuessFault.WRONG_LENGTH:
            return _(
                "{word} has {letters}, but our game's word has {length}.",
                word=word,
                letters=text.letter_count(len(illegal.guess)),
                length=illegal.length,
            )
        case GuessFault.UNKNOWN | GuessFault.NOT_A_CANDIDATE:
            return _("{word} is not in our game's word list.", word=word)
        case GuessFault.REPEATED:
            return _("{word} has been guessed already in our game.", word=word)
        case rule:
            return _(
                "Our game is in hard mode, which forbids {word}: {rule}.",
                word=word,
                rule=hard_mode.describe(rule),
            )


def _opening(game: Game) -> str:
    variant = game.variant
    if variant.boards == 1:
        return ngettext(
            "I've picked a {length}-letter word. You have {count} guess.",
            "I've picked a {length}-letter word. Send the first of {count} guesses.",
            variant.guesses,
            length=variant.length,
        )
    picked = ngettext(
        "I've picked {count} word.",
        "I've picked {count} words, and each guess is played on every board.",
        variant.boards,
    )
    send = _("Send a {length}-letter word.", length=variant.length)
    return text.sentences(picked, guesses_left(game), send)


def _board(game: Game, person: Person) -> str:
    return text.lines(title(game), rows(game, person.high_contrast, pictured=person.pictures))


def _rules(variant: Variant) -> str:
    return f"x{variant.boards}" if variant.boards > 1 else _RULES[variant.hard]
