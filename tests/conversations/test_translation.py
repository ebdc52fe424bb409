"""Every conversation test runs in the pseudo-locale. These cover what those can't."""

import ast
from pathlib import Path

import pytest

import bot
from bot.chat.widgets import hard_mode
from bot.features.coach.views.lessons import lesson
from bot.games.variant import Variant
from bot.locales import Locale, number, speaking
from bot.locales.extraction import template
from bot.pictures.canvas import Canvas
from solver.game import MissingGreen, MissingLetter
from solver.review import english, lessons
from tests.conversations import pseudo_locale
from tests.conversations.harness import share


async def test_an_untranslated_sentence_fails_a_conversation(ann, monkeypatch):
    monkeypatch.setattr("bot.features.privacy.lines", lambda *_: "Left in English")
    with pytest.raises(AssertionError, match="escaped translation"):
        await ann.says("/id")


async def test_the_pictures_are_translated(world, ann, group, monkeypatch):
    drawn, draw = [], Canvas.text

    def note(canvas, at, text, *rest, **options):
        drawn.append(text)
        return draw(canvas, at, text, *rest, **options)

    monkeypatch.setattr(Canvas, "text", note)
    await ann.says("/review crane sloth pious")
    await ann.within(group).says(share(world.puzzle, 3))
    await ann.says("/stats")
    await ann.within(group).says("/leaderboard")
    assert len(drawn) > 30
    assert pseudo_locale.escaped(" ".join(drawn)) == {"Ann", "Wordle"}


def test_the_command_menu_is_translated_when_it_is_shown(world):
    with speaking(pseudo_locale.locale()):
        menus = world.conversation.menu(group=False) + world.conversation.menu(group=True)
    assert not pseudo_locale.escaped(" ".join(summary for _, summary in menus))


def test_every_sentence_is_extracted_and_none_is_translated_at_import():
    def calls(node, *, into_functions):
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) in ("_", "ngettext"):
            yield node
        if into_functions or not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            for child in ast.iter_child_nodes(node):
                yield from calls(child, into_functions=into_functions)

    extracted = template()
    for path in Path(bot.__file__).parent.rglob("*.py"):
        module = ast.parse(path.read_text("utf-8"))
        assert not list(calls(module, into_functions=False)), path
        for call in calls(module, into_functions=True):
            # Babel misses a call inside an f-string.
            if isinstance(call.args[0], ast.Constant):
                assert call.args[0].value in extracted, f"{path}:{call.lineno}"


def test_numbers_take_the_languages_separators():
    with speaking(Locale("de", pseudo_locale.locale().messages)):
        assert number(2315.5, 2) == "2.315,50"


@pytest.mark.parametrize(
    "shortfall",
    [
        *lessons.Plain,
        lessons.Family("_ound", 5),
        *map(lessons.RuledOut, ("n", "nl", "nlt")),
        *map(lessons.NotACandidate, (None, MissingGreen("t", 1), lessons.Misplaced("t", 4))),
        lessons.Risky(0.2, 0.01),
        *map(lessons.RepeatsLetters, (1, 4)),
    ],
)
def test_chat_and_the_library_teach_the_same_lesson(shortfall):
    taught = lesson(Variant().position(), "crane", "wharf", shortfall)
    assert taught == f"<i>{english.lesson(shortfall, 'wharf')}</i>"


@pytest.mark.parametrize("count", [1, 2, 3, 11])
def test_chat_and_the_library_name_a_broken_rule_alike(count):
    for rule in (MissingGreen("e", count), MissingLetter("e", count)):
        assert hard_mode.describe(rule) == str(rule)
