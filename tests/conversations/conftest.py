import pytest

from solver import Solver
from tests.conversations.harness import World


@pytest.fixture(scope="session")
def solver():
    return Solver()


@pytest.fixture
def world(database, solver):
    return World(database, solver)


@pytest.fixture
def ann(world):
    return world.person("Ann")


@pytest.fixture
def bob(world):
    return world.person("Bob")


@pytest.fixture
def group(world):
    return world.group()


@pytest.fixture
def secret(monkeypatch):
    """`secret("crane")` makes that the word of every game."""
    return lambda word: monkeypatch.setattr("words.ordinary_words", lambda *_: (word,))
