"""Keep games on one board and on several in one table."""

import re

import sqlalchemy as sa
from alembic import op

revision = "0021"
down_revision = "0020"

boards = sa.table(
    "boards",
    *map(sa.column, ("id", "helped_at")),
    *(sa.column(name, sa.JSON()) for name in ("entries", "helped_hints")),
)
people = sa.table(
    "people",
    *map(sa.column, ("id", "language", "board_id", "board_set_id", "on_board_set")),
    sa.column("board_ids", sa.JSON()),
)
drafts = sa.table(
    "drafts", *map(sa.column, ("person_id", "kind", "language")), sa.column("lines", sa.JSON())
)


def upgrade() -> None:
    for table, name, kind, default in (
        ("boards", "count", sa.BigInteger(), "1"),
        ("boards", "unseen", sa.BigInteger(), "0"),
        ("boards", "helped_hints", sa.JSON(), "[]"),
        ("boards", "pictured", sa.Boolean(), sa.false()),
        ("drafts", "language", sa.Text(), "en"),
        ("people", "board_ids", sa.JSON(), "[]"),
        ("people", "focus", sa.String(), "board"),
    ):
        op.add_column(table, sa.Column(name, kind, nullable=False, server_default=default))
    op.add_column("boards", sa.Column("follows_id", sa.BigInteger(), nullable=True))
    _note_helped_hints()
    # A game that was given up now counts the guesses that it was allowed, as on one board.
    op.execute(
        """
        INSERT INTO boards (
            id, person_id, started_at, touched_at, day, shared, count, unseen, answers,
            history_revision, hard, language, entries, refused, status, turns,
            revision, suggestion, helped_at, hint_step, advised)
        SELECT
            id, person_id, touched_at, touched_at, day, FALSE, count, unseen, 'common',
            0, FALSE, language, lines, refused, status,
            CASE WHEN status = 'lost' AND guesses < count + unseen + 5
                THEN count + unseen + 5 ELSE guesses END,
            revision, suggestion, CASE WHEN helped THEN touched_at END, hint_step, '[]'
        FROM board_sets
        """
    )
    op.execute("UPDATE people SET focus = 'game' WHERE playing")
    _list_boards_in_reach()
    _name_languages_of_drafts()
    if op.get_bind().dialect.name == "postgresql":  # which alters no table with checks pending
        op.execute("SET CONSTRAINTS ALL IMMEDIATE")
    op.drop_table("board_sets")
    with op.batch_alter_table("people") as batch:
        for name in ("board_id", "board_set_id", "on_board_set", "playing"):
            batch.drop_column(name)


def _note_helped_hints() -> None:
    helped = sa.select(boards.c.id, boards.c.entries).where(boards.c.helped_at.is_not(None))
    rows = op.get_bind().execute(helped)
    _set(boards, "helped_hints", {key: [hint for _, hint, _ in turns] for key, turns in rows})


def _list_boards_in_reach() -> None:
    each = sa.select(people.c.id, people.c.board_id, people.c.board_set_id, people.c.on_board_set)
    in_order = {
        key: [*filter(None, (several, one) if is_on_several else (one, several))]
        for key, one, several, is_on_several in op.get_bind().execute(each)
    }
    _set(people, "board_ids", in_order)


def _name_languages_of_drafts() -> None:
    """Those of several boards go, since the buttons that could reach them are now out of date."""
    op.execute("DELETE FROM drafts WHERE kind IN ('set_taps', 'set_mistake', 'set_picture')")
    whose = sa.select(drafts.c.person_id, drafts.c.kind, drafts.c.lines, people.c.language)
    found = op.get_bind().execute(whose.join(people, people.c.id == drafts.c.person_id)).all()
    for person_id, kind, lines, language in found:
        letters = "".join(guess for guess, _, _ in lines)
        for code, pattern in (("ru", "[а-я]"), ("es", "ñ"), ("en", "[a-z]")):
            if re.search(pattern, letters) and (code != "en" or language == "ru"):
                language = code
                break
        theirs = drafts.update().where(drafts.c.person_id == person_id, drafts.c.kind == kind)
        op.execute(theirs.values(language=language))


def _set(table: sa.TableClause, column: str, values: dict[int, list[object]]) -> None:
    one = sa.update(table).where(table.c.id == sa.bindparam("key", type_=sa.BigInteger()))
    if rows := [{"key": key, column: value} for key, value in values.items() if value]:
        op.get_bind().execute(one, rows)
