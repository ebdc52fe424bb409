"""What a group may know of a person.

Anyone can write any id into an export. So a group sees someone's Telegram name only if we have
met them there, and until then the label that its own export gave them.
"""

from sqlalchemy import text
from sqlalchemy.orm import Mapped, MappedAsDataclass, mapped_column

from bot.store.base import Base, refers_to
from bot.store.db.work import Work

# As text, since SQLAlchemy would compile an upsert afresh for each of a group's messages.
_MEET = text(
    "INSERT INTO members (person_id, chat_id) VALUES (:person, :chat) "
    "ON CONFLICT (person_id, chat_id) DO UPDATE SET label = NULL WHERE members.label IS NOT NULL"
)


class Member(MappedAsDataclass, Base, kw_only=True, eq=False):
    __tablename__ = "members"

    person_id: Mapped[int] = mapped_column(refers_to("people.id"), primary_key=True)
    chat_id: Mapped[int] = mapped_column(primary_key=True)
    label: Mapped[str | None]
    """The exporter's own name for them, which may be empty. None once we have met them here."""


def meet(work: Work, person_id: int, chat_id: int) -> None:
    work.execute(_MEET, {"person": person_id, "chat": chat_id})
