"""The page in Chromium, against the real servers: alone, and in a stand-in for Telegram's frame."""

import re
from contextlib import ExitStack
from datetime import UTC, datetime

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from bot.locales import _, in_language, translated
from solver import score
from tests.reading.test_screenshot_games import PICTURES
from tests.standin import mini_app
from tests.standin.people import Telegram
from tests.standin.process import BotProcess, eventually, free_port
from tests.web.driver import DESKTOP, PHONE, SMALL, Player, chromium, wordler_web
from words.language import Language

pytestmark = pytest.mark.slow

EIGHT = ("stoke", "plumb", "fjord", "whisk", "candy", "grove", "light", "jumpy")


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    database = f"sqlite:///{tmp_path_factory.mktemp('bot') / 'wordler.db'}"
    page = {"web_url": "https://bot.example/app", "web_port": free_port()}
    with Telegram() as telegram, BotProcess(telegram, database, **page) as process:
        eventually(lambda: "Serving as" in process.log)  # Its health is served before its page.
        yield process


@pytest.fixture
def ann(bot):
    return bot.telegram.person("<i>Ann")


@pytest.fixture
def opens(browser, request):
    """`opens(screen, person)` in Telegram, or `opens(screen)` for a new `wordler web`."""
    players = []

    def open_page(screen, person=None, *, view="solve", launch=None, **options):
        if person:
            port = request.getfixturevalue("bot").environment["WORDLER_WEB_PORT"]
            url = f"http://127.0.0.1:{port}/app/?view={view}"
            address = mini_app.launch_address(url, person.user, **launch or {})
        else:
            address = stack.enter_context(wordler_web())
        options = {"reduced_motion": "reduce", "timezone_id": "UTC"} | screen | options
        context = stack.enter_context(browser.new_context(**options))
        players.append(Player(context, address, in_telegram=person is not None))
        return players[-1]

    with ExitStack() as stack:
        yield open_page
    assert not [fault for player in players for fault in player.faults]


def check_layout(player):
    """Nothing is cut off or scrolls sideways, and the keyboard is on the screen."""
    assert not player.page.evaluate("""() =>
      [...document.querySelectorAll("#app, header *, .panel *, .report, .body, button:not(.tile)")]
        .filter(each => each.checkVisibility() && !each.matches(".unseen"))
        .filter(each => {
          const box = each.getBoundingClientRect();
          const isCut = each.clientWidth && each.scrollWidth > each.clientWidth + 1;
          const isLow = each.matches(".key") && box.bottom > innerHeight;
          return isCut || isLow || box.left < -1 || box.right > innerWidth + 1;
        })
        .map(each => each.outerHTML.slice(0, 150))""")


def check(player):
    check_layout(player)
    if not player.page.evaluate("'axe' in window"):
        player.page.evaluate(AXE_SCRIPT)
    found = player.page.evaluate("axe.run({resultTypes: ['violations']}).then(r => r.violations)")
    serious = [each for each in found if each["impact"] in ("serious", "critical")]
    assert not [(each["id"], each["nodes"][0]["html"], each["nodes"][0]["any"]) for each in serious]


def eight_rows(*guesses):
    return "\n".join(
        " ".join([guess, *(score(guess, word) for word in EIGHT if word not in guesses[:at])])
        for at, guess in enumerate(guesses)
    )


@pytest.mark.parametrize(
    ("screen", "theme"), [(SMALL, "light"), (DESKTOP, "dark")], ids=["phone", "desktop"]
)
def test_a_newcomer_solves_reviews_and_sees_their_stats(opens, screen, theme):
    is_early = datetime.now(UTC).hour < 12  # Midnight must not come in the zone meanwhile.
    zone, name = ("Asia/Tokyo", "Japan") if is_early else ("America/Chicago", "Central")
    you = opens(screen, color_scheme=theme, timezone_id=zone)
    assert you.page.get_attribute("html", "data-theme") == theme
    you.sees(name, ".offer")
    check(you)
    you.taps("Yes", *"LEARN")
    asked = len(you.requests)
    you.colours(0, ".y...")
    assert len(you.requests) == asked
    you.taps("Done")
    you.sees(re.compile(r"Try [A-Z]{5}.*words left"))
    you.sees("LEARN: L not there, E wrong place", "#announcement")
    for chip, shown in (("Why?", "Chance to finish"), ("Others", "best"), ("Words", "%")):
        you.taps(chip)
        you.sees(shown, "dialog")
        check(you)
        you.taps("Close")
    you.enters("stove", "stoke")
    you.types("stoke")
    assert not you.page.locator(".row.unknown").count()
    assert you.rows()[-1] == "stoke ggg.g"  # The known greens are set.
    check(you)
    you.taps("That was it")
    check(you)
    you.taps("Review")
    you.sees("Solved in 3", ".review")
    check(you)
    you.tab.go_back()
    you.taps("Stats")
    you.sees("3/6", ".past")
    check(you)
    you.taps("Settings")
    expect(you.page.get_by_label("Time zone")).to_have_value(zone)
    you.page.get_by_role("switch", name="High contrast").click()
    you.waits()
    you.page.get_by_label(re.compile("^Language(?! of)")).select_option("de")
    you.sees("Einstellungen", "header")
    expect(you.page.locator("html")).to_have_attribute("data-contrast", "high")
    you.waits()
    check(you)
    assert all(url.startswith("http://127.0.0.1:") for url in you.requests)


def test_a_keyboard_alone_colours_mends_and_retypes(opens, ann):
    you = opens(DESKTOP, ann)
    you.types("learn22\n")
    you.types("beast22\n")
    assert you.rows() == ["learn .g...", "beast .y..."]
    you.sees("Did you mean one of these?")
    expect(you.page.locator(".tile.fault")).to_have_count(2)
    check(you)
    you.types("2\n")
    you.sees("Try ")
    you.tile(0, 0).focus()
    for key in ("ArrowDown", "ArrowRight", "ArrowRight", "ArrowRight", "Space", "Enter"):
        you.tab.keyboard.press(key)
    you.waits()
    you.button("Change LEARN").press("Enter")
    you.types("merry\n")
    assert you.rows() == ["merry .g...", "beast .g.y."]
    assert "⬛🟩⬛⬛⬛ MERRY\n⬛🟩⬛🟨⬛ BEAST" in ann.says("/next").text


def test_it_fits_into_telegram(opens, ann):
    ann.says("learn .y...")
    you = opens(PHONE, ann, launch={"theme": mini_app.DARK})
    assert you.rows() == ["learn .y..."]
    assert you.page.get_attribute("html", "data-theme") == "dark"
    assert you.heard_by_telegram("web_app_ready")
    assert you.heard_by_telegram("web_app_setup_swipe_behavior") == [
        {"allow_vertical_swipe": False}
    ]
    you.told_by_telegram("theme_changed", theme_params=mini_app.LIGHT)
    you.told_by_telegram("safe_area_changed", top=40, bottom=30)
    you.told_by_telegram("content_safe_area_changed", top=20)
    expect(you.page.locator("#app")).to_have_css("padding", "60px 0px 30px")
    assert you.page.get_attribute("html", "data-theme") == "light"

    you.taps("Settings")
    assert you.heard_by_telegram("web_app_setup_back_button") == [{"is_visible": True}]
    you.told_by_telegram("back_button_pressed")
    you.types("pl")
    ann.says("moist .y.yy")
    you.told_by_telegram("visibility_changed", is_visible=True)
    expect(you.tile(1, 0)).to_have_text("m")
    expect(you.tile(2, 1)).to_have_text("l")


def test_an_expired_page_says_to_reopen_it_and_loses_nothing(opens, ann):
    you = opens(PHONE, ann)
    you.types("learn2")
    you.tab.route("**/api/board", lambda route: route.fulfill(status=401, json={}), times=1)
    you.taps("Done")
    you.sees("open it again", ".notice")
    check(you)
    you.reloads()
    you.sees("Tap each tile")
    assert you.rows() == ["learn .y..."]
    opens(PHONE, ann, launch={"age": 25 * 3600}).sees("This page has expired", ".notice")


def test_no_guess_is_lost_or_doubled(opens, ann):
    def drop_the_answer(route):
        route.fetch()
        route.abort()

    you, other_tab = opens(PHONE, ann), opens(PHONE, ann)
    you.types("learn2")
    you.tab.route("**/api/board", drop_the_answer, times=1)
    you.page.locator(".key.enter").dblclick()
    you.sees("words left")
    assert you.rows() == ["learn .y..."]

    other_tab.enters("moist", "stoke")
    other_tab.was_told("moved on")
    assert other_tab.rows() == ["learn .y...", "moist .y.yy"]
    other_tab.tab.route("**/api/board", lambda route: route.abort())
    other_tab.button("Done").click()
    other_tab.sees("What you typed is kept", ".messages")
    other_tab.tab.unroute("**/api/board")
    other_tab.sees("Try ")
    assert "⬛🟨⬛⬛⬛ LEARN\n⬛🟨⬛🟨🟨 MOIST\n\n" in ann.says("/next").text


@pytest.mark.parametrize(
    ("view", "path", "keys"),
    [
        ("solve", "api/board", "learn2\n\nmoist245\n"),
        ("play", "api/game/guess", "learn\n\nmoist\n"),
    ],
)
def test_keys_typed_while_the_server_is_busy_all_count(opens, bot, ann, view, path, keys):
    if view == "play":
        bob = bot.telegram.person("Bob")
        link = re.search(r"start=(\S+)", str(bob.says("/challenge stoke").text))
        ann.says(f"/start {link[1]}")
    you = opens(DESKTOP, ann, view=view)
    with you.delayed(path):
        you.tab.keyboard.type(keys)
    assert you.rows() == ["learn .y...", "moist .y.yy"]


def test_keys_for_the_next_row_leave_a_refused_row_alone(opens, ann):
    you = opens(DESKTOP, ann)
    with you.delayed("api/board"):
        you.tab.keyboard.type("laern2\nmoist245\n")
    you.sees("Did you mean")
    assert you.rows() == ["laern .y..."]


def test_a_late_answer_does_not_replace_a_newer_one(opens, ann):
    you = opens(PHONE, ann)
    with you.delayed("api/board") as has_acted:
        you.button("Solve").click()
        has_acted()
        ann.says("learn .y...")
        you.button("Solve").click()
        you.sees("words left")
    assert you.rows() == ["learn .y..."]


def test_a_screenshot_and_a_share_are_confirmed_first(opens, ann):
    you = opens(PHONE, ann)
    you.taps("Screenshot")
    picker = you.page.locator("[type=file]")
    picker.set_input_files({"name": "a.png", "mimeType": "image/png", "buffer": b"none"})
    you.was_told("picture")
    you.waits()
    picker.set_input_files(PICTURES / "dordle-one-board.png")
    you.sees("Is this right?")
    you.taps("Yes")
    you.sees("Try ")
    assert you.rows(1) == ["crane .y...", "slate ...y."]

    you.pastes("⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩")
    you.sees("Type each row's word")
    you.types("learnstoke\n")
    you.sees("Solved in 2")


@pytest.mark.parametrize("screen", [SMALL, DESKTOP], ids=["phone", "desktop"])
def test_eight_boards_are_coloured_in_turn(opens, ann, screen):
    ann.says(eight_rows("crane", "plumb"))
    you = opens(screen, ann)
    you.types("stoke")
    for board, word in enumerate(EIGHT):
        if not you.tile(2, 0, board).is_visible():
            you.taps("Next boards")
        if word != "plumb":
            you.colours(2, score("stoke", word), board)
    you.taps("Done")
    you.sees("10 guesses left")
    check(you)
    assert "CRANE PLUMB STOKE" in ann.says("/next").text

    you.pastes(eight_rows("crane", "plumb", "stoke", *EIGHT[2:]))
    you.taps("Yes")
    expect(you.tile(8, 0, board=7)).to_be_visible()
    check(you)
    you.taps("Review")
    you.sees(re.compile(r"Solved in 9Skill\d+Luck\d+"), ".totals")
    check(you)


def test_a_friends_challenge_is_played_and_shared(opens, bot, ann):
    setter = opens(PHONE, ann, view="play")
    setter.taps("Challenge a friend")
    setter.page.get_by_label("Your word").fill("stoke")
    setter.taps("Done")
    bob = bot.telegram.person("Bob")
    bob.says(f"/start {setter.page.inner_text('.address').partition('=')[2]}")

    you = opens(PHONE, bob, view="play")
    you.sees("<i>Ann has set you a word")
    you.types("xxxxx")
    you.sees("XXXXX is not in the word list.")
    assert not [url for url in you.requests if "guess" in url]
    check(you)
    you.types("\n")
    you.tab.keyboard.press("Escape")
    you.types("learn\nstoke\n")
    you.sees("Solved in 2")
    assert you.rows() == ["learn .y...", "stoke ggggg"]
    you.taps("Share")
    assert "2%2F6" in you.heard_by_telegram("web_app_open_tg_link")[0]["path_full"]
    you.taps("New game")
    you.page.get_by_role("group", name="Boards").get_by_role("button", name="4").click()
    check(you)
    you.taps("Start")
    expect(you.page.locator(".board")).to_have_count(4)
    bot.telegram.settle()
    assert "Bob found STOKE in 2" in ann.room.posts[-1].text


@pytest.mark.parametrize("tab", ["Solve", "Play"])
def test_a_new_person_is_offered_their_own_words_and_may_play_one_that_we_lack(opens, tab):
    you = opens(SMALL | {"locale": "nl"})
    with in_language("nl"):
        you.taps(_(tab))
        check_layout(you)
        you.taps("Nederlands")
        expect(you.button("English")).to_have_count(0)
        you.sees("Nederlands", within="main")
        you.taps(_("Play"))
        you.types("uoiea")
        you.sees(_("Play it anyway"))
        check_layout(you)
        you.taps(_("Play it anyway"))
        assert you.rows()[0].startswith("uoiea")


@pytest.mark.parametrize("code", translated()[1:])
def test_each_language_fits_the_smallest_phone(opens, ann, code):
    ann.says(f"/language {code}")
    you, language = opens(SMALL, ann), Language(code)
    keys = you.page.locator(".key:not(.wide)").all_text_contents()
    assert "".join(keys) == "".join(language.keyboard)
    with in_language(code):
        for button in (
            "Use it",
            "Done",
            "Why?",
            "Close",
            "Play",
            "Give up",
            "Give up",
            "Stats",
            "Settings",
        ):
            check_layout(you)
            you.taps(_(button))
    check_layout(you)
