"""Hints in a game, private or shared: true clues, and then the solver's advice."""

from bot.chat.actions import Action
from bot.chat.replies import Button, Screen
from bot.chat.widgets import rungs, several, text
from bot.chat.widgets.board import OWN_HINT
from bot.features.play.views.game import title
from bot.locales import _
from bot.services.hints import Ladder, Step
from bot.services.several_advice import nearest
from bot.store.games import Game

CLIMB = Action("hintclimb", int, int, rungs.STEP_FIELDS)
CLIMB_SHARED = Action("sharedclimb", int, int, rungs.STEP_FIELDS)


def private(game: Game, hints: Ladder, step: Step) -> Screen:
    body = text.lines(title(game), _body(game, hints, step))
    return Screen(body, text.keyboard(_buttons(CLIMB, game, hints, step)))


def shared(game: Game, hints: Ladder, step: Step) -> Screen:
    body = text.lines(title(game, _("Shared game")), _body(game, hints, step))
    own = OWN_HINT.button(_("Help with my own board instead"))
    return Screen(body, text.keyboard(_buttons(CLIMB_SHARED, game, hints, step), [own]))


def _body(game: Game, hints: Ladder, step: Step) -> str:
    clues = rungs.up_to(hints, game.hint_step)
    if game.variant.boards == 1:
        return text.paragraphs(clues, _advice(game, hints) if step is Step.WORD else None)
    advice = several.suggestion(hints.advice.guess) if step is Step.WORD else None
    return text.paragraphs(clues and several.about(nearest(game.boards), clues), advice)


def _advice(game: Game, hints: Ladder) -> str:
    """The solver knows only the rows, so the word to win with is checked against the clues."""
    advice, given = hints.advice, hints.up_to(game.hint_step)
    fitting = (
        word
        for word in (advice.best_candidate, *hints.position.candidates)
        if all(tip.clue.fits(word) for tip in given) and not game.variant.language.is_slur(word)
    )
    candidate = next(fitting, advice.best_candidate)
    if candidate == advice.guess or hints.position.guesses_left == 1:
        return _("<b>Try {guess}</b>", guess=text.word(candidate))
    return _(
        "<b>Try {guess}</b> (tests letters; to go for the win, {candidate})",
        guess=text.word(advice.guess),
        candidate=text.word(candidate),
    )


def _buttons(climb: Action, game: Game, hints: Ladder, step: Step) -> list[Button]:
    """The next rung, and a way straight to the top."""
    steps = [] if step is Step.WORD else sorted({hints.above(game.hint_step), Step.WORD})
    return [
        climb.button(
            _("Suggest a guess") if each is Step.WORD else rungs.label(hints, each),
            game.id,
            len(game.guesses),
            each.field,
        )
        for each in steps
    ]
