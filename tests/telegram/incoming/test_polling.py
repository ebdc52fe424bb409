from types import SimpleNamespace

from bot.telegram.incoming.polling import poll
from bot.telegram.tasks import running
from tests.standin.process import soon


async def test_updates_stay_with_telegram_until_there_is_room_and_they_are_stored(
    telegram, ann, client, database, metrics, monkeypatch
):
    monkeypatch.setattr("bot.telegram.incoming.polling.RETRY_SECONDS", 0.001)
    monkeypatch.setattr("bot.telegram.tasks.AFTER_BUG_SECONDS", 0.001)
    read, unconfirmed = [], []

    async def store(arrivals):
        unconfirmed.append((intake.is_full, len(telegram.updates)))
        if len(unconfirmed) == 1:
            raise RuntimeError("a fault that nobody foresaw")

    intake = SimpleNamespace(read=read.append, store=store, metrics=metrics, is_full=True)
    intake.database = database
    ann.sends("hello")
    async with running(poll(client.bot, intake)):
        await soon(lambda: read)
        intake.is_full = False
        await soon(lambda: not telegram.updates)
    assert unconfirmed[:2] == [(False, 1), (False, 1)]
    assert len(read) == 1
