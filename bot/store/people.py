"""A person's settings, and where they are in the conversation."""

from datetime import datetime
from typing import Any, Literal

from sqlalchemy import JSON, String, false
from sqlalchemy.orm import Mapped, MappedAsDataclass, declared_attr, mapped_column

from bot.games.variant import Answers, Variant
from bot.store.base import Base
from words.language import Language

Focus = Literal["board", "game"]


class Person(MappedAsDataclass, Base, kw_only=True, eq=False):
    __tablename__ = "people"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    name: Mapped[str]
    seen_at: Mapped[datetime]
    version: Mapped[int] = mapped_column(init=False)
    """Goes up with each of their updates. If two run at once, one conflicts and is retried."""
    username: Mapped[str | None] = mapped_column(default=None)
    """Without its @. It tells two people of one name apart."""

    hard: Mapped[bool] = mapped_column(default=False)
    nudges_only: Mapped[bool] = mapped_column(default=False)
    strongest_words: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Advice may use any accepted word, and not only familiar ones."""
    answers: Mapped[Answers] = mapped_column(String, default="daily")
    opener: Mapped[str | None] = mapped_column(default=None)
    high_contrast: Mapped[bool] = mapped_column(default=False)
    pictures: Mapped[bool] = mapped_column(default=True)
    zone: Mapped[str | None] = mapped_column(default=None)

    language: Mapped[str] = mapped_column(default="en", server_default="en")
    """The language of their puzzle's words."""
    language_chosen: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Tells English that they chose from English by default."""
    ui_language: Mapped[str] = mapped_column("talk", default="en", server_default="en")
    """The language that we speak to them."""
    follows_app_language: Mapped[bool] = mapped_column(
        "talk_follows_app", default=True, server_default=false()
    )
    """True until they choose a language. False for people stored before there was a choice."""

    asked_for_zone: Mapped[bool] = mapped_column(default=False)
    told_of_help_marks: Mapped[bool] = mapped_column(default=False)
    told_of_late_results: Mapped[bool] = mapped_column(default=False, server_default=false())
    board_ids: Mapped[list[int]] = mapped_column(JSON, default_factory=list, server_default="[]")
    """Their latest board of each game that they have going, the one used last first."""
    focus: Mapped[Focus] = mapped_column(String, default="board", server_default="board")
    """Which they used last."""
    forget_asked_at: Mapped[datetime | None] = mapped_column(default=None)
    """When `/forget` last asked to confirm. Its button carries this, so it works once."""

    @property
    def variant(self) -> Variant:
        """What a new board or game of theirs would be."""
        return Variant(Language(self.language), hard=self.hard, answers=self.answers)

    @declared_attr.directive
    @classmethod
    def __mapper_args__(cls) -> dict[str, Any]:
        return {"version_id_col": cls.__table__.c.version}
