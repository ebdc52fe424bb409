"""Settings: from the environment, then `.env`, then the user's config file."""

import codecs
import io
import os
import re
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

import platformdirs
from dotenv.parser import parse_stream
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

from bot.errors import SetupError

MAX_FILE_BYTES = 1 << 20
_PREFIXES = ("WORDLER_", "TELEGRAM_BOT_")


def config_file() -> Path:
    if chosen := os.environ.get("WORDLER_CONFIG_FILE"):
        return Path(chosen).expanduser()
    return platformdirs.user_config_path("wordler", appauthor=False) / "config.env"


def _default_database_url() -> str:
    return f"sqlite:///{platformdirs.user_data_path('wordler', appauthor=False) / 'wordler.db'}"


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


def _chat_ids(value: object) -> object:
    if not isinstance(value, str):
        return value
    ids = re.findall(r"[^\s,;\[\]]+", re.sub("[−–]", "-", value))
    # An empty list would mean "everyone", the opposite of what someone who set this wants.
    if not ids or not all(re.fullmatch(r"-?[0-9]{1,18}", each) for each in ids):
        raise ValueError("expected chat ids as /id shows them, such as 1234,-1005678")
    return frozenset(map(int, ids))


WebAddress = Annotated[str, AfterValidator(_web_address)]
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
    api_url: Annotated[WebAddress, AfterValidator(lambda url: url.rstrip("/"))] = (
        "https://api.telegram.org"
    )
    flood_limits: bool = True
    history_url: WebAddress | None = None
    allowed_chats: Annotated[frozenset[int], BeforeValidator(_chat_ids)] = frozenset()
    messages_per_minute: PositiveInt | None = None
    webhook_url: WebAddress | None = None
    webhook_secret: Annotated[SecretStr, AfterValidator(_webhook_secret)] | None = None
    webhook_host: str = "127.0.0.1"
    webhook_port: Port = 8080
    metrics_host: str = "127.0.0.1"
    metrics_port: Port | None = None

    def require_token(self) -> str:
        if self.token is None:
            raise SetupError(
                "TELEGRAM_BOT_TOKEN is not set: "
                "send /newbot to @BotFather in Telegram, then run `wordler setup`"
            )
        return self.token.get_secret_value()


def load_settings(**overrides: Any) -> Settings:
    """Raises `SetupError` naming the bad setting and its source, but never its value.

    A setting left empty counts as not set. `overrides` are by setting name, and outrank the rest.
    """
    sources = {
        str(config_file()): read_settings_file(config_file()),
        ".env": read_settings_file(Path(".env")),
        "the environment": {name: value.strip() for name, value in os.environ.items()},
        "what you entered": overrides,
    }
    values, origins = {}, {}
    for origin, source in sources.items():
        for name, value in source.items():
            if value and name.startswith(_PREFIXES):
                values[name], origins[name] = value, origin
    if "WORDLER_WEBHOOK_URL" in values and "WORDLER_WEBHOOK_SECRET" not in values:
        raise SetupError("WORDLER_WEBHOOK_URL needs WORDLER_WEBHOOK_SECRET, a long random string")
    try:
        return Settings.model_validate(values)
    except ValidationError as error:
        fault = error.errors()[0]
        name = str(fault["loc"][0])
        cause = fault["msg"].removeprefix("Value error, ").replace("Input should be", "expected")
        if fault["type"] == "bool_parsing":
            cause = "expected on or off"
        raise SetupError(f"{name} in {origins[name]}: {cause}") from None


def read_settings_file(path: Path) -> dict[str, str]:
    """The `NAME=value` lines of a file, however it was saved. A missing file has none."""
    settings = {}
    for line in parse_stream(io.StringIO(read_settings_text(path), newline=None)):
        source = line.original.string
        unreadable = line.error or (line.key and line.value is None)
        # A `.env` may be shared with other programs, whose lines are not ours to judge.
        if unreadable and any(prefix in source.upper() for prefix in _PREFIXES):
            number = line.original.line + source[: -len(source.lstrip())].count("\n")
            raise SetupError(f"{path}, line {number}: expected NAME=value")
        if line.key and line.value:
            settings[line.key.upper()] = line.value.strip().strip("“”‘’")
    return settings


def read_settings_text(path: Path) -> str:
    try:
        if path.is_dir():  # `.env` is also a popular name for a virtual environment.
            return ""
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return ""
    except OSError as error:
        raise SetupError(f"Can't read {path}: {error.strerror}") from None
    if len(content) > MAX_FILE_BYTES:
        raise SetupError(f"{path} is over {MAX_FILE_BYTES >> 20} MB, too big for a settings file")
    wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return content.decode("utf-16" if wide else "utf-8-sig", errors="replace")
