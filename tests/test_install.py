"""The project as its users get it: installed afresh, and run far from the checkout."""

import json
import os
import shutil
import subprocess
import venv
from pathlib import Path

import pytest

from solver.search.kernels.jit import cache_folder
from tests.standin.people import Telegram
from tests.standin.process import BotProcess
from tests.web.driver import Player, chromium, wordler_web

pytestmark = pytest.mark.slow

CHECKOUT = Path(__file__).parent.parent


def run(*command, typed=""):
    done = subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", timeout=900)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A git repository of the working tree as it stands, committed or not."""
    folder = tmp_path_factory.mktemp("repository")
    listing = run("git", "-C", CHECKOUT, "ls-files", "-z", "-co", "--exclude-standard")
    for name in listing.split("\0"):
        if (CHECKOUT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / name, folder / name)
    git = ("git", "-C", folder, "-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    run(*git, "init")
    run(*git, "add", "--all")
    run(*git, "commit", "--no-gpg-sign", "--no-verify", "--message=Test")
    return folder


@pytest.fixture
def commands(repository, tmp_path):
    """The folder of commands in a new environment that has the project's wheel and no extras."""
    source = f"git+{repository.as_uri()}"
    venv.create(tmp_path / "env", with_pip=True)
    folder = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    run(folder / "pip", "install", "--no-compile", "-c", repository / "constraints.txt", source)
    return folder


def test_an_installed_copy_advises_chats_serves_and_backs_up(commands, home, monkeypatch):
    monkeypatch.setenv("PYTHONUTF8", "1")
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(cache_folder().parent))  # Spares a compilation.
    monkeypatch.setenv("TMPDIR", str(home))
    monkeypatch.delenv("PYTHONPATH", raising=False)
    wordler = commands / "wordler"
    where = run(commands / "python", "-c", "import bot; print(bot.__file__)")
    assert Path(where.strip()).is_relative_to(commands.parent)

    guess = json.loads(run(wordler, "learn", ".g.y.", "--familiar", "--json"))["guess"].upper()
    assert f"Try {guess}" in run(wordler, "start", typed="learn .g.y.\n")
    later = run(wordler, "chat", typed="/next\n/play\ncrane\n")
    assert "⬛🟩⬛🟨⬛ LEARN" in later
    assert "Picture saved" in later
    assert "Попробуй" in run(wordler, "chat", typed="/language ru\nкнига .ж...\n")

    monkeypatch.delenv("TMPDIR")  # That path is too long for Chromium's socket.
    with wordler_web(command=(wordler,)) as address, chromium() as browser:
        you = Player(browser.new_context(locale="ru"), address)
        you.enters("learn", "berth")
        you.sees(f"Попробуй {guess}")
        assert you.page.evaluate("document.fonts.load('bold 1em Inter').then(all => all.length)")
        assert not you.faults

    with Telegram() as telegram:
        bot = BotProcess(telegram, os.environ["WORDLER_DATABASE_URL"], command=(wordler, "start"))
        del bot.environment["PYTHONPATH"]
        with bot:
            assert f"Try {guess}" in telegram.person("Ann").says("learn .g.y.").text
            assert Path(run(wordler, "backup").strip()).is_file()
            assert bot.stop() == 0
