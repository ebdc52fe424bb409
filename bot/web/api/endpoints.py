"""How an endpoint is declared, and what it may be sent."""

from collections.abc import Awaitable, Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar, get_type_hints

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from bot.chat.messenger import Identity
from bot.reading.screenshot import MAX_BYTES
from bot.services.request import Request
from words.language import language_codes

Json = Any
COST = 0.25
"""What most requests count for in the flood limit, where a message counts for 1."""
MAX_JSON_BYTES = 64 * 1024


@dataclass(frozen=True, slots=True, kw_only=True)
class Visit(Request):
    me: Identity | None
    """The bot. None on the local page."""


class Asked(BaseModel):
    """A request's JSON, or a GET's query."""

    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)


def _known_language(code: str) -> str:
    if code not in language_codes():
        raise ValueError("not one of our languages")
    return code


Id = Annotated[int, Field(ge=0, lt=2**63)]
"""It travels as a string, since it is too long for a JavaScript number."""
Word = Annotated[str, Field(pattern=r"^\p{Ll}{1,20}$")]
LanguageCode = Annotated[str, AfterValidator(_known_language)]
Handler = TypeVar("Handler", bound=Callable[[Visit, Any], Awaitable[Json]])


@dataclass(frozen=True, slots=True)
class Endpoint:
    method: str
    path: str
    handler: Callable[[Visit, Any], Awaitable[Json]]
    takes: type[Asked] | type[bytes]
    cost: float
    read_only: bool

    @property
    def takes_file(self) -> bool:
        return self.takes is bytes

    @property
    def max_bytes(self) -> int:
        return MAX_BYTES if self.takes_file else MAX_JSON_BYTES

    def parse(self, body: bytes, query: Mapping[str, str]) -> Asked | bytes:
        """Raises `ValidationError`."""
        if not issubclass(self.takes, Asked):
            return body
        if self.method == "GET":
            return self.takes.model_validate(dict(query))
        return self.takes.model_validate_json(body or "{}")


class Endpoints:
    """A handler's second parameter says what it takes: a kind of `Asked`, or a file's `bytes`."""

    def __init__(self) -> None:
        self._declared: list[Endpoint] = []

    def __call__(
        self, method: str, path: str, *, cost: float = COST, read_only: bool = False
    ) -> Callable[[Handler], Handler]:
        def declare(handler: Handler) -> Handler:
            _visit, takes, _answer = get_type_hints(handler).values()
            self._declared.append(Endpoint(method, path, handler, takes, cost, read_only))
            return handler

        return declare

    def __iter__(self) -> Iterator[Endpoint]:
        return iter(self._declared)
