import os

from bot.cli.main import run
from tests import databases


def test_the_commands_back_up_and_restore(home, monkeypatch, capsys):
    assert run(["backup"]) == 2
    assert "no database" in capsys.readouterr().err
    databases.migrate(os.environ["WORDLER_DATABASE_URL"])
    assert run(["backup", "."]) == 0
    backup = capsys.readouterr().out.strip()
    monkeypatch.setenv("WORDLER_DATABASE_URL", "sqlite:///elsewhere/bot.db")
    assert run(["restore", backup]) == 0
    assert (home / "elsewhere/bot.db").stat().st_size == (home / backup).stat().st_size
