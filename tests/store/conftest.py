import shutil
import textwrap
from pathlib import Path

import pytest

import migrations
from bot.store.upkeep import revisions


@pytest.fixture
def release(tmp_path, monkeypatch):
    """Call it with a migration's body to become the later release that has that migration."""
    scripts = shutil.copytree(Path(migrations.__file__).parent, tmp_path / "migrations")
    monkeypatch.setattr(revisions, "SCRIPTS", str(scripts))

    def add(body):
        previous = revisions.known_revisions()[0]
        revision = f"{int(previous) + 1:04}"
        (scripts / "versions" / f"{revision}_later.py").write_text(
            "import sqlalchemy as sa\nfrom alembic import op\n"
            f"revision, down_revision = {revision!r}, {previous!r}\n"
            f"def upgrade():\n{textwrap.indent(textwrap.dedent(body), '    ')}"
        )

    return add


@pytest.fixture(params=["sqlite", "postgres"])
def empty_url(request, home):
    is_sqlite = request.param == "sqlite"
    return f"sqlite:///{home / 'new.db'}" if is_sqlite else request.getfixturevalue("postgres_url")
