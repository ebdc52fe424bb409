"""Answers to questions about words: how many fit, which do, and whether one is a word at all."""

from collections.abc import Iterable

from bot.chat.context import Context
from bot.chat.widgets import several, text
from bot.chat.widgets.advice import help_mark_notice, words_left
from bot.chat.widgets.board import meaning_button
from bot.chat.widgets.candidates import star_legend, starred
from bot.locales import _, ngettext
from bot.locales.formats import and_list, or_list
from bot.messages.replies import Reply, Screen
from bot.reading.patterns import BLANK, Pattern
from bot.services import lookup
from bot.services.boards import helping, selection
from solver import Boards, Position, answer_set, score

_WORDS_SHOWN = 60


async def count(context: Context) -> list[Reply]:
    boards = await lookup.boards_in_use(context)
    counts = {number: f"{words_left(boards.positions[number])}." for number in boards.open}
    left = min(boards.positions[number].guesses_left for number in boards.open)
    guesses = ngettext("{count} guess left.", "{count} guesses left.", left) if left > 0 else None
    return [context.send(text.lines(*_by_board(boards, counts), guesses))]


async def matches(context: Context, pattern: Pattern) -> list[Reply]:
    boards, found = await lookup.search(context, pattern)
    if not (_has_rows(boards) or pattern.is_selective):
        return await count(context)
    most = _WORDS_SHOWN // len(found)
    lists = {
        number: _list(boards.positions[number], words, most, with_chance=pattern.is_selective)
        for number, words in found.items()
    }
    heading = text.dotted(
        f"<b>{_describe(pattern)}</b>" if pattern.is_selective else None,
        _("within your rows") if _has_rows(boards) and pattern.is_selective else None,
    )
    replies: list[Reply] = [context.send(text.lines(heading, *_by_board(boards, lists)))]
    board = await selection.current(context)
    if board and await helping.should_explain_mark(context, board):
        replies.append(context.send(help_mark_notice()))
    return replies


async def fits(context: Context, word: str) -> list[Reply]:
    boards, shown = await lookup.boards_in_use(context), text.word(word)
    if word in boards.answers and not boards.answers.weight(word):
        return [context.send(_("It can't be {word}: that goes against a clue.", word=shown))]
    if word not in boards.answers or not _has_rows(boards):
        return await is_a_word(context, word)

    def verdict(position: Position) -> str:
        for row in position.rows:
            if score(row.guess, word) != row.hint:
                return _(
                    "It can't be {word}: {guess} would have got other colours.",
                    word=shown,
                    guess=text.word(row.guess),
                )
        return _("It could be {word}: that fits your rows.", word=shown)

    verdicts = {number: verdict(boards.positions[number]) for number in boards.open}
    return [context.send(text.lines(*_by_board(boards, verdicts)))]


async def is_a_word(context: Context, word: str) -> list[Reply]:
    language = context.language
    if len(word) in language.lengths and word in answer_set("common", len(word), language.code):
        verdict = _("{word} is in my word list.", word=text.word(word))
        return [context.send(Screen(verdict, text.keyboard([meaning_button(word, language)])))]
    doubt = None if language.knows_every_guess else _("Your game may accept it all the same.")
    return [context.send(text.sentences(text.not_listed([word]), doubt))]


async def define(context: Context, word: str) -> list[Reply]:
    button = meaning_button(word, context.language)
    if button is None:
        return [context.send(_("I'd rather not look that one up."))]
    about = _("I have no dictionary of my own, but Wiktionary is a tap away.")
    return [context.send(Screen(about, text.keyboard([button])))]


def _has_rows(boards: Boards) -> bool:
    return bool(boards.positions[0].rows)


def _by_board(boards: Boards, news: dict[int, str]) -> Iterable[str]:
    return [several.about(*each) for each in news.items()] if boards.several else news.values()


def _describe(pattern: Pattern) -> str:
    parts, lacks = [*map(text.word, pattern.parts)], [*map(text.word, pattern.lacks)]
    return text.dotted(
        text.word(pattern.places) if pattern.places.strip(BLANK) else None,
        _("with {letters}", letters=and_list(parts)) if parts else None,
        _("without {letters}", letters=or_list(lacks)) if lacks else None,
    )


def _list(position: Position, words: list[str], most: int, *, with_chance: bool) -> str:
    if not words:
        return _("No word that I know fits.")
    shown = words[:most]
    counted = ngettext("{count} word fits:", "{count} words fit, likeliest first:", len(words))
    chances = dict(position.chances)
    chance = sum(chances[word] for word in words) / sum(chances.values())
    # This is the answer to "does it have an E?", which must not need the spoiler lifted.
    odds = _("The chance that your word matches: {chance}.", chance=text.percent(chance))
    return text.lines(
        odds if with_chance and position.rows else None,
        counted,
        text.spoiler(starred(position, shown)) + " …" * (len(words) > most),
        star_legend(position, shown),
    )
