"""Clues to a game's word, and then the solver's advice. A group sees its game's openly."""

from bot.chat.actions import Action
from bot.chat.catalogue import catalogue
from bot.chat.context import Context
from bot.chat.feature import Feature, Where
from bot.chat.widgets import advice, clues, several, text
from bot.chat.widgets.board import OWN_HINT
from bot.features.play import view
from bot.locales import _
from bot.messages.replies import Reply, Screen
from bot.services import focus
from bot.services.clues import Step, Topic
from bot.services.play import games
from bot.store.games import Game

PRIVATE_STEP = Action("hintclimb", int, int, clues.STEP_FIELDS)
SHARED_STEP = Action("sharedclimb", int, int, clues.STEP_FIELDS)
PRIVATE_CLUE = Action("gameclue", int, int, int)
SHARED_CLUE = Action("sharedclue", int, int, int)

feature = Feature()


@feature.button(PRIVATE_STEP)
@feature.button(SHARED_STEP, where=Where.GROUP)
async def climb(context: Context, game_id: int, turns: int, step: str) -> list[Reply]:
    game = await games.at_turn(context, game_id, turns)
    return [context.show(await give(context, game, Step.read(step)))]


@feature.button(PRIVATE_CLUE)
@feature.button(SHARED_CLUE, where=Where.GROUP)
async def next_clue(context: Context, game_id: int, turns: int, seen: int) -> list[Reply]:
    game = await games.at_turn(context, game_id, turns)
    given = await games.clue(context, game, Step.CLUE, seen=seen)
    return [context.show(await _screen(context, game, given))]


@feature.button(clues.ASK_CLUE)
async def answer_question(context: Context, topic: str) -> list[Reply]:
    game = await focus.game_in_use(context)
    if game is None:
        return await catalogue().press(context, clues.ASK_BOARD_CLUE, topic)
    given = await games.clue(context, game, Step.CLUE, Topic(topic))
    why_not = clues.no_answer(given.clues, Topic(topic), is_known=True)
    return [context.send(await _screen(context, game, given, why_not))]


async def give(context: Context, game: Game, step: Step | None = None) -> Screen:
    return await _screen(context, game, await games.clue(context, game, step))


async def _screen(
    context: Context, game: Game, given: games.Help, note: str | None = None
) -> Screen:
    shared, key, count = context.group is not None, (game.id, len(game.guesses)), given.clues.count
    told = text.lines(
        advice.count_sentence(given.position) if game.guesses else None, clues.told(given.clues)
    )
    if told and game.variant.boards > 1:
        told = several.about(given.clues.board, told)
    another = (SHARED_CLUE if shared else PRIVATE_CLUE).button(clues.clue_label(count), *key, count)
    suggest = (SHARED_STEP if shared else PRIVATE_STEP).button(
        _("Suggest a guess"), *key, Step.WORD.field
    )
    buttons = [] if given.guess else [another if given.clues.has_more else None, suggest]
    own_board = OWN_HINT.button(_("Help with my own board instead"))
    last = own_board if shared else view.GIVE_UP.button(_("Give up"), *key)
    rows = view.rows(game, context.person.high_contrast, pictured=context.wants_pictures)
    board = text.lines(view.title(game, shared=shared), rows)
    body = text.paragraphs(board, view.letters_left(game), told, note, _advice(given))
    screen = Screen(body, text.keyboard(buttons, [last]), takes_replies=shared)
    return await view.live(context, game, screen)


def _advice(given: games.Help) -> str | None:
    if given.advice:
        return advice.suggestion(given.position, given.advice)
    return given.guess and _("<b>Try {guess}</b>", guess=text.word(given.guess))
