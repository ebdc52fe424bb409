"""`/privacy`, `/export`, `/forget` and `/id`: what the bot knows of a person."""

from datetime import UTC, datetime, timedelta

from bot.context import Context, Refusal
from bot.declarations import Feature, Section, Where, Who
from bot.features.input import drafts
from bot.features.play import challenges
from bot.history import witnesses
from bot.replies import Reply, Toast
from bot.store import backup, handled, personal
from bot.views import errors
from bot.views import privacy as view

CONFIRM_WITHIN = timedelta(hours=1)

_PERIODS = view.Periods(
    drafts=drafts.KEPT_FOR.days,
    checksums=handled.KEPT_FOR.days,
    challenges=challenges.KEPT_FOR.days,
    solved_words=witnesses.KEPT_FOR.days,
    backups=backup.DAILY_BACKUPS,
    upgrade_backups=backup.SCHEMA_BACKUP_DAYS,
)

feature = Feature()
feature.chore(handled.delete_expired)


@feature.command(
    "privacy", "What I keep, and for how long", Section.ABOUT, where=Where.ANYWHERE, who=Who.ANYONE
)
async def privacy(context: Context) -> list[Reply]:
    return [context.send(view.what_is_kept(_PERIODS))]


@feature.command("export", "Get a copy of your data", Section.ABOUT)
async def export(context: Context) -> list[Reply]:
    return [context.send(view.export(await personal.records_of(context.work, context.person)))]


@feature.command("forget", "Delete your data", Section.ABOUT)
async def ask_to_forget(context: Context) -> list[Reply]:
    # Not the message's time: the hour runs from when the question could first be seen.
    asked_at = context.person.forget_asked_at = datetime.now(UTC)
    return [context.send(view.confirm_forgetting(_stamp(asked_at)))]


@feature.button(view.FORGET)
async def forget(context: Context, stamp: int) -> list[Reply]:
    if not personal.is_stored(context.person):  # A second tap must not bring them back.
        personal.forget(context.work, context.person)
        return [Toast(view.NOTHING_KEPT)]
    asked_at = context.person.forget_asked_at
    if not asked_at or _stamp(asked_at) != stamp or datetime.now(UTC) - asked_at > CONFIRM_WITHIN:
        raise Refusal(view.ASK_AGAIN)
    personal.forget(context.work, context.person)
    return [context.show(view.FORGOTTEN)]


@feature.button(view.KEEP)
async def keep(context: Context) -> list[Reply]:
    if context.person.forget_asked_at is None:  # It may be too late to say that all was kept.
        raise Refusal(errors.STALE_BUTTON)
    context.person.forget_asked_at = None
    return [context.show(view.KEPT)]


@feature.command(
    "id", "This chat's number, and yours", Section.ABOUT, where=Where.ANYWHERE, who=Who.ANYONE
)
async def show_ids(context: Context) -> list[Reply]:
    return [context.send(view.ids(context.chat, context.event.sender))]


def _stamp(moment: datetime) -> int:
    return round(moment.timestamp() * 1_000_000)
