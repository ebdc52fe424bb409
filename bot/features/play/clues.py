"""Clues to a game's word, and then the solver's advice. A group sees its game's openly."""

from bot.chat.actions import Action
from bot.chat.context import Context
from bot.chat.feature import Feature, Where
from bot.chat.widgets import clues, several, text
from bot.chat.widgets.board import OWN_HINT
from bot.features.play.view import title
from bot.locales import _
from bot.messages.replies import Reply, Screen
from bot.services.clues import Step
from bot.services.play import games
from bot.store.games import Game

PRIVATE_STEP = Action("hintclimb", int, int, clues.STEP_FIELDS)
SHARED_STEP = Action("sharedclimb", int, int, clues.STEP_FIELDS)

feature = Feature()


@feature.button(PRIVATE_STEP)
@feature.button(SHARED_STEP, where=Where.GROUP)
async def bigger_clue(context: Context, game_id: int, turns: int, step: str) -> list[Reply]:
    game = await games.at_turn(context, game_id, turns)
    return [context.show(await give(context, game, Step.read(step)))]


async def give(context: Context, game: Game, step: Step | None = None) -> Screen:
    given, shared = await games.clue(context, game, step), context.group is not None
    told = clues.up_to(given.ladder, game.hint_step)
    if told and game.variant.boards > 1:
        told = several.about(given.board, told)
    # The next step, and a way straight to the last.
    steps = [] if given.guess else sorted({given.ladder.above(game.hint_step), Step.WORD})
    buttons = [
        (SHARED_STEP if shared else PRIVATE_STEP).button(
            _("Suggest a guess") if each is Step.WORD else clues.label(given.ladder, each),
            game.id,
            len(game.guesses),
            each.field,
        )
        for each in steps
    ]
    own_board = OWN_HINT.button(_("Help with my own board instead")) if shared else None
    body = text.lines(title(game, shared=shared), text.paragraphs(told, _advice(given)))
    return Screen(body, text.keyboard(buttons, [own_board]))


def _advice(given: games.Help) -> str | None:
    if given.guess and given.to_win:
        return _(
            "<b>Try {guess}</b> (tests letters; to go for the win, {candidate})",
            guess=text.word(given.guess),
            candidate=text.word(given.to_win),
        )
    return given.guess and _("<b>Try {guess}</b>", guess=text.word(given.guess))
