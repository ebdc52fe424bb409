import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.chat.widgets.problems import describe
from bot.messages.events import Entity
from bot.reading.conflicts import conflict
from bot.reading.text import Hints, Problem, Rows, Words, read
from solver import Row, score
from tests.reading.examples import examples
from words import accepted_words

LEARN = Row("learn", ".g.y.")
METES = Row("metes", ".g...")


def rows_of(text, entities=()):
    reading = read(text, entities)
    assert isinstance(reading, Rows), reading
    return reading.rows


@pytest.mark.parametrize("example", examples("rows"), ids=lambda example: example["text"])
def test_the_examples_give_their_rows(example):
    entities = [
        Entity(entity["type"], entity["offset"], entity["offset"] + entity["length"])
        for entity in example.get("entities", ())
    ]
    expected = tuple(Row(*row) for row in example["rows"])
    assert read(example["text"], entities) == Rows(expected, bare=True)


@pytest.mark.parametrize("example", examples("problem"), ids=lambda example: example["text"])
def test_the_examples_with_a_problem_never_pass_for_a_sound_board(example):
    reading = read(example["text"])
    if not isinstance(reading, Problem):
        assert conflict(reading.rows) or reading.rows[0].guess not in accepted_words(5)


@pytest.mark.parametrize(
    "text",
    [
        *(f"learn{gap}.g.y." for gap in ["", "\t", ",", ", ", ";", "/", " / ", "|", ". ", " = "]),
        *(f"learn{gap}.g.y." for gap in [" - ", " – ", " — ", " -> ", " => ", " → ", "- "]),
        *(f"learn{gap}bgbyb" for gap in ["", "-", ".", "_", " - ", ":"]),
        *(f"learn bgbyb{end}" for end in [".", "!", "?", "...", " by the way"]),
        *(f"{start}learn .g.y." for start in ["1.", "1) ", "1 ", "(1) ", "#1 ", "- ", "• ", "* "]),
        *(f"{start} learn .g.y." for start in ["Guess 1:", "I tried", "hello", "@wordler_bot"]),
        *(f"learn {link} .g.y." for link in ["gives", "gave me", "and got", "was", "showed"]),
        '"learn" ".g.y."',
        "“learn .g.y.”",
        "'learn' '.g.y.'",
        "‘learn bgbyb’",
        "«learn .g.y.»",
        "learn (.g.y.)",
        "```\nlearn .g.y.\n```",
        "*learn* .g.y.",
        "**learn .g.y.**",
        "learn - -g-y-",
        "learn - g - y -",
        "learn - b g b y b",
        "learn b-g-b-y-b",
        "learn b, g, b, y, b",
        "learn [0, 2, 0, 1, 0]",
        "learn (0 2 0 1 0)",
        "learn 0/2/0/1/0",
        "learn 0 2 0 1 0",
        "learn02010",
        "learn 0️⃣2️⃣0️⃣1️⃣0️⃣",
        "learn .g.y .",
        "learn. g. y.",
        "learn .g.y.?",
        "learn .g.y. 🙂",
        "learn .g.y. (123)",
        "⬛🟩⬛🟨⬛ LEARN 1200 left",
        "learn .g.y. thanks",
        "learn .g.y. what next?",
        "learn ⬛🟩⬛🟨⬛.",
        "learn ◼️🟩◻️🟨▪️",
        "learn ⚫🟢⚫🟡⚫",
        "learn ⬛g⬛y⬛",
        "learn ·g·y·",
        "learn ×g×y×",
        "learn –g–y–",
        "learn grey green gray yellow black",
        "learn grey, green, grey, yellow and grey",
        "learn grey/green/grey/yellow/grey",
        "word: learn, color: bgbyb",
        "e.g. learn .g.y. :D",
        "L-E-A-R-N bgbyb",
        "l.e.a.r.n .g.y.",
        ".g.y. learn",
        "⬛🟩⬛🟨⬛LEARN",
        "⬛🟩⬛🟨⬛\nlearn",
        "1. ⬛ 🟩 ⬛ 🟨 ⬛ learn",
        "L E A R N\n⬛🟩⬛🟨⬛",
        "L E A R N b g b y b",
        "ｌｅａｒｎ ．ｇ．ｙ．",
        "🇱\u200b🇪\u200b🇦\u200b🇷\u200b🇳 .g.y.",
        "🅻🅴🅰🆁🅽 .g.y.",
        "ʟᴇᴀʀɴ .g.y.",
        "lеаrn .g.у.",
        "léarn .g.y.",
        "\ufeffle\u200barn\u00a0.g\u2060.y.\u200e",
        "Your board\n⬛🟩⬛🟨⬛ LEARN\n\nTry DURST\n100 words: BERTH",
    ],
)
def test_every_way_of_writing_a_row_reads_alike(text):
    assert rows_of(text) == (LEARN,)


@pytest.mark.parametrize(
    "text",
    [
        "1. learn .g.y. 2. metes .g...",
        "1 learn 02010 2 metes 02000",
        "learn .g.y.; metes .g...",
        "learn .g.y. - metes .g...",
        "learn .g.y. then metes .g...",
        "1st learn .g.y. 2nd metes .g...",
        "learn.g.y.metes.g...",
        "learn . g . y . metes . g . . .",
        "- learn -g-y-\n- metes -g---",
        "learn\n.g.y.\nmetes\n.g...",
        ".g.y.\nlearn\n.g...\nmetes",
        "learn metes .g.y. .g...",
        "learn metes 02010,02000",
        "⬛🟩⬛🟨⬛ LEARN\n⬛🟩⬛⬛⬛ METES",
        "⬛🟩⬛🟨⬛ LEARN ⬛🟩⬛⬛⬛ METES",
        "⬛🟩⬛🟨⬛ LEARN\nmetes .g...",
        "Board\n⬛🟩⬛🟨⬛ LEARN\n⬛🟩⬛⬛⬛ METES\nTry BERYL",
        "learn, metes\nWordle 1,900 X/6*\n\n⬛🟩⬛🟨⬛\n⬛🟩⬛⬛⬛",
        "Wordle 1,900 X/6\n⬛🟩⬛🟨⬛\n⬛🟩⬛⬛⬛\n\nWordleBot\nSkill 9/99\nLuck 4/99\nlearn metes",
        "phew\n⬛🟩⬛🟨⬛\n⬛🟩⬛⬛⬛\nmy guesses: learn and metes",
        "⬛🟩⬛🟨⬛\n⬛🟩⬛⬛⬛\nwords: learn metes",
        "Archive December 3, 2023\nWordle 897 X/6\n\n⬛🟩⬛🟨⬛\n⬛🟩⬛⬛⬛\nlearn metes",
    ],
)
def test_several_rows_keep_their_order(text):
    assert rows_of(text) == (LEARN, METES)


@pytest.mark.parametrize(
    ("text", "entities", "hints"),
    [
        ("crane g", [("bold", 6, 7)], ["yygyy"]),
        ("crane _", [("italic", 6, 7)], ["....."]),
        ("crane g_+_ slate _++", [("italic", 10, 17)], None),
        ("crane g_y slate ggg", [("italic", 9, 16)], ["g.y..", "..ggg"]),
        ("crane g slate y", [("italic", 6, 7), ("italic", 14, 15)], ["..g..", "..y.."]),
        ("crane g", [("bold", 0, 5), ("italic", 6, 7)], ["..g.."]),
        ("crane ..g..", [("bold", 0, 11)], ["..g.."]),
        ("crane ..g..", [("italic", 6, 11), ("spoiler", 0, 11)], ["..g.."]),
        ("react http://yg.gy", [("url", 6, 18)], ["yg.gy"]),
        ("react [yg.gy](http://yg.gy/)", [], ["yg.gy"]),
    ],
)
def test_tiles_that_became_formatting_are_put_back_and_real_formatting_is_not(
    text, entities, hints
):
    reading = read(text, [Entity(*entity) for entity in entities])
    if hints is None:
        assert isinstance(reading, Problem)
    else:
        assert [row.hint for row in reading.rows] == hints


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("learn .g.y", "hint has 4 tiles"),
        ("1) learn .g.y 2) metes .g...", "hint has 4 tiles"),
        ("learn - .g.y", "hint has 4 tiles"),
        ("learn .g.y..", "hint has 6 tiles"),
        ("learn ggygg.", "hint has 6 tiles"),
        ("learn . g . y . .", "hint has 6 tiles"),
        ("learn .g.y...", "hint has 7 tiles"),
        ("learn g", "hint has 1 tile"),
        ("learn ⬛🟩⬛🟨", "hint has 4 tiles"),
        ("lear .g.y.", "LEAR has 4 letters"),
        ("I think lear .g.y.", "LEAR has 4 letters"),
        ("learn .g.y. mete .g...", "METE has 4 letters"),
        ("cat .g.", "3 tiles"),
        ("learn .g.y. planet ..g...", "Row 2 has 6 tiles"),
        ("learn .g.z.", "Z is not a colour"),
        ("learn .g.!.", "! is not a colour"),
        ("learn bgbzb", "Z is not a colour"),
        ("learn ogoyo", "O is not a colour"),
        ("learn ⬛🟩⬛🟪⬛", "🟪 is not a colour"),
        ("learn 13121", "0 is grey, 1 yellow and 2 green"),
        ("learn nynmn", "y/m/n"),
        ("learn n y n m n", "y/m/n"),
        ("слово .g.y.", "English letters only"),
        ("learn .g.y. metes", "METES has no colours"),
        ("learn metes .g...", "LEARN has no colours"),
        ("learn .g.y.\n.g...", "2 rows of colours but 1 word"),
        ("learn " * 1000, "4,096 characters"),
    ],
)
def test_a_problem_names_its_cause(text, cause):
    assert cause in describe(read(text).reason)


def test_a_word_that_often_links_a_guess_to_its_hint_can_be_the_guess():
    assert rows_of("tried .y.y. metes .g...") == (Row("tried", ".y.y."), METES)
    assert rows_of("gives\n...y.") == (Row("gives", "...y."),)


def test_a_row_that_is_called_all_grey_is_not_lost():
    assert rows_of("learn .g.y.\nmoist all grey") == (LEARN, Row("moist", "....."))
    assert read("why is it still all grey") is None


def test_hyphens_between_colours_are_tiles():
    assert rows_of("harvest g-y-g-y") == (Row("harvest", "g.y.g.y"),)


def test_lengths_can_be_narrowed():
    assert rows_of("planet ..g.y.") == (Row("planet", "..g.y."),)
    assert "I need 5" in describe(read("planet ..g.y.", lengths=[5]).reason)


def test_hints_and_words_may_come_alone():
    assert read("…g.") == Hints(("...g.",))
    assert read("I got bgbyb") == Hints((".g.y.",))
    assert read("Wordle 1,900 2/6\n\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩") == Hints((".y...", "ggggg"))
    assert read("Crane.") == Words(("crane",))
    assert read("1. crane\n2. boggy, gyppy") == Words(("crane", "boggy", "gyppy"))


def test_no_accepted_word_is_taken_for_a_hint():
    odd = [word for word in accepted_words(5) if not set(word) & set("aeiu")]
    assert [word for word in odd if read(word) != Words((word,))] == []


@pytest.mark.parametrize(
    "text",
    [
        "why?",
        "what & why?",
        "how does this work?",
        "ok thanks!",
        "",
        "hi",
        "good morning",
        "ok...",
        "wait... what?",
        "see you at 10:30",
        "it's 1,000",
        "2026",
    ],
)
def test_chatter_holds_no_rows(text):
    reading = read(text)
    assert not isinstance(reading, Rows | Hints)
    assert not (isinstance(reading, Problem) and reading.attempt)


@pytest.mark.parametrize(
    ("text", "is_for_the_bot"),
    [
        ("learn .g.y.", True),
        ("learn .g.y", True),
        ("lear ⬛🟩⬛🟨⬛", True),
        ("learn 13121", True),
        ("hmmm .....", False),
        ("great .....", False),
        ("great *****", False),
        ("what ????", False),
        ("really????", False),
        ("what ...?", False),
        ("thank you?", False),
        ("well yes...", False),
        ("happy b-day", False),
        ("after 12.00", False),
        ("year 2022", False),
        ("since 2021", False),
        ("yummy mmmmm", False),
        ("I opened with learn .g.y. today", False),
        ("#Tradle #1071 1/6\n🟩🟩🟩🟩🟩", False),
        ("Connections\nPuzzle #123\n🟨🟨🟨🟨\n🟩🟩🟩🟩", False),
        ("Framed #912\n🎥 🟥 🟩 ⬛ ⬛ ⬛ ⬛", False),
    ],
)
def test_a_group_can_tell_rows_from_talk(text, is_for_the_bot):
    match read(text):
        case Rows() as rows:
            assert (rows.bare and rows.coloured) == is_for_the_bot
        case Problem(attempt=attempt):
            assert attempt == is_for_the_bot
        case _:
            assert not is_for_the_bot


words = st.sampled_from(accepted_words(5))
NOTATIONS = ["gy.", "GY-", "gyx", "gyb", "GYW", "gy_", "210", "+*_", "+?_", "🟩🟨⬛", "🟧🟦⬜"]


@given(
    guesses=st.lists(words, min_size=1, max_size=6),
    answer=words,
    notation=st.sampled_from(NOTATIONS),
    between_tiles=st.sampled_from(["", " "]),
    layout=st.sampled_from(["{word} {hint}", "{hint} {word}", "{word}: {hint}", "{word}\n{hint}"]),
    between_rows=st.sampled_from(["\n", "\r\n\r\n", " ", ", "]),
    smart_punctuation=st.booleans(),
)
def test_any_game_reads_back_in_any_notation(
    guesses, answer, notation, between_tiles, layout, between_rows, smart_punctuation
):
    rows = tuple(Row(guess, score(guess, answer)) for guess in guesses)
    spelling = str.maketrans("gy.", notation)
    text = between_rows.join(
        layout.format(word=row.guess, hint=between_tiles.join(row.hint.translate(spelling)))
        for row in rows
    )
    if smart_punctuation:
        text = text.replace("...", "…").replace("--", "—")
    assert rows_of(text) == rows


fragments = st.sampled_from([*"gyb.-_*?0123 \n,—…⬛🟩z/#'", "learn", "lear", "Wordle 1", "green "])


@given(
    text=st.text() | st.lists(fragments, max_size=40).map("".join),
    entities=st.lists(
        st.builds(Entity, st.sampled_from(["bold", "italic"]), st.integers(0, 9), st.integers(0, 9))
    ),
)
def test_any_text_gives_sound_rows_or_a_named_problem(text, entities):
    match read(text, entities):
        case Rows(rows):
            assert all(re.fullmatch("[a-z]{4,11}", row.guess) for row in rows)
        case Hints(hints):
            assert all(re.fullmatch("[gy.]{4,11}", hint) for hint in hints)
        case Words(found):
            assert all(re.fullmatch("[a-z]{4,11}", word) for word in found)
        case Problem(reason):
            assert 0 < len(describe(reason)) < 200
        case reading:
            assert reading is None


@pytest.mark.parametrize("text", ["I got crane .g.y what now", "crane .g.y.g thanks"])
def test_a_miscounted_hint_is_not_given_to_the_remark_after_it(text):
    assert describe(read(text).reason).startswith("CRANE has 5 letters, but its hint has")


TWO_ROWS = "⬛🟩⬛⬛🟨\n🟩🟩🟩🟩🟩"


@pytest.mark.parametrize(
    "heading",
    ["hello wordl 2/6", "hello wordl X/6", "Daily Chess #412", "Globe 2/6", "Lingo 12 2/10"],
)
def test_another_games_heading_is_not_its_guesses(heading):
    assert read(f"{heading}\n{TWO_ROWS}") == Hints((".g..y", "ggggg"))
    assert [row.guess for row in read(f"{heading}\n{TWO_ROWS}\nmoist torch").rows] == [
        "moist",
        "torch",
    ]


def test_the_heading_of_a_custom_puzzle_is_not_its_guesses():
    custom = "Wordle puzzle created by Sam 2/6\n\n⬛⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩🟩"
    assert read(custom) == Hints(("..y..g", "gggggg"))


@pytest.mark.parametrize(
    "layout",
    [
        "moist torch 2/6\n{}",
        "Wordle 2,015 2/6\n{}\nmoist torch\nstreak 1200",
        "streak 1200\nWordle 2,015 2/6\n{}\nmoist torch",
        "moist torch\n{} 1200",
        "moist torch\n{}\nbest of 2021, 10000 points ????",
    ],
)
def test_guesses_are_found_beside_scores_and_numbers(layout):
    assert [row.guess for row in read(layout.format(TWO_ROWS)).rows] == ["moist", "torch"]


@pytest.mark.parametrize(
    "names",
    [
        "large_green_square large_yellow_square black_large_square",
        "green_square yellow_square white_large_square",
        "large_orange_square large_blue_square white_medium_small_square",
        "orange_square blue_square black_square_button",
        "large_green_circle yellow_circle large_red_square",
    ],
)
@pytest.mark.parametrize("gap", ["", " "])
def test_squares_copied_from_slack_or_discord_are_read(names, gap):
    green, yellow, grey = (f":{name}:" for name in names.split())
    assert read(f"learn {gap.join([grey, green, grey, yellow, grey])}") == read("learn .g.y.")


def test_more_tiles_than_any_game_has_are_not_sorted_into_rows():
    assert read("learn .g.y.\n" + "🟩\n" * 2000) is None
    assert len(read("learn . g . y .\n" * 104).rows) == 104
