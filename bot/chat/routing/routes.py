"""Which feature, if any, a message or a press is for. Decided without the database."""

from dataclasses import dataclass
from functools import partial

from bot.chat.actions import action_name
from bot.chat.catalogue import catalogue
from bot.chat.context import Context
from bot.chat.feature import Handler, Where, Who
from bot.chat.messenger import Identity
from bot.chat.routing import group_messages, private_messages
from bot.chat.routing.addressing import Address, read_address, replies_to
from bot.features import start
from bot.messages.events import Entity, Message, Press
from bot.messages.replies import Reply
from bot.reading.board_rows import several_hints
from bot.reading.languages import other_language
from bot.reading.share import read_share
from bot.reading.text import Rows, read
from bot.services.refusal import Refusal, Stale
from words.language import ENGLISH


@dataclass(frozen=True, slots=True)
class Route:
    handler: Handler
    who: Who = Who.PERSON
    text: str = ""
    entities: tuple[Entity, ...] = ()
    command: str | None = None
    addressed: bool = True
    """False for what the bot merely overheard in a group."""
    holds_letters: bool = False
    is_for_the_group: bool = False
    """A result posted for all to see, which stays even if its guesses are beside it."""
    follows_edits: bool = True


def find_route(event: Message | Press, me: Identity) -> Route | None:
    """None when the bot should stay silent."""
    if event.sender.kind == "bot":
        return None
    place = Where.GROUP if event.chat.is_group else Where.PRIVATE
    if isinstance(event, Press):
        return _press_route(event, place)
    if event.via_bot == me.id and not read_share(event.text, event.at.date()):
        return None  # our own words, picked from the inline list
    address = read_address(event, me)
    if address.for_another_bot:
        return None
    if address.command is not None:
        return _command_route(event, address, address.command, place)
    if place is Where.PRIVATE:
        return Route(private_messages.answer, text=address.text, entities=address.entities)
    return _group_route(event, address, me)


def _press_route(press: Press, place: Where) -> Route:
    button = catalogue().buttons.get(action_name(press.data))
    fields = button.action.read(press.data) if button and place in button.where else None

    async def handle(context: Context) -> list[Reply]:
        if button is None or fields is None:
            raise Refusal(Stale.BUTTON)
        return await button.handler(context, *fields)

    return Route(handle, button.who if button else Who.PERSON)


def _command_route(message: Message, address: Address, name: str, place: Where) -> Route | None:
    commands = catalogue().commands
    if command := commands.get((name, place)):
        handler, who = command.handler, command.who
    elif command := commands.get((name, Where.PRIVATE)):
        handler, who = partial(start.point_to_private, name), Who.ANYONE
    elif message.edited or (place is Where.GROUP and not address.named):
        return None  # in a group, most likely another bot's command
    elif place is Where.PRIVATE and _is_a_row(row := f"{name} {address.text}"):
        return Route(private_messages.answer, text=row)  # `/learn .g.y.`
    elif (name, Where.GROUP) in commands:
        return Route(partial(start.point_to_group, name))
    else:
        return Route(start.unknown_command, Who.ANYONE)
    if message.edited and not (command.follows_edits and place in command.where):
        return None
    holds_letters = command.takes_letters and bool(address.text.strip() or message.attachment)
    holds_letters = holds_letters or (place is Where.GROUP and _holds_rows(message, address))
    return Route(
        handler,
        who,
        address.text,
        address.entities,
        name,
        holds_letters=holds_letters,
        follows_edits=command.follows_edits,
    )


def _is_a_row(typed: str) -> bool:
    return isinstance(read(typed), Rows) or bool(several_hints(typed, (), ENGLISH))


def _group_route(message: Message, address: Address, me: Identity) -> Route | None:
    addressed = address.named or replies_to(message, me)
    heard = group_messages.hear(message, address, addressed)
    if heard is None:
        return None
    return Route(
        heard.handler,
        heard.who,
        address.text,
        address.entities,
        addressed=addressed,
        holds_letters=heard.holds_letters,
        is_for_the_group=heard.is_for_the_group,
    )


def _holds_rows(message: Message, address: Address) -> bool:
    """Whether it has rows, or guesses beside a share. Both give the puzzle away."""
    if share := read_share(address.text, message.at.date()):
        return group_messages.has_guesses(address.text, share)
    address = group_messages.respelt(message, address)
    language = other_language(address.text, address.entities, ENGLISH, ENGLISH) or ENGLISH
    is_rows = isinstance(read(address.text, address.entities, language=language), Rows)
    return is_rows or group_messages.holds_several_hints(address, language)
