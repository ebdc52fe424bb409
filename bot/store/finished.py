"""The boards and games that can be reviewed."""

from sqlalchemy import select

from bot.store.boards import Board
from bot.store.games import Game
from bot.store.work import Work


async def last_finished(
    work: Work, person_id: int, chat_id: int, topic: int | None
) -> Board | Game | None:
    """The latest of the person's boards, their private games, and the games of this chat."""
    board = select(Board).where(Board.person_id == person_id, Board.status != "open")
    found: list[Board | Game | None] = [await work.first(board.order_by(Board.id.desc()))]
    for chat, its_topic in dict.fromkeys([(person_id, None), (chat_id, topic)]):
        game = select(Game).where(Game.chat_id == chat, Game.topic == its_topic)
        latest_first = game.where(Game.status != "open").order_by(
            Game.touched_at.desc(), Game.id.desc()
        )
        found.append(await work.first(latest_first))
    return max(filter(None, found), key=lambda each: (each.touched_at, each.id), default=None)
