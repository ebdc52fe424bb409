import json
from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.services.history.dates import Order
from bot.services.history.listing import read_listing
from solver import MalformedError

ANSWERS = {date(2024, 3, 12): "march", date(2024, 3, 13): "today"}
RECORDS = [
    {"date": "2024-03-12", "number": 1, "word": "MARCH"},
    {"date": "2024-03-13", "number": 2, "word": "TODAY"},
]


@pytest.mark.parametrize(
    "text",
    [
        "number,date,answer\n997,2024-03-12,march\n998,2024-03-13,today\n",
        'sep=;\nPast puzzles;;\n\n"Word";"Puzzle Date";Notes\nMarch;12.03.2024;"hard\nwords"\n'
        ";;\n Today ;13.03.2024;\n",
        "Day\tDate\tWordle #\tAnswer\nTue\t3/12/24\t997\tmarch\nWed\t3/13/24\t998\ttoday",
        "#,date,word\n#N/A,45363,march\n#REF!,45364,today",
        "| date | word |\n|---|---|\n| 12-Mar-24 | march |\n| 13-Mar-24 | today |",
        "date,word\n2024-03-12,march\ndate,word\n2024-03-13,today\n2024-03-12,march",
        "2024-03-12 march\n\n# a comment\ntoday,2024/03/13 00:00:00",
        "date word\n20240312 march\n20240313 today",
        "Past answers\n\nMarch 12, 2024: march\nWordle 998, Wed 13th March 2024 - today",
        "Today's answer (March 12, 2024) is MARCH\nEvery day: 2024-03-13T05:00:00Z TODAY",
        json.dumps({"generated": "2024-04-01", "sources": ["a"], "results": RECORDS}, indent=2),
        json.dumps(RECORDS),
        "\n".join(map(json.dumps, RECORDS)),
        json.dumps([{"printDate": str(day), "solution": word} for day, word in ANSWERS.items()]),
        json.dumps({str(day): word for day, word in ANSWERS.items()}),
        json.dumps([[str(day), word] for day, word in ANSWERS.items()]),
        json.dumps({"items": [[str(day), word] for day, word in ANSWERS.items()]}),
        json.dumps(dict(enumerate(RECORDS))),
        json.dumps({"meta": {"version": 1}, "answers": dict(enumerate(RECORDS))}),
        json.dumps({str(day): {"solution": word} for day, word in ANSWERS.items()}),
        json.dumps({word: {"date": str(day)} for day, word in ANSWERS.items()}),
        json.dumps({word: [{"date": str(day)}] for day, word in ANSWERS.items()}),
        json.dumps({word: str(day) for day, word in ANSWERS.items()}),
        '{"MARCH":[[997,"3/12/24"]],"TODAY":[[998,"3/13/24"]]}',
        '{"997":["2024-03-12","march"],"998":["2024-03-13","today"]}',
        "MARCH 997a 03/12/24\nMOIST 997b 03/12/24\nTODAY 998 03/13/24",
        "number,date,word\n997,2024-03-12,march\n997b,2024-03-12,moist\n998,2024-03-13,today",
    ],
)
def test_every_form_gives_the_same_answers(text):
    assert read_listing(text).answers == ANSWERS


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "lists no answers"),
        ("date,word\n", "lists no answers"),
        ("date,word\n2024-03-12,crane\n\nsoon,slate", "Line 4: expected a date"),
        ("soon crane\n2024-03-12 slate", "Line 1: expected a date"),
        ("date,word\n2024-03-12", "Line 2: expected one word"),
        ("2024-03-12 cranes", "Line 1: expected one word"),
        ("2024-03-12 crane slate", "Line 1: expected one word"),
        ("2024-02-30 crane", "Line 1: 2024-02-30 is not a date"),
        ("2021-06-18 crane", "Line 1: 2021-06-18 is before the first puzzle"),
        ("2024-03-12 crzne", "Line 1: the word is not one"),
        ("2024-03-12 crane\n2024-03-12 slate", "Line 2: .* 2024-03-12 conflicts with line 1"),
        ("01/01/2024 crane\n01/02/2024 slate", "Line 2: can't tell the day from the month"),
        ("13/01/2024 crane\n01/14/2024 slate", "Line 2: 01/14/2024 is not a date when read day"),
        ('[\n{"date": "2024-03-12", "word": "crane"},\n{"word": "{"}]', r"Line 3 \(record 2\)"),
        ('[{"date": "2024-03-12", "word": null}]', "expected one word"),
        ('{"1": {"date": "2024-03-12", "word": "crane"}, "2": {"date": "2024-03-13"}}', "record 2"),
        ("2024-03-12 CRANE/SLATE", "Line 1: expected one word"),
        ("2024-03-12 crane\n2099-10-20 slate", "Line 2: .* old order"),
        ('[\n{"date": }]', "Line 2 is not valid JSON"),
        ("[" * 100_000, "nested too deeply"),
        ("<html>\n<body>Not found</body>", "Line 1: expected a date"),
    ],
    ids=lambda value: value[:30],
)
def test_a_fault_is_placed_without_giving_a_word_away(text, message):
    with pytest.raises(MalformedError, match=message) as raised:
        read_listing(text)
    assert not any(word in str(raised.value).lower() for word in ("crane", "slate", "crzne"))


def test_the_order_of_day_and_month_can_be_given():
    assert list(read_listing("01/02/2024 crane", Order.DAY_FIRST).answers) == [date(2024, 2, 1)]
    assert list(read_listing("01/02/2024 crane", Order.MONTH_FIRST).answers) == [date(2024, 1, 2)]


@pytest.mark.parametrize("text", ["2022-03-30 crane\n2022-03-30 moist", "2022-03-30 crane/moist"])
def test_a_day_of_2022_may_have_two_answers(text):
    assert read_listing(text).answers == {date(2022, 3, 30): "crane"}


@pytest.mark.parametrize("days", ['[[1,"6/20/21"],[9,"6/28/21"]]', '["6/20/21","6/28/21"]'])
def test_a_word_that_keys_two_days_is_the_answer_of_both(days):
    assert list(read_listing(f'{{"REBUT":{days}}}').answers.values()) == ["rebut", "rebut"]


PIECES = [*'{}[]",:;\n\t /-', "date", "word", "crane", "2024-03-12", "12", "2024", "May", "null"]


@given(st.text() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_text_gives_answers_or_a_named_fault(text):
    with suppress(MalformedError):
        assert read_listing(text).answers
