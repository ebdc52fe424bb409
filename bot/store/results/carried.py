"""The NYT's own statistics, as a person typed them in."""

from sqlalchemy import JSON
from sqlalchemy.orm import Mapped, MappedAsDataclass, mapped_column

from bot.store.base import Base, refers_to


class CarriedRecord(MappedAsDataclass, Base, kw_only=True, eq=False):
    __tablename__ = "carried_records"

    person_id: Mapped[int] = mapped_column(refers_to("people.id"), primary_key=True)
    last_puzzle: Mapped[int]
    """The figures cover every puzzle up to this one."""
    games: Mapped[int]
    wins: Mapped[int]
    streak: Mapped[int]
    best_streak: Mapped[int]
    distribution: Mapped[list[int]] = mapped_column(JSON)
    """The wins in one guess, in two, and so on. Empty if it wasn't given."""
