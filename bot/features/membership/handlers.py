from bot.chat.context import Context
from bot.chat.events import Joined, Left
from bot.chat.feature import Feature, Listed, Section, Where, Who
from bot.chat.messenger import Identity
from bot.chat.replies import Reply, Screen, Send
from bot.features.membership import view
from bot.locales import N_, closest, in_language
from bot.services import reminders
from bot.services.scores import recaps
from bot.store.db.work import Work
from bot.store.groups import Group, group_for
from bot.store.people import Person

feature = Feature()


async def joined(work: Work, event: Joined, me: Identity) -> list[Reply]:
    """Greets once, and speaks again only when what it can see has changed."""
    if not event.chat.is_group:
        return []
    host = await work.get(Person, event.sender.id)
    talk = host.talk if host else closest(event.sender.language)
    group = await group_for(work, event.chat.id, talk)
    sees_shares = me.reads_all_messages or event.rights.is_admin
    said, group.said_it_sees_shares = group.said_it_sees_shares, sees_shares
    if group.zone is None and said is None:
        group.zone = host.zone if host else None
    recaps.resume(group, event.at)
    if said == sees_shares:
        return []
    with in_language(group.talk):
        body = view.greeting(sees_shares, me) if said is None else view.sight(sees_shares, me)
    return [Send(group.id, Screen(body))]


async def left(work: Work, event: Left) -> None:
    if not event.chat.is_group:
        await reminders.stop(work, event.chat.id)
    if group := await work.get(Group, event.chat.id):
        group.present = False
        group.next_recap_at = group.said_it_sees_shares = None


@feature.command(
    "start",
    N_("How I work"),
    Section.ABOUT,
    where=Where.GROUP,
    who=Who.ANYONE,
    listed=Listed.NOWHERE,
)
async def start(context: Context) -> list[Reply]:
    group, sees = context.this_group, await context.sees_shares()
    # The "Add to group" link sends a /start of its own, just after the greeting.
    if context.text.strip() and group.said_it_sees_shares == sees:
        return []
    group.said_it_sees_shares = sees
    return [context.send(view.greeting(sees, context.me))]
