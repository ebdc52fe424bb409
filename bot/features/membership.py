"""Joining a group, and leaving it."""

import asyncio

from bot.chat.actions import Action
from bot.chat.context import Context
from bot.chat.errors import not_allowed, privacy_mode
from bot.chat.feature import Feature, Listed, Section, Where, Who
from bot.chat.messenger import Identity, Messenger
from bot.chat.widgets import text
from bot.chat.widgets.languages import chosen, offer, question
from bot.gateway import Gateway
from bot.locales import N_, _, closest, in_language
from bot.messages.events import Joined, Left
from bot.messages.replies import Reply, Screen, Send
from bot.services import languages, reminders
from bot.services.scores import recaps
from bot.store.db.work import Work
from bot.store.groups import Group, basic_groups, group_for, is_known, move_group
from bot.store.people import Person
from words.language import Language, language_codes

MOST_GROUPS_ASKED = 20
WAIT_FOR_NEWS_SECONDS = 3

CHOOSE_WORDS = Action("groupwords", language_codes())

feature = Feature()


async def joined(work: Work, event: Joined, gateway: Gateway, messenger: Messenger) -> list[Reply]:
    listed = [each for each in gateway.admission.chat_ids if each < 0] if gateway.admission else []
    if old_id := await _former_id(work, event, messenger, listed):
        await group_for(work, old_id)  # A listed group may have no row yet to move.
        await move_group(work, old_id, event.chat.id)
    elif await gateway.denies(event.chat.id):
        with in_language(closest(event.sender.language)):
            return [Send(event.chat.id, Screen(not_allowed(event.chat)))]
    return await _greet(work, event, messenger.me)


async def _former_id(
    work: Work, event: Joined, messenger: Messenger, listed: list[int]
) -> int | None:
    """The id that the group had until just now, if this join is its upgrade to a supergroup."""
    if not event.may_be_upgrade or await is_known(work, event.chat.id):
        return None
    groups = listed or await basic_groups(work, MOST_GROUPS_ASKED + 1)
    if len(groups) > MOST_GROUPS_ASKED:
        # The news reaches the old chat too, whose events don't wait for this one.
        await asyncio.sleep(WAIT_FOR_NEWS_SECONDS)
        return None
    new_ids = await asyncio.gather(*(messenger.upgraded_to(old, event.sender.id) for old in groups))
    return dict(zip(new_ids, groups, strict=True)).get(event.chat.id)


async def _greet(work: Work, event: Joined, me: Identity) -> list[Reply]:
    """Greets once, and speaks again only when what it can see has changed."""
    if not event.chat.is_group:
        return []
    host = await work.get(Person, event.sender.id)
    ui_language = host.ui_language if host else closest(event.sender.language)
    group = await group_for(work, event.chat.id, ui_language)
    sees_shares = me.reads_all_messages or event.rights.is_admin
    said, group.said_it_sees_shares = group.said_it_sees_shares, sees_shares
    if group.zone is None and said is None:
        group.zone = host.zone if host else None
    recaps.resume(group, event.at)
    if said == sees_shares:
        return []
    with in_language(group.ui_language):
        if said is None:
            return [Send(group.id, _greeting(group, sees_shares, me))]
        return [Send(group.id, Screen(_sight(sees_shares, me)))]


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
    return [context.send(context.with_page(_greeting(group, sees, context.me), "solve"))]


@feature.button(CHOOSE_WORDS, where=Where.GROUP, who=Who.ANYONE)
async def choose_words(context: Context, code: str) -> list[Reply]:
    await languages.answer_offer(context, Language(code))
    group, sees = context.this_group, await context.sees_shares()
    greeting = _greeting(group, sees, context.me, chosen(Language(group.language)))
    return [context.show(context.with_page(greeting, "solve"))]


def _greeting(group: Group, sees_shares: bool, me: Identity, news: str | None = None) -> Screen:
    offered = languages.offered(group)
    what_works = _(
        "I always get replies to my messages, and commands with my name: /today@{bot}.",
        bot=me.username,
    )
    body = text.paragraphs(
        _("<b>Hello! I keep this group's Wordle scores, and never spoil the word.</b>"),
        _sight(sees_shares, me),
        _(
            "/today and /leaderboard show the scores\n"
            "/hint helps you, unseen by the others\n"
            "/play starts a game for everyone\n"
            "/settings is for admins: your time zone, a daily recap"
        ),
        None if sees_shares else what_works,
        question() if offered else news,
    )
    return Screen(body, offer(offered, CHOOSE_WORDS) if offered else ())


def _sight(sees_shares: bool, me: Identity) -> str:
    if not sees_shares:
        return privacy_mode(me)
    return _(
        "👀 I can see pasted results here, so I'll count them. I keep nothing else that is said."
    )
