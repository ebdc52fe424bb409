"""`/used`. A day that is not over everywhere is absent here, so no reply can depend on it."""

from bot.chat.widgets import text
from bot.locales import _, ngettext
from bot.locales.formats import and_list, full_date
from bot.services.history.daily import DaysUsed
from solver.answers.daily import FIRST_PUZZLE


def when(word: str, used: DaysUsed) -> str:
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


def wrong_length(word: str, length: int) -> str:
    example = _("This would work: {example}", example=text.code("/used crane"))
    return text.sentences(text.wrong_length(word, length), example)


def english_only() -> str:
    return _("I know the past answers only of the NYT's puzzle, which is in English.")
