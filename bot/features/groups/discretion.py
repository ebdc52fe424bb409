"""Keeping letters out of a group's sight: in refusals, and in what its members type."""

from bot.context import Context, Refusal
from bot.replies import Delete, Reply, Screen, Toast
from bot.views import group_hints, text

_LONGEST_ALERT = 200


def refuse(context: Context, refusal: Refusal) -> Reply:
    if context.message is None:
        return alert(refusal.text)
    if context.group is None:
        return context.send(Screen(refusal.text, refusal.keyboard))
    who = text.name(context.person.name)
    if refusal.public:
        return context.send(Screen(f"{who}: {refusal.text}", refusal.keyboard))
    # Its buttons are left out, since a label may hold letters too.
    return context.send(f"{who}, I couldn't use that: {text.spoiler(refusal.text)}")


def alert(markup: str) -> Toast:
    """Seen only by the person who pressed."""
    shown = text.plain(markup)
    if len(shown) > _LONGEST_ALERT:
        shown = shown[: _LONGEST_ALERT - 1] + "…"
    return Toast(shown, alert=True)


async def cover(context: Context, replies: list[Reply], addressed: bool) -> list[Reply]:
    """Delete a message with letters, or else tell the group once how to avoid typing any."""
    group, message = context.group, context.message
    if group is None or message is None:
        return replies
    if addressed and group.deletion:
        rights = await context.services.messenger.rights(group.id)
        if rights.can_delete:
            return [Delete(group.id, message.id), *replies]
    if group.told_of_private_route:
        return replies
    group.told_of_private_route = True
    return [*replies, context.send(group_hints.private_route(context.me))]
