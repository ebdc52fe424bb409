import pytest

from bot.host import SetupError
from bot.host.config import MAX_FILE_BYTES, load_settings

CLEAN = "TELEGRAM_BOT_TOKEN=12:ab-C\nWORDLER_ALLOWED_CHATS=5,-1007\nWORDLER_FLOOD_LIMITS=off\n"


def test_the_environment_outranks_dot_env_which_outranks_the_config_file(home, monkeypatch):
    (home / "config.env").write_text(
        "TELEGRAM_BOT_TOKEN=1:config\nWORDLER_METRICS_PORT=1\nWORDLER_WEBHOOK_PORT=1"
    )
    (home / ".env").write_text("WORDLER_METRICS_PORT=2\nWORDLER_WEBHOOK_PORT=2")
    monkeypatch.setenv("WORDLER_WEBHOOK_PORT", "3")
    monkeypatch.setenv("TELEGRAM_BOT_TOKEN", "")
    settings = load_settings()
    assert settings.require_token() == "1:config"
    assert (settings.metrics_port, settings.webhook_port) == (2, 3)


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("=", " = ").replace("\n", "  # why\n\n").encode(),
        CLEAN.replace("=", "=“").replace("\n", "”\n").encode(),
        CLEAN.replace("WORDLER", "export wordler").replace("off", "'OFF'").encode(),
        CLEAN.replace("5,-1007", "[5; −1007]").encode(),
        f"# café\nanother program's line\n{CLEAN}".encode("cp1252"),
    ],
)
def test_a_file_means_the_same_however_it_was_saved(home, content):
    (home / ".env").write_bytes(content)
    settings = load_settings()
    assert settings.require_token() == "12:ab-C"
    assert (settings.allowed_chats, settings.flood_limits) == ({5, -1007}, False)


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("TELEGRAM_BOT_TOKEN=<hunter2>", "TELEGRAM_BOT_TOKEN in .env: expected a token"),
        ("WORDLER_FLOOD_LIMITS=hunter2", "WORDLER_FLOOD_LIMITS in .env: expected on or off"),
        ("WORDLER_ALLOWED_CHATS=@hunter2", "WORDLER_ALLOWED_CHATS in .env: expected chat ids"),
        ("WORDLER_ALLOWED_CHATS=,", "WORDLER_ALLOWED_CHATS in .env: expected chat ids"),
        ("WORDLER_API_URL=hunter2:8081", "WORDLER_API_URL in .env: expected an address"),
        ("WORDLER_API_URL=http://a:hunter2", "WORDLER_API_URL in .env: expected an address"),
        ("WORDLER_METRICS_PORT=70000", "WORDLER_METRICS_PORT in .env: expected a port"),
        ("WORDLER_MESSAGES_PER_MINUTE=0", "_MINUTE in .env: expected a whole number from 1"),
        ("WORDLER_WEBHOOK_URL=https://a.example", "needs WORDLER_WEBHOOK_SECRET"),
        ("A=1\n\nTELEGRAM_BOT_TOKEN: hunter2", ".env, line 3: expected NAME=value"),
        ('WORDLER_DATABASE_URL="sqlite:///C:\\temp"', "use single quotes"),
        ("#" * (MAX_FILE_BYTES + 1), "over the limit of 1 MB"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_setting_is_one_line_that_names_it_and_not_its_value(home, line, complaint):
    (home / ".env").write_text(line)
    with pytest.raises(SetupError) as raised:
        load_settings()
    assert complaint in str(raised.value)
    assert not any(part in str(raised.value) for part in ("hunter2", "\n"))


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("José", "utf-8"), ("José", "cp1252"), ("Иван", "cp1251"), ("№²${HOME}", "utf-8")],
)
def test_a_value_is_kept_letter_for_letter(home, name, encoding):
    (home / ".env").write_text(f"WORDLER_HISTORY_URL=http://a/{name}", encoding)
    assert load_settings().history_url == f"http://a/{name}"


def test_a_misspelt_setting_gets_a_warning(caplog):
    load_settings(WORDLER_ALLOWED_CHAT="1", WORDLER_SOMETHING_NEWER="1")
    [warning] = caplog.messages
    assert "did you mean WORDLER_ALLOWED_CHATS?" in warning


def test_a_missing_token_says_how_to_get_one():
    with pytest.raises(SetupError, match="BotFather"):
        load_settings().require_token()


def test_the_default_database_is_sqlite_in_the_data_folder(monkeypatch):
    monkeypatch.delenv("WORDLER_DATABASE_URL")
    url = load_settings().database_url
    assert (url[:10], url[-10:]) == ("sqlite:///", "wordler.db")


def test_printing_the_settings_shows_no_secret():
    settings = load_settings(
        TELEGRAM_BOT_TOKEN="1:hunter2", WORDLER_DATABASE_URL="postgresql://a:hunter2@b/c"
    )
    assert "hunter2" not in f"{settings} {settings!r}"
