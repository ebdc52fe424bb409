"""`/used WORD`: when a word was the NYT's answer. No day that is still being played is told of."""

from bot.chat.arguments import accepted_word
from bot.chat.context import Context
from bot.chat.feature import Feature, Section
from bot.chat.widgets import text
from bot.games.variant import Variant
from bot.locales import N_, _, ngettext
from bot.locales.formats import and_list, full_date
from bot.messages.replies import Reply
from bot.services.history.daily import DaysUsed, days_used
from solver.answers.daily import FIRST_PUZZLE

feature = Feature()


@feature.command(
    "used",
    N_("Has a word been the answer? /used crane"),
    Section.COACH,
    takes_letters=True,
    follows_edits=True,
)
async def used(context: Context) -> list[Reply]:
    nyt = Variant()
    if context.language != nyt.language and context.text.strip().lower() not in nyt.words:
        return [context.send(_english_only())]
    word = accepted_word(context.text, nyt, "/used crane")
    if len(word) != nyt.length:
        return [context.send(_wrong_length(word, nyt.length))]
    return [context.send(_when(word, days_used(await context.daily.at(context.now))))]


def _when(word: str, used: DaysUsed) -> str:
    if not used:
        return _("I can't tell: whoever runs this bot hasn't loaded the past answers.")
    if days := used.get(word):
        return _(
            "<b>{word}</b> was the NYT's answer on {dates}. Answers can repeat, but most don't.",
            word=text.word(word),
            dates=and_list([full_date(day) for day in days]),
        )
    last = max(days[-1] for days in used.values())
    missing = (last - FIRST_PUZZLE).days + 1 - sum(map(len, used.values()))
    never = _(
        "<b>{word}</b> is not among the NYT's answers up to {date}.",
        word=text.word(word),
        date=full_date(last),
    )
    if not missing:
        return never
    gaps = ngettext("My list lacks {count} day.", "My list lacks {count} days.", missing)
    return text.sentences(never, gaps)


def _wrong_length(word: str, length: int) -> str:
    example = _("This would work: {example}", example=text.code("/used crane"))
    return text.sentences(text.wrong_length(word, length), example)


def _english_only() -> str:
    return _("I know the past answers only of the NYT's puzzle, which is in English.")
