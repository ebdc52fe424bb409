"""The log, which holds no secret and nothing that anyone typed."""

import logging
import re
import sys
import traceback
from collections.abc import Iterable, Iterator
from types import TracebackType
from urllib.parse import quote

from bot.host import SetupError
from bot.host.config import Settings

_ANY_TOKEN = r"\d{5,}(?::|%3A)[\w-]{30,}"
# Any other exception's message may quote a message: `KeyError: 'what they typed'`.
_SAFE_TO_QUOTE = (SetupError, OSError, ImportError, AttributeError, NameError)


class DiscreetFormatter(logging.Formatter):
    """Hides the given secrets and anything shaped like a token, in tracebacks too."""

    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        spellings = {form for secret in secrets for form in (secret, quote(secret))}
        longest_first = sorted(spellings, key=len, reverse=True)
        self._secret = re.compile("|".join([*map(re.escape, longest_first), _ANY_TOKEN]))

    def format(self, record: logging.LogRecord) -> str:
        record = logging.makeLogRecord(vars(record) | {"exc_text": None})
        # These two append the values at hand: a whole update, or a failed task's exception.
        if record.name.partition(".")[0] in {"telegram", "asyncio"}:
            record.msg, record.args = str(record.msg).partition("\n")[0], ()
        return self._secret.sub("[hidden]", super().format(record))

    def formatException(self, ei: tuple[object, BaseException | None, object]) -> str:  # noqa: N802
        return "".join(_describe(ei[1], set())).rstrip()


def _describe(error: BaseException | None, seen: set[int]) -> Iterator[str]:
    """The tracebacks of an exception and of all that led to it, earliest first."""
    if error is None or id(error) in seen:
        return
    seen.add(id(error))
    context = None if error.__suppress_context__ else error.__context__
    yield from _describe(error.__cause__ or context, seen)
    if isinstance(error, BaseExceptionGroup):
        for member in error.exceptions:
            yield from _describe(member, seen)
    yield "Traceback (most recent call last):\n"
    yield from traceback.format_tb(error.__traceback__)
    name = f"{type(error).__module__}.{type(error).__qualname__}".removeprefix("builtins.")
    yield f"{name}: {error}\n" if isinstance(error, _SAFE_TO_QUOTE) else f"{name}\n"


def configure_logging(settings: Settings, level: int = logging.INFO) -> None:
    """Send the log, warnings and uncaught exceptions to standard error, discreetly."""
    secrets = [
        each.get_secret_value() for each in (settings.token, settings.webhook_secret) if each
    ]
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter(secrets))
    # Below WARNING, libraries log every request with its address and content.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    for package in ("bot", "solver"):
        logging.getLogger(package).setLevel(level)
    logging.captureWarnings(True)
    sys.excepthook = _log_crash


def _log_crash(_kind: object, error: BaseException, _traceback: TracebackType | None) -> None:
    logging.getLogger("bot").critical("Stopped by a bug", exc_info=error)
