"""`/carryover`: the NYT's totals and streak, for a person's own `/stats`."""

import re
import unicodedata

from bot.chat.actions import Action
from bot.chat.arguments import OFF, is_one_of
from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.feature import Feature, Section
from bot.chat.widgets import text
from bot.locales import N_, _, number
from bot.messages.replies import Button, Reply, Screen
from bot.services import nyt_record
from bot.services.nyt_record import CannotCarryOver
from bot.store.results.stats import CarriedRecord

EXPLAIN = Action("carryover")
END_AT = Action("carriedto", int)

feature = Feature()


def offer() -> Button:
    return EXPLAIN.button(_("Carry over my NYT streak"))


@feature.command("carryover", N_("Bring in your NYT totals and streak"), Section.SCORES)
@feature.button(EXPLAIN)
async def carry_over(context: Context) -> list[Reply]:
    typed = context.text.strip()
    if not typed:
        return [context.send(_how_to())]
    if is_one_of(typed, OFF):
        await nyt_record.drop(context)
        return [context.send(_("Your /stats now hold only what I have seen."))]
    return [context.send(_saved(context, await nyt_record.carry_over(context, _readings(typed))))]


@feature.button(END_AT)
async def end_at(context: Context, puzzle: int) -> list[Reply]:
    return [context.show(_saved(context, await nyt_record.end_at(context, puzzle)))]


def _readings(typed: str) -> list[list[int]]:
    """A comma may part two figures or mark thousands. Labels pasted with them are passed over."""
    typed = unicodedata.normalize("NFKC", typed)
    spellings = re.sub(r"(?<=\b\d)[,.'](?=\d{3}\b)", "", typed), typed
    return [[int(figure) for figure in re.findall(r"\d{1,9}", each)] for each in spellings]


def _saved(context: Context, carried: CarriedRecord) -> Screen:
    body = _(
        "Carried over: {games} played, {wins} won, streak {streak}, best {best}. "
        "Only your own /stats show it.\n\n"
        "I take these to run up to Wordle {puzzle}, and add each later result or finished board.",
        games=number(carried.games),
        wins=number(carried.wins),
        streak=number(carried.streak),
        best=number(carried.best_streak),
        puzzle=number(carried.last_puzzle),
    )
    others = (
        [END_AT.button(_("No, up to Wordle {puzzle}", puzzle=number(puzzle)), puzzle)]
        for puzzle in nyt_record.likely_last_puzzles(context)
        if puzzle != carried.last_puzzle
    )
    return Screen(body, text.keyboard(*others))


def _how_to() -> str:
    return _(
        "Open Statistics in the NYT's Wordle, and send its four figures in order: "
        "played, win %, current streak, max streak.\n"
        "<code>/carryover 512 97 14 60</code>\n\n"
        "You may add the six figures of its guess distribution. "
        "<code>/carryover off</code> takes it all out again."
    )


def _refusal(reason: CannotCarryOver) -> ErrorReply:
    if reason is CannotCarryOver.MISCOUNTED:
        cause = _("I need four figures, or ten.")
    else:
        cause = _("Those figures can't all be true. Check their order.")
    return ErrorReply(text.paragraphs(cause, _how_to()))


feature.explains(CannotCarryOver, _refusal)
