import logging
import subprocess
import sys

from bot.host.logs import DiscreetFormatter

TOKEN = "42:short"
SAID = "what someone typed"


def logged(message, *arguments, name="bot", error=None):
    details = error and (type(error), error, error.__traceback__)
    record = logging.LogRecord(name, logging.ERROR, "", 0, message, arguments, details)
    return DiscreetFormatter([TOKEN]).format(record)


def test_tokens_are_hidden_in_every_spelling():
    line = logged("GET %s %s %s", f"/bot{TOKEN}/", "/bot42%3Ashort/", f"/bot123456:{'Ab-' * 12}/")
    assert line.endswith("GET /bot[hidden]/ /bot[hidden]/ /bot[hidden]/")


def test_a_traceback_keeps_its_places_and_types_but_no_token_or_text():
    try:
        try:
            raise ExceptionGroup(SAID, [OSError(f"no route to /bot{TOKEN}"), ValueError(SAID)])
        except ExceptionGroup as group:
            raise KeyError(SAID) from group
    except KeyError as error:
        text = logged("failed", error=error)
    assert "OSError: no route to /bot[hidden]" in text
    assert all(part in text for part in ("ValueError", "KeyError", __file__))
    assert SAID not in text


def test_libraries_that_quote_an_update_or_a_task_are_cut_short():
    assert SAID not in logged("Can't parse %r", {"text": SAID}, name="telegram.Bot")
    assert SAID not in logged(f"Task failed\nfuture: <exception={SAID}>", name="asyncio")


def test_requests_warnings_and_crashes_leak_nothing():
    program = (
        "import logging, sys, warnings, bot.host.config, bot.host.logs\n"
        "bot.host.logs.configure_logging(bot.host.config.Settings(token=sys.argv[1]))\n"
        "logging.getLogger('httpx').info(sys.argv[2])\n"
        "logging.getLogger('bot.telegram').info('started')\n"
        "warnings.warn(sys.argv[1])\n"
        "raise RuntimeError(sys.argv)"
    )
    log = subprocess.run([sys.executable, "-c", program, TOKEN, SAID], capture_output=True).stderr
    assert all(part in log.decode() for part in ("started", "[hidden]", "RuntimeError"))
    assert not any(part in log.decode() for part in (TOKEN, SAID))
