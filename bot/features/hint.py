"""`/hint` in a private chat: for the game or the board, whichever was used last."""

from bot.context import Context
from bot.declarations import Feature, Section
from bot.features import private_chat
from bot.features.advice import commands
from bot.features.play import private_games
from bot.replies import Reply

feature = Feature()


@feature.command("hint", "Help with your board or our game", Section.ADVICE, follows_edits=True)
async def hint(context: Context) -> list[Reply]:
    if context.text.strip() or (context.message and context.message.attachment):
        return await private_chat.answer(context)
    if game := await private_games.in_use(context):
        return await private_games.hint(context, game)
    return await commands.advise(context)
