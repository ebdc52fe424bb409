"""`/play` in a group: one board for everyone, in each topic."""

from bot.chat import spoilers
from bot.chat.arguments import one_word
from bot.chat.catalogue import catalogue
from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.feature import Feature, Listed, Section, Where, Who
from bot.chat.replies import Reply, Screen
from bot.chat.widgets.board import SHARED_HINT
from bot.features.play.common import pictured, read_options
from bot.features.play.views import hints as hints_view
from bot.features.play.views import shared_game as view
from bot.features.play.views.game import answer_was
from bot.games.variant import Variant
from bot.locales import N_
from bot.services.hints import Step
from bot.services.play import games
from bot.services.refusal import Refusal, Stale
from bot.store.games import Game
from words.language import Language

feature = Feature()


@feature.command(
    "play",
    N_("Start a game for everyone here"),
    Section.GAMES,
    where=Where.GROUP,
    listed=Listed.IN_MENU,
)
async def play(context: Context) -> list[Reply]:
    games.check_allowed(context)
    variant = read_options(context.text, Variant(Language(context.this_group.language)))
    game, is_new = await games.start_shared(context, variant)
    return await _show(context, game, view.begun(context.person) if is_new else view.under_way())


@feature.command("guess", N_("Guess a word in the shared game"), Section.GAMES, where=Where.GROUP)
async def guess(context: Context) -> list[Reply]:
    try:
        games.check_allowed(context)
        game = await games.required(context)
    except Refusal as refusal:
        if not context.text.strip():
            raise
        # With no game to play it in, the word may well be today's answer.
        error = spoilers.show_error(context, catalogue().in_words(refusal))
        return await spoilers.remove_letters(context, [error], True)
    return await take_turn(
        context, game, one_word(context.text, game.variant.language, "/guess crane")
    )


async def take_turn(context: Context, game: Game, word: str) -> list[Reply]:
    games.take_shared_turn(context, game, word)
    return await _show(context, game, view.after_turn(game, context.person))


@feature.button(SHARED_HINT, where=Where.GROUP)
async def next_hint(context: Context) -> list[Reply]:
    return [context.send(await _hint(context, await games.required(context), None))]


@feature.button(hints_view.CLIMB_SHARED, where=Where.GROUP)
async def climb(context: Context, game_id: int, turns: int, step: str) -> list[Reply]:
    game = await games.pressed(context, game_id, turns)
    return [context.show(await _hint(context, game, Step.read(step)))]


@feature.command(
    "giveup", N_("End the shared game"), Section.GAMES, where=Where.GROUP, who=Who.ANYONE
)
async def give_up(context: Context) -> list[Reply]:
    game = await games.required(context)
    if game.starter_id != context.person.id and not await context.is_admin():
        raise ErrorReply(view.starter_or_admin(), public=True)
    games.give_up(game)
    return await _show(context, game, answer_was(game))


async def _show(context: Context, game: Game, news: str) -> list[Reply]:
    screen = view.board(game, context.person.high_contrast, news, pictured=context.wants_pictures)
    return [context.send(await pictured(context, game, screen))]


async def _hint(context: Context, game: Game, step: Step | None) -> Screen:
    """In the open, like the game itself."""
    games.check_allowed(context)
    if not context.this_group.hints:
        raise Refusal(Stale.BUTTON)
    return hints_view.shared(game, *await games.give_hint(context, game, step))
