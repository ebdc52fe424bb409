"""Keeping letters out of a group's sight: in errors, and in what its members type."""

from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.widgets import links, text
from bot.locales import _
from bot.locales.formats import labelled
from bot.messages.replies import Delete, Reply, Screen, Toast

LONGEST_ALERT = 200


def show_error(context: Context, error: ErrorReply) -> Reply:
    if context.message is None:
        return alert(error.text)
    if context.group is None:
        return context.send(Screen(error.text, error.keyboard))
    who = text.name(context.person.name)
    if error.public:
        return context.send(Screen(labelled(who, error.text), error.keyboard))
    # Its buttons are left out, since a label may hold letters too.
    cause = text.spoiler(error.text)
    return context.send(_("{name}, I couldn't use that: {cause}", name=who, cause=cause))


def alert(markup: str) -> Toast:
    """Seen only by the person who pressed."""
    shown = text.plain(text.fit_examples(markup))
    if len(shown) > LONGEST_ALERT:
        shown = shown[: LONGEST_ALERT - 1] + "…"
    return Toast(shown, alert=True)


async def remove_letters(context: Context, replies: list[Reply], is_for_us: bool) -> list[Reply]:
    """Delete a message with letters, or else tell the group once how to avoid typing any."""
    group, message = context.group, context.message
    if group is None or message is None:
        return replies
    if is_for_us and group.deletion and (await context.messenger.rights(group.id)).can_delete:
        return [Delete(group.id, message.id), *replies]
    if group.told_of_private_route:
        return replies
    group.told_of_private_route = True
    advice = _(
        "Letters typed here can spoil the puzzle for others. "
        "Send them to me in private, then use /hint alone here."
    )
    return [*replies, context.send(Screen(advice, links.enter_rows_privately(context.me)))]
