"""The real `wordler web`, and a person who uses its page in Chromium."""

import os
import re
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from solver import score
from tests.standin import mini_app
from tests.standin.process import ROOT, WORDLER, eventually

SMALL = {"viewport": {"width": 320, "height": 568}, "is_mobile": True, "has_touch": True}
PHONE = SMALL | {"viewport": {"width": 390, "height": 740}}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

PATIENCE_MS = 120_000
"""Only a failure waits this long. On a busy machine the solver may first have to compile."""
expect.set_options(timeout=PATIENCE_MS)

_NOTE_MESSAGES = """window.messages = new Set();
  new MutationObserver(() => {
    for (const each of document.querySelectorAll(".messages p")) messages.add(each.textContent);
  }).observe(document, {childList: true, characterData: true, subtree: true});"""


@contextmanager
def chromium():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    assert program, "these tests need chromium on the PATH"
    flags = [
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        "--no-proxy-server",
        # The stand-in for Telegram counts as a public site, and our server is on loopback.
        "--disable-features=LocalNetworkAccessChecks",
    ]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=flags)


@contextmanager
def wordler_web(*options, command=WORDLER, **settings):
    """Gives the address that it printed. By default it has a database of its own."""
    with tempfile.TemporaryDirectory() as folder:
        environment = {
            name: value for name, value in os.environ.items() if not name.startswith("WORDLER_")
        }
        defaults = {
            "config_file": Path(folder, "config.env"),
            "database_url": f"sqlite:///{folder}/wordler.db",
            "fetch_history": "off",
            "flood_limits": "off",
        }
        for name, value in (defaults | settings).items():
            environment[f"WORDLER_{name.upper()}"] = str(value)
        if command == WORDLER:
            environment["PYTHONPATH"] = str(ROOT)
        arguments = [*command, "web", *(options or ("--no-browser", "--port", "0"))]
        with subprocess.Popen(
            arguments, env=environment, cwd=folder, stdout=subprocess.PIPE, text=True
        ) as process:
            try:
                yield process.stdout.readline().strip()
            finally:
                process.terminate()


class Player:
    """`tab` is the browser's, and `page` is ours, which in Telegram is a frame within it.

    Each action returns once the page has the answers to the requests that it caused.
    """

    def __init__(self, context, address, *, in_telegram=False):
        self.tab, self.faults, self.requests = context.new_page(), [], []
        self.tab.set_default_timeout(PATIENCE_MS)
        self.tab.add_init_script(_NOTE_MESSAGES)
        self.tab.on("pageerror", lambda error: self.faults.append(error.stack))
        self.tab.on("console", self._note_violation)
        self.tab.on("request", lambda request: self.requests.append(request.url))
        if in_telegram:
            framed = mini_app.frame(address)
            self.tab.route(
                mini_app.WEB_CLIENT,
                lambda route: route.fulfill(body=framed, content_type="text/html"),
            )
        self.tab.goto(mini_app.WEB_CLIENT if in_telegram else address)
        self._arrives()

    def reloads(self):
        self.tab.reload()
        self._arrives()

    def _arrives(self):
        self.page = self.tab.frames[-1]
        self.waits()

    def _note_violation(self, message):
        if re.search("Content.Security.Policy|Trusted", message.text):
            self.faults.append(message.text)

    def button(self, name):
        """In the sheet, if one is open."""
        within = self.page.locator("dialog[open], body:not(:has(dialog[open]))")
        return within.get_by_role("button", name=name, exact=isinstance(name, str))

    def taps(self, *names):
        for name in names:
            self.button(name).last.click()
            self.waits()

    def waits(self):
        self.page.wait_for_selector("main:not(.busy, :has(.waiting))")
        self.page.evaluate("document.fonts.ready.then(() => {})")

    def types(self, keys):
        self.page.locator("main").focus()
        self.tab.keyboard.type(keys)
        self.waits()

    @contextmanager
    def delayed(self, path):
        """The server acts on the next such request at once, but answers only after the block."""
        held = []

        def has_acted():
            return eventually(lambda: self.page.evaluate("true") and held)  # Asking runs routes.

        self.tab.route(f"**/{path}", lambda route: held.append((route, route.fetch())), times=1)
        yield has_acted
        [(route, response)] = has_acted()
        route.fulfill(response=response)
        self.waits()

    def tile(self, row, place, board=0):
        rows = self.page.locator(".board").nth(board).locator(".row")
        return rows.nth(row).locator(".tile").nth(place)

    def colours(self, row, hint, board=0):
        for place, mark in enumerate(hint):
            tile = self.tile(row, place, board)
            for _ in range((".yg".index(mark) - ".yg".index(tile.get_attribute("data-mark"))) % 3):
                tile.click()

    def enters(self, guess, answer):
        """A row of their own game, on a single board."""
        row = len(self.rows())
        self.types(guess)
        self.colours(row, score(guess, answer))
        self.page.locator(".key.enter").click()
        self.waits()

    def pastes(self, text):
        self.page.evaluate(
            """text => {
              const clipboardData = new DataTransfer();
              clipboardData.setData("text", text);
              const event = new ClipboardEvent("paste", {clipboardData, bubbles: true});
              document.body.dispatchEvent(event);
            }""",
            text,
        )
        self.waits()

    def rows(self, board=0):
        """Each coloured row, like `crane .y..g`."""
        return (
            self.page.locator(".board")
            .nth(board)
            .evaluate("""board =>
          [...board.querySelectorAll(".row:has([data-mark])")].map(row => {
            const tiles = [...row.querySelectorAll(".tile")];
            return `${row.textContent} ${tiles.map(tile => tile.dataset.mark).join("")}`;
          })""")
        )

    def sees(self, text, within=".panel"):
        expect(self.page.locator(within)).to_contain_text(text)

    def was_told(self, text):
        """By a message, which may have gone again by now."""
        eventually(lambda: text in self.page.evaluate("[...messages].join()"))

    def heard_by_telegram(self, kind):
        """Waits for the first of that kind."""
        found = "kind => heard.filter(each => each.eventType == kind).map(each => each.eventData)"
        return eventually(lambda: self.tab.evaluate(found, kind))

    def told_by_telegram(self, kind, **data):
        listener = self.page.evaluate_handle(
            "({arrival: new Promise(done => addEventListener('message', () => done()))})"
        )
        self.tab.evaluate("([kind, data]) => tell(kind, data)", [kind, data])
        listener.evaluate("listener => listener.arrival")
        self.waits()
