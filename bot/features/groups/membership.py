"""Joining a group, and leaving it."""

from bot.context import Context
from bot.declarations import Feature, Section, Where, Who
from bot.events import Joined, Left
from bot.features.groups import recap
from bot.messenger import Identity
from bot.replies import Reply, Screen, Send
from bot.store.groups import Group, group_for
from bot.store.people import Person
from bot.store.work import Work
from bot.views import membership as view

feature = Feature()


async def joined(work: Work, event: Joined, me: Identity) -> list[Reply]:
    """Greets once, and speaks again only when what it can see has changed."""
    if not event.chat.is_group:
        return []
    group = await group_for(work, event.chat.id)
    sees_shares = me.reads_all_messages or event.rights.is_admin
    said, group.said_it_sees_shares = group.said_it_sees_shares, sees_shares
    if group.zone is None and said is None:
        host = await work.get(Person, event.sender.id)
        group.zone = host.zone if host else None
    recap.resume(group, event.at)
    if said == sees_shares:
        return []
    body = view.greeting(sees_shares, me) if said is None else view.sight(sees_shares, me)
    return [Send(group.id, Screen(body))]


async def left(work: Work, event: Left) -> None:
    if group := await work.get(Group, event.chat.id):
        group.present = False
        group.next_recap_at = group.said_it_sees_shares = None


@feature.command(
    "start", "How I work", Section.ABOUT, where=Where.GROUP, who=Who.ANYONE, listed=False
)
async def start(context: Context) -> list[Reply]:
    group, sees = context.this_group, await sees_shares(context)
    # The "Add to group" link sends a /start of its own, on the heels of the greeting.
    if context.text.strip() and group.said_it_sees_shares == sees:
        return []
    group.said_it_sees_shares = sees
    return [context.send(view.greeting(sees, context.me))]


async def sees_shares(context: Context) -> bool:
    messenger = context.services.messenger
    return messenger.me.reads_all_messages or (await messenger.rights(context.chat.id)).is_admin
