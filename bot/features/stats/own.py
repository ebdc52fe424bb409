"""`/stats` in private: a person's record from every chat."""

from collections.abc import Sequence

from bot.chat.context import Context
from bot.chat.feature import Feature, Listed, Section
from bot.chat.widgets import puzzles, text
from bot.chat.widgets.several import board_count
from bot.features.stats import carry_over
from bot.games.records import Tally
from bot.locales import N_, _, ngettext, number
from bot.locales.formats import labelled
from bot.messages.replies import File, Reply, Screen
from bot.pictures import Distribution, stats_picture
from bot.services.scores.player_record import GameRecord
from bot.services.stats import Stats, stats_of
from bot.store.people import Person

feature = Feature()


@feature.command("stats", N_("Your record, and mine"), Section.SCORES, listed=Listed.IN_MENU)
async def show_stats(context: Context) -> list[Reply]:
    stats, person, picture = await stats_of(context), context.person, None
    summary = _summary(stats, person)
    if context.wants_pictures and stats.has_charts and text.length(summary) <= text.LONGEST_CAPTION:
        picture = File("stats.png", await context.workers.run(_picture, stats, person))
    may_carry = stats.nyt.carried_to is None and _concerns_nyt(stats, person)
    offer = carry_over.offer() if may_carry else None
    year = puzzles.OWN_YEAR.button(_("🎉 My year"), puzzles.MOST_PLAYED, 0)
    has_year = stats.nyt.tally.games or stats.other_games
    keyboard = text.keyboard([offer], [year if has_year else None])
    return [context.send(Screen(summary, keyboard, picture))]


def _summary(stats: Stats, person: Person) -> str:
    if person.hard:
        mine = _("<b>Mine</b>, on every likely answer, in hard mode")
    else:
        mine = _("<b>Mine</b>, on every likely answer")
    finds = _("Words found in shared games: {count}", count=number(stats.finds))
    return text.paragraphs(
        _("📊 <b>Your record</b>"),
        *(_section(*each, stats) for each in labelled_tallies(stats, person)),
        text.lines(
            *(_several(_("Played"), *each) for each in stats.played_several.items()),
            *(_several(_("Assisted"), *each) for each in stats.assisted_several.items()),
        ),
        text.lines(*map(game_line, stats.other_games)),
        finds if stats.finds else None,
        _skill(stats.skills),
        text.lines(text.dotted(mine, text.language_name(person.variant)), _results(stats.solver)),
    )


def column(label: str, tally: Tally) -> Distribution:
    return Distribution(label, tally.distribution, tally.games - tally.wins)


def _picture(stats: Stats, person: Person) -> bytes:
    return stats_picture(
        person.name,
        [column(label, tally) for label, _meaning, tally in labelled_tallies(stats, person)],
        column(_("Solver"), stats.solver),
        stats.skills,
        high_contrast=person.high_contrast,
    )


def _concerns_nyt(stats: Stats, person: Person) -> bool:
    return person.variant.has_history or bool(stats.nyt.tally.games or stats.nyt.in_all)


def labelled_tallies(stats: Stats, person: Person) -> list[tuple[str, str, Tally]]:
    nyt = (_("NYT"), _source(stats), stats.nyt.tally)
    return [
        (_("Played"), _("games against me"), stats.played),
        (_("Assisted"), _("boards I advised on"), stats.assisted),
        *[nyt] * _concerns_nyt(stats, person),
    ]


def _source(stats: Stats) -> str:
    if stats.nyt.carried_to is None or stats.nyt.in_all:
        return _("daily boards and results you shared")
    return _("with what you carried over")


def _section(label: str, meaning: str, tally: Tally, stats: Stats) -> str:
    heading, in_all = f"<b>{label}</b>, {meaning}", None
    if stats.nyt.in_all and tally is stats.nyt.tally:
        games, wins = map(number, stats.nyt.in_all)
        in_all = _("With those carried over: {games} played, {wins} won", games=games, wins=wins)
    if not (tally.games or in_all):
        return _("{heading}: none yet", heading=heading)
    streak = _("Streak {now}, best {best}", now=tally.streak, best=tally.best_streak)
    return text.lines(heading, _results(tally) if tally.games else None, in_all, streak)


def _several(label: str, boards: int, tally: Tally) -> str:
    return labelled(f"<b>{label}</b>, {board_count(boards)}", _totals(tally))


def _results(tally: Tally) -> str:
    return text.lines(_totals(tally), distribution(tally))


def _totals(tally: Tally) -> str:
    games = ngettext("{count} game", "{count} games", tally.games)
    counts = f"{games}, {_won(tally.wins)}"
    if not tally.wins:
        return counts
    return _("{games}, in {mean} on average", games=counts, mean=number(tally.mean, 2))


def _won(games: int) -> str:
    return ngettext("{count} won", "{count} won", games)


def game_line(record: GameRecord) -> str:
    game = record.game
    played = puzzles.mean_over(game, record.mean, record.tally.games)
    won = _won(record.wins) if game.scoring.can_lose else None
    return text.dotted(_("<b>{game}</b>: mean {played}", game=game.name, played=played), won)


def distribution(tally: Tally) -> str:
    won_in = (
        _("{games} in {guesses}", games=number(count), guesses=guesses)
        for guesses, count in enumerate(tally.distribution, 1)
        if count
    )
    return text.dotted(*won_in)


def _skill(skills: Sequence[int]) -> str | None:
    if not skills:
        return None
    return ngettext(
        "<b>Skill</b>: {mean} over {count} review, and lately {latest}",
        "<b>Skill</b>: {mean} over {count} reviews, and lately {latest}",
        len(skills),
        mean=number(sum(skills) / len(skills)),
        latest=skills[-1],
    )
