from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.feature import Feature, Section, Where, Who
from bot.chat.replies import Reply, Toast
from bot.features.privacy import view
from bot.locales import N_
from bot.services import privacy
from bot.services.boards import drafts
from bot.services.history import votes
from bot.services.play import challenges
from bot.store import handled, inline_help, personal
from bot.store.upkeep import backup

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
feature.explains(privacy.Reason, lambda _reason: ErrorReply(view.ask_again()))


@feature.command(
    "privacy",
    N_("What I keep, and for how long"),
    Section.ABOUT,
    where=Where.ANYWHERE,
    who=Who.ANYONE,
)
async def what_is_kept(context: Context) -> list[Reply]:
    return [context.send(view.what_is_kept(_PERIODS))]


@feature.command("export", N_("Get a copy of your data"), Section.ABOUT)
async def export(context: Context) -> list[Reply]:
    return [context.send(view.export(await personal.records_of(context.work, context.person)))]


@feature.command("forget", N_("Delete your data"), Section.ABOUT)
async def ask_to_forget(context: Context) -> list[Reply]:
    return [context.send(view.confirm_forgetting(privacy.ask_to_forget(context)))]


@feature.button(view.FORGET)
async def forget(context: Context, stamp: int) -> list[Reply]:
    if await privacy.forget(context, stamp):
        return [context.show(view.forgotten())]
    return [Toast(view.nothing_kept())]


@feature.button(view.KEEP)
async def keep(context: Context) -> list[Reply]:
    privacy.keep(context)
    return [context.show(view.kept())]


@feature.command(
    "id", N_("This chat's number, and yours"), Section.ABOUT, where=Where.ANYWHERE, who=Who.ANYONE
)
async def show_ids(context: Context) -> list[Reply]:
    return [context.send(view.ids(context.chat, context.event.sender))]
