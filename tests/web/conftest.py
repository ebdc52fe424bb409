from types import SimpleNamespace

import pytest
from aiohttp.test_utils import TestClient, TestServer

from bot.web.access import TelegramAccess
from bot.web.server import page_app
from solver import Solver
from tests.conversations.harness import ME, World
from tests.standin.mini_app import init_data
from tests.standin.server import TOKEN


class Tab:
    """The API as one person's page uses it. `chat` is the same person in Telegram."""

    def __init__(self, client, chat):
        self.client, self.chat = client, chat

    @property
    def headers(self):
        user = {"id": self.chat.id, "first_name": self.chat.sender.name}
        return {"Authorization": f"tma {init_data(user)}"}

    async def sends(self, method, path, status=200, data=None, **body):
        content = {"data": data} if data else {"json": body or None}
        answer = await self.client.request(method, f"/api/{path}", headers=self.headers, **content)
        assert answer.status == status, await answer.text()
        return await answer.json()

    async def board(self):
        return await self.sends("GET", "board")

    async def asks(self, topic, status=200, board=None, method="POST", **body):
        """About the board as it was when `board` was fetched, or else as it is."""
        board = board or await self.board()
        key = {"id": board["id"], "revision": board["revision"]}
        return await self.sends(method, f"board{topic}", status, **key, **body)

    async def saves(self, *rows, **options):
        """Each row is like `learn .g.y.`."""
        turns = [{"guess": guess, "hints": hints} for guess, *hints in map(str.split, rows)]
        return await self.asks("", method="PUT", **{"turns": turns} | options)

    async def moves(self, game, name, status=200, **body):
        key = {"id": game["id"], "turn": len(game["turns"])}
        return await self.sends("POST", f"game/{name}", status, **key, **body)


@pytest.fixture(scope="session")
def solver():
    return Solver()


@pytest.fixture
def world(database, solver, monkeypatch):
    """The API and Telegram's signatures go by its clock, which stands still."""
    world = World(database, solver)
    clock = SimpleNamespace(now=lambda _zone: world.now, time=lambda: world.now.timestamp())
    monkeypatch.setattr("bot.web.api.datetime", clock)
    monkeypatch.setattr("tests.standin.mini_app.time", clock)
    return world


@pytest.fixture
async def tab_of(world):
    """Opens the page, as the bot is now set up, for someone in chat."""
    clients = []

    async def open_tab(chat, prefix=""):
        gateway = world.app.gateway(world.messenger.is_member)
        clients.append(TestClient(TestServer(page_app(gateway, TelegramAccess(TOKEN), ME, prefix))))
        await clients[-1].start_server()
        return Tab(clients[-1], chat)

    yield open_tab
    for client in clients:
        await client.close()


@pytest.fixture
async def ann(world, tab_of):
    return await tab_of(world.person("Ann"))


@pytest.fixture
async def bob(world, tab_of):
    return await tab_of(world.person("Bob"))
