from datetime import UTC, datetime, timedelta

from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.feature import Feature, Section, Where, Who
from bot.chat.replies import Reply, Toast
from bot.features.privacy import view
from bot.locales import N_
from bot.services.boards import drafts
from bot.services.history import votes
from bot.services.play import challenges
from bot.services.refusal import Refusal, Stale
from bot.store import handled, inline_help, personal
from bot.store.upkeep import backup

CONFIRM_WITHIN = timedelta(hours=1)

_PERIODS = view.Periods(
    drafts=drafts.KEPT_FOR.days,
    checksums=handled.KEPT_FOR.days,
    challenges=challenges.KEPT_FOR.days,
    inline_help=inline_help.KEPT_FOR.days,
    solved_words=votes.KEPT_FOR.days,
    backups=backup.DAILY_BACKUPS,
    upgrade_backups=backup.SCHEMA_BACKUP_DAYS,
)

feature = Feature()
feature.chore(handled.delete_expired)


@feature.command(
    "privacy",
    N_("What I keep, and for how long"),
    Section.ABOUT,
    where=Where.ANYWHERE,
    who=Who.ANYONE,
)
async def privacy(context: Context) -> list[Reply]:
    return [context.send(view.what_is_kept(_PERIODS))]


@feature.command("export", N_("Get a copy of your data"), Section.ABOUT)
async def export(context: Context) -> list[Reply]:
    return [context.send(view.export(await personal.records_of(context.work, context.person)))]


@feature.command("forget", N_("Delete your data"), Section.ABOUT)
async def ask_to_forget(context: Context) -> list[Reply]:
    # Not the message's time: the hour runs from when the question could first be seen.
    asked_at = context.person.forget_asked_at = datetime.now(UTC)
    return [context.send(view.confirm_forgetting(_stamp(asked_at)))]


@feature.button(view.FORGET)
async def forget(context: Context, stamp: int) -> list[Reply]:
    if not personal.is_stored(context.person):  # A second tap must not bring them back.
        personal.forget(context.work, context.person)
        return [Toast(view.nothing_kept())]
    asked_at = context.person.forget_asked_at
    if not asked_at or _stamp(asked_at) != stamp or datetime.now(UTC) - asked_at > CONFIRM_WITHIN:
        raise ErrorReply(view.ask_again())
    personal.forget(context.work, context.person)
    return [context.show(view.forgotten())]


@feature.button(view.KEEP)
async def keep(context: Context) -> list[Reply]:
    if context.person.forget_asked_at is None:  # It may be too late to say that all was kept.
        raise Refusal(Stale.BUTTON)
    context.person.forget_asked_at = None
    return [context.show(view.kept())]


@feature.command(
    "id", N_("This chat's number, and yours"), Section.ABOUT, where=Where.ANYWHERE, who=Who.ANYONE
)
async def show_ids(context: Context) -> list[Reply]:
    return [context.send(view.ids(context.chat, context.event.sender))]


def _stamp(moment: datetime) -> int:
    return round(moment.timestamp() * 1_000_000)
