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
from tests.standin.process import ROOT, WORDLER

SMALL = {"viewport": {"width": 320, "height": 568}, "is_mobile": True, "has_touch": True}
PHONE = SMALL | {"viewport": {"width": 390, "height": 740}}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

expect.set_options(timeout=30_000)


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
    """`tab` is the browser's, and `page` is ours, which in Telegram is a frame within it."""

    def __init__(self, context, address, *, in_telegram=False):
        self.tab, self.faults, self.requests = context.new_page(), [], []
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
        self.page = self.tab.frames[-1]
        self.page.wait_for_selector("main > :is(.puzzle, .report, .notice)")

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
        self.page.wait_for_selector("main:not(:has([aria-busy=true], .waiting))")

    def types(self, keys):
        self.page.locator("main").focus()
        self.tab.keyboard.type(keys)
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

    def heard_by_telegram(self, kind):
        heard = self.tab.evaluate("heard")
        return [each["eventData"] for each in heard if each["eventType"] == kind]

    def told_by_telegram(self, kind, **data):
        self.tab.evaluate("([kind, data]) => tell(kind, data)", [kind, data])
