"""The list above the keyboard. Only the typist sees it; what a choice posts holds no letters."""

from collections.abc import Sequence

from bot.chat.messenger import Identity
from bot.chat.widgets import advice, clues, text
from bot.chat.widgets.board import mistake_cause
from bot.chat.widgets.links import start_link
from bot.chat.widgets.puzzles import HELP_MARK
from bot.locales import _
from bot.messages.replies import Choice
from bot.reading.text import Words
from bot.services.boards.mistakes import Mistake
from bot.services.clues import Step
from bot.services.inline import Finished, Help
from bot.store.people import Person
from solver import Row

Found = Help | Finished | Mistake | Words | None


def on_rows(found: Found, person: Person, me: Identity) -> list[Choice]:
    match found:
        case Help():
            return _ladder(found, person, _rows(found.board.rows, person))
        case Finished():
            return [result(found, person)]
        case Mistake() as mistake:
            offers = [offer.row for offer in mistake.offers[:2]]
            ask = _("Did you mean {rows}?", rows=_rows(offers, person)) if offers else None
            return [remark(text.sentences(mistake_cause(mistake), ask), me)]
        case Words(words) if len(words[-1]) >= person.variant.length:
            title = _("Now the colours of {word}", word=text.word(words[-1]))
            return [_choice(title, text.example_row(), _about(me))]
    return [how_to(me)]


def on_own_board(help_given: Help, person: Person) -> list[Choice]:
    last_row = _rows(help_given.board.rows[-1:], person)
    return _ladder(help_given, person, text.dotted(_("📝 <b>Your board</b>"), last_row))


def how_to(me: Identity) -> Choice:
    return _choice(_("Type a guess and its colours"), text.example_row(), _about(me))


def remark(explanation: str, me: Identity) -> Choice:
    """A title has room for one short line, so the explanation goes below it."""
    return _choice(_("Finish or correct the row"), explanation, _about(me))


def result(finished: Finished, person: Person) -> Choice:
    score = text.result(finished.guesses, finished.variant)
    if finished.puzzle is None:
        heading = _("My game: {score}", score=score)
    else:  # As the NYT writes it in every language, so that a group's bot counts it.
        heading = f"Wordle {finished.puzzle:,} {score}"
    posted = text.paragraphs(heading, text.grid(finished.hints, person.high_contrast))
    return _choice(_("Share your result"), heading, posted)


def challenge(answer: str, link: str) -> Choice:
    dare = _("Can you find my {length}-letter word?", length=len(answer))
    title = _("Send your challenge: {word}", word=text.word(answer))
    return _choice(title, dare, f"🎯 <b>{dare}</b>\n{link}")


def _ladder(given: Help, person: Person, subject: str) -> list[Choice]:
    """A choice for each step. Any of them posts the colours alone."""
    grid = text.grid((row.hint for row in given.board.rows), person.high_contrast)
    posted = text.lines(_("My board so far:"), grid)
    marked = _("Marks your result {mark} in a group's scores.", mark=HELP_MARK)
    more = _("Add ! for a clue, or !! for the word.") if given.step < Step.WORD else None
    # A phone shows about three lines of the list, so the suggestion leads.
    word = [advice.suggestion(given.position, given.advice)] * (given.step is Step.WORD)
    lines = [*word, advice.count_sentence(given.position), *map(clues.tip, given.tips)]
    notes = [_("A tap posts only your colours.")] * len(lines)
    if given.is_marked:
        notes[0 if word else -1] = marked
    notes[len(word)] = text.lines(subject, more)
    choices = []
    for line, note in zip(lines, notes, strict=True):
        title, rest = _headline(line)
        choices.append(_choice(title, text.lines(rest, note), posted))
    return choices


def _headline(markup: str) -> tuple[str, str]:
    """Its opening words if they are bold, or else its first line; and the rest."""
    title, _end, rest = markup.partition("</b>" if markup.startswith("<b>") else "\n")
    return title, rest.strip()


def _rows(rows: Sequence[Row], person: Person) -> str:
    return text.dotted(*(text.row(row, person.high_contrast) for row in rows))


def _about(me: Identity) -> str:
    return _("Wordle hints that spoil nothing for others: {link}", link=start_link(me, "inline"))


def _choice(title: str, description: str, posted: str) -> Choice:
    return Choice(text.plain(title), text.plain(text.fit_examples(description)), posted)
