"""Settings: from the environment, then `.env`, then the user's config file."""

import difflib
import io
import logging
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import dotenv
import platformdirs
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PositiveInt,
    SecretStr,
    ValidationError,
)

from bot.host import SetupError
from bot.host.files import whole_or_absent
from solver.errors import MalformedError
from solver.files.text import MEGABYTE, check_size, decode_verbatim

log = logging.getLogger(__name__)
logging.getLogger("dotenv").setLevel(logging.ERROR)  # We report a bad line ourselves.

MAX_FILE_BYTES = MEGABYTE
_PREFIXES = ("WORDLER_", "TELEGRAM_BOT_")
# Plainer than pydantic's words, by how a setting's name ends.
_EXPECTED = {
    "HISTORY": "expected on or off",
    "LIMITS": "expected on or off",
    "MINUTE": "expected a whole number from 1",
    "PORT": "expected a port from 1 to 65535",
}


def config_file() -> Path:
    if chosen := os.environ.get("WORDLER_CONFIG_FILE"):
        return Path(chosen).expanduser()
    return platformdirs.user_config_path("wordler", appauthor=False) / "config.env"


def data_folder() -> Path:
    return platformdirs.user_data_path("wordler", appauthor=False)


def _default_database_url() -> str:
    return f"sqlite:///{data_folder() / 'wordler.db'}"


def _token(token: SecretStr) -> SecretStr:
    if not re.fullmatch(r"[A-Za-z0-9:_-]+", token.get_secret_value()):
        raise ValueError("expected a token as BotFather gives it, such as 123456:ABC-def")
    return token


def _webhook_secret(secret: SecretStr) -> SecretStr:
    if not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret.get_secret_value()):
        raise ValueError("expected up to 256 letters, digits, hyphens and underscores")
    return secret


def _web_address(url: str) -> str:
    try:
        parts = urlsplit(url)
        usable = parts.scheme in {"http", "https"} and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or re.search(r"\s", url):
        raise ValueError("expected an address that begins http:// or https://")
    return url


def _page_address(url: str) -> str:
    """Telegram would refuse every message with a button to any other."""
    if not re.fullmatch(r"https://[^/?#@]+(/[\w.~-]+)*", url, re.ASCII):
        raise ValueError("expected an HTTPS address, such as https://example.org/wordler")
    return url


def _chat_ids(value: object) -> object:
    if not isinstance(value, str):
        return value
    ids = re.findall(r"[^\s,;\[\]]+", re.sub("[−–]", "-", value))
    # An empty list would mean "everyone", the opposite of what someone who set this wants.
    if not ids or not all(re.fullmatch(r"-?[0-9]{1,18}", each) for each in ids):
        raise ValueError("expected chat ids as /id shows them, such as 1234,-1005678")
    return frozenset(map(int, ids))


WebAddress = Annotated[str, AfterValidator(_web_address)]
WebFolder = Annotated[WebAddress, AfterValidator(lambda url: url.rstrip("/"))]
Port = Annotated[int, Field(ge=1, le=65535)]


class Settings(BaseModel):
    """Each field is the setting `WORDLER_<FIELD>`, but for the token. See docs/hosting.md."""

    model_config = ConfigDict(
        frozen=True,
        alias_generator=lambda field: f"WORDLER_{field.upper()}",
        populate_by_name=True,
        hide_input_in_errors=True,
    )

    token: Annotated[SecretStr, AfterValidator(_token)] | None = Field(
        default=None, validation_alias="TELEGRAM_BOT_TOKEN"
    )
    database_url: str = Field(default_factory=_default_database_url, repr=False)
    api_url: WebFolder = "https://api.telegram.org"
    flood_limits: bool = True
    fetch_history: bool | None = None
    """None until the host has been asked."""
    history_url: WebAddress | None = None
    history_list_url: WebAddress = (
        "https://raw.githubusercontent.com/willray73-sys/wordle-words/HEAD/public/used_dated.json"
    )
    history_nyt_url: WebFolder = "https://www.nytimes.com/svc/wordle/v2"
    allowed_chats: Annotated[frozenset[int], BeforeValidator(_chat_ids)] = frozenset()
    messages_per_minute: PositiveInt | None = None
    webhook_url: WebAddress | None = None
    webhook_secret: Annotated[SecretStr, AfterValidator(_webhook_secret)] | None = None
    webhook_host: str = "127.0.0.1"
    webhook_port: Port = 8080
    web_url: Annotated[WebFolder, AfterValidator(_page_address)] | None = None
    web_host: str = "127.0.0.1"
    web_port: Port = 8090
    metrics_host: str = "127.0.0.1"
    metrics_port: Port | None = None

    def require_token(self) -> str:
        if self.token is None:
            raise SetupError(
                "TELEGRAM_BOT_TOKEN is not set: "
                "send /newbot to @BotFather in Telegram, then run `wordler setup`"
            )
        return self.token.get_secret_value()


def load_settings(**overrides: str) -> Settings:
    """Raises `SetupError` naming the bad setting and its source, but never its value.

    A setting left empty counts as not set. `overrides` are by setting name, and outrank the rest.
    """
    sources = {
        str(config_file()): _read(config_file()),
        ".env": _read(Path(".env")),
        "the environment": {name: value.strip() for name, value in os.environ.items()},
        "what you entered": overrides,
    }
    values, origins = {}, {}
    for origin, source in sources.items():
        for name, value in source.items():
            if value and name.startswith(_PREFIXES):
                values[name], origins[name] = value, origin
    _warn_of_misspellings(origins)
    if "WORDLER_WEBHOOK_URL" in values and "WORDLER_WEBHOOK_SECRET" not in values:
        raise SetupError("WORDLER_WEBHOOK_URL needs WORDLER_WEBHOOK_SECRET, a long random string")
    try:
        return Settings.model_validate(values)
    except ValidationError as error:
        fault = error.errors()[0]
        name = str(fault["loc"][0])
        cause = _EXPECTED.get(name.rpartition("_")[2], fault["msg"].removeprefix("Value error, "))
        raise SetupError(f"{name} in {origins[name]}: {cause}") from None


def _warn_of_misspellings(origins: Mapping[str, str]) -> None:
    """Ignored in silence, WORDLER_ALLOWED_CHAT would leave the bot open to everyone."""
    known = [str(field.validation_alias) for field in Settings.model_fields.values()]
    for name in origins.keys() - known:
        if meant := difflib.get_close_matches(name, known, n=1, cutoff=0.85):
            log.warning("%s in %s is no setting: did you mean %s?", name, origins[name], meant[0])


def save_settings(settings: Mapping[str, str]) -> None:
    """Set these in the config file, keeping its other lines. Only its owner can then read it."""
    path = config_file()
    lines = [line for line in _lines(path) if _parse(line)[0] not in settings]
    lines += [f"{name}={value}" for name, value in settings.items()]
    try:
        with whole_or_absent(path.resolve()) as partial:
            partial.write_text("\n".join(lines) + "\n", encoding="utf-8")
    except OSError as error:
        raise SetupError(f"Can't write {path}: {error.strerror}") from None


def _read(path: Path) -> dict[str, str]:
    """Our settings in a file of `NAME=value` lines, which other programs may share."""
    values = {}
    for number, line in enumerate(_lines(path), 1):
        if not any(prefix in line.partition("#")[0].upper() for prefix in _PREFIXES):
            continue
        name, value = _parse(line)
        if value is None or not name.isidentifier():
            raise SetupError(f"{path}, line {number}: expected NAME=value")
        values[name] = value.strip().strip("“”‘’")
        if re.search("[\0-\x1f]", values[name]):  # Double quotes made a tab of C:\temp's \t.
            raise SetupError(f"{name} in {path} has a control character: use single quotes")
    return values


def _parse(line: str) -> tuple[str, str | None]:
    """The line's name in capitals, and its value. A line at a time, so that errors have a place."""
    found = dotenv.dotenv_values(stream=io.StringIO(line), interpolate=False)
    name, value = next(iter(found.items()), ("", None))
    return name.upper(), value


def _lines(path: Path) -> list[str]:
    try:
        if path.is_dir():  # `.env` is also a popular name for a virtual environment.
            return []
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
        check_size(len(content), MAX_FILE_BYTES)
        return decode_verbatim(content).splitlines()
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise SetupError(f"Can't read {path}: {error.strerror}") from None
    except MalformedError as error:
        raise SetupError(f"Can't read {path}. {error}") from None
