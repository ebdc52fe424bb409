"""`/play` in a group: one board for everyone, in each topic."""

from bot.chat import spoilers
from bot.chat.arguments import one_word
from bot.chat.catalogue import catalogue
from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.feature import Feature, Listed, Section, Where, Who
from bot.chat.widgets import text
from bot.chat.widgets.board import SHARED_HINT
from bot.features.play import clues, options, view
from bot.games.variant import Variant
from bot.locales import N_, _
from bot.messages.replies import Reply, Screen
from bot.services import languages
from bot.services.play import games
from bot.services.refusal import Refusal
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
    variant = options.read(context.text, Variant(Language(context.this_group.language)))
    if offered := await languages.to_ask_before(context, variant):
        return [context.send(view.which_words(offered, variant))]
    return await start(context, variant)


async def start(context: Context, variant: Variant) -> list[Reply]:
    game, is_new = await games.start(context, variant)
    begun = _("Started by {name}, and open to all.", name=text.name(context.person.name))
    return await _show(context, game, begun if is_new else _("This game isn't over yet."))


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


async def take_turn(
    context: Context, game: Game, word: str, *, anyway: bool = False
) -> list[Reply]:
    await games.guess(context, game, word, anyway=anyway)
    name = text.name(context.person.name)
    if game.status == "won":
        news = _("🏆 <b>{name}</b> found it, on guess {turn}!", name=name, turn=len(game.guesses))
    elif game.status == "lost":
        news = text.sentences(_("Out of guesses."), view.answer_was(game))
    else:
        news = _("That was {name}'s guess.", name=name)
    return await _show(context, game, news)


@feature.button(SHARED_HINT, where=Where.GROUP)
async def clue(context: Context) -> list[Reply]:
    return [context.send(await clues.give(context, await games.required(context)))]


@feature.command(
    "giveup", N_("End the shared game"), Section.GAMES, where=Where.GROUP, who=Who.ANYONE
)
async def give_up(context: Context) -> list[Reply]:
    game = await games.required(context)
    if game.starter_id != context.person.id and not await context.is_admin():
        cause = _("Only whoever started the game, or an admin, can give it up.")
        raise ErrorReply(cause, public=True)
    await games.give_up(context, game)
    return await _show(context, game, view.answer_was(game))


async def _show(context: Context, game: Game, news: str) -> list[Reply]:
    """The one board whose letters a group sees openly."""
    rows = view.rows(game, context.person.high_contrast, pictured=context.wants_pictures)
    board = text.lines(view.title(game, shared=True), rows)
    if game.status == "open":
        how = _(
            "Reply to this with a {length}-letter word, or use /guess.", length=len(game.answer)
        )
        status = text.lines(news, view.letters_left(game), f"{view.guesses_left(game)} {how}")
        body = text.paragraphs(board, view.doubled_letter_note(game), status)
        screen = Screen(body, takes_replies=True)
    else:
        body = text.paragraphs(board, text.sentences(news, _("/play starts another.")))
        screen = Screen(body, text.keyboard([view.review_button(game)]))
    return [context.send(await view.live(context, game, screen))]
