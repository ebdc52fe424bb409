"""A picture of a board, and the question that is asked when its reading is doubtful."""

from bot.chat.actions import Action
from bot.chat.catalogue import catalogue
from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.feature import Feature
from bot.chat.messenger import DownloadError
from bot.chat.widgets import links, several, text
from bot.features.board.advice import report_with_review
from bot.games.turns import turns_of
from bot.locales import _
from bot.locales.formats import language_name
from bot.messages.events import Attachment
from bot.messages.replies import Button, Reply, Screen
from bot.reading.screenshot import MAX_BYTES, TOO_MANY_BYTES, Screenshot
from bot.services.boards import screenshots
from bot.services.boards.screenshots import Unchecked
from bot.services.refusal import Refusal
from words.language import Language

CONFIRM = Action("seen", int)
CONFIRM_AND_STAY = Action("seenstay", int)
REJECT = Action("unseen", int)
CHECK_LINK = "picture"

feature = Feature()


async def enter_picture(context: Context) -> list[Reply]:
    """Make the picture's rows the person's board, or ask first if the reading is doubtful."""
    message = context.message
    if message is None or message.attachment is None or message.edited:
        return []
    picture = await _read(context, message.attachment)
    if picture.sure:
        return await _accept(context, picture)
    unchecked = await screenshots.hold(context, picture)
    if not context.hides_letters:
        return [context.send(_question(context, unchecked))]
    check = Button(_("Check it in private"), url=links.start_link(context.me, f"{CHECK_LINK}-rows"))
    body = _(
        "{name}, I'm not sure of that picture, so your board is as it was.",
        name=text.name(context.person.name),
    )
    return [context.send(Screen(body, ((check,),)))]


@feature.button(CONFIRM)
async def confirm(context: Context, token: int) -> list[Reply]:
    return await _accept(context, await screenshots.take(context, token))


@feature.button(CONFIRM_AND_STAY)
async def confirm_and_stay(context: Context, token: int) -> list[Reply]:
    return await _accept(context, await screenshots.take(context, token, switch=False))


@feature.button(REJECT)
async def reject(context: Context, token: int) -> list[Reply]:
    turns = turns_of((await screenshots.take(context, token)).boards)
    body = _(
        "Your board is as it was. Send a clearer screenshot, "
        "or tap these rows to copy them, then correct and send them:\n\n"
        "<code>{rows}</code>\n\n(g green, y yellow, . grey)",
        rows="\n".join(" ".join([text.word(turn.guess).lower(), *turn.hints]) for turn in turns),
    )
    return [context.show(Screen(body))]


@feature.link(CHECK_LINK)
async def check_in_private(context: Context) -> list[Reply]:
    return [context.send(_question(context, await screenshots.waiting(context)))]


async def _accept(context: Context, picture: Screenshot) -> list[Reply]:
    context = context.switched_to(Language(picture.language))
    return await report_with_review(context, await screenshots.enter(context, picture))


async def _read(context: Context, picture: Attachment) -> Screenshot:
    """No reason why it can't be read holds a letter, so a group may see them all."""
    try:
        if (picture.size or 0) > MAX_BYTES:
            raise Refusal(TOO_MANY_BYTES)
        data = await context.messenger.download(picture.file_id, MAX_BYTES)
        return await screenshots.read(context, data)
    except DownloadError as error:
        cause = _("I couldn't get that file from Telegram. Send it again.")
        if error.limit is not None:
            size = f"{error.limit / 2**20:.3g}"
            cause = _("That file is too big: I read up to {size} MB.", size=size)
    except Refusal as refusal:
        cause = catalogue().in_words(refusal).text
    raise ErrorReply(cause, public=True)


def _question(context: Context, unchecked: Unchecked) -> Screen:
    token, picture, other = unchecked
    grids = several.grids(picture.boards, context.person.high_contrast)
    no = REJECT.button(_("No"), token)
    if other is None:
        body = text.paragraphs(_("I'm not sure of that picture. Is this right?"), grids)
        return Screen(body, text.keyboard([CONFIRM.button(_("Yes"), token), no]))
    name, own = language_name(other.code), language_name(context.language.code)
    doubt = _("🌐 These words look {language}. Is this right?", language=name)
    switch = CONFIRM.button(_("Play in {language}", language=name), token)
    stay = CONFIRM_AND_STAY.button(_("Play in {language}", language=own), token)
    return Screen(text.paragraphs(doubt, grids), text.keyboard([switch], [stay], [no]))
