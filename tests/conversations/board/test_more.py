import re

from solver import Position, Row, Rules, answer_set

LEARN = "learn .g.y."
AFTER_LEARN = Position(answer_set(), Rules(familiar=True), (Row("learn", ".g.y."),))


async def more(person, label):
    await person.presses("More")
    return await person.presses(label)


async def test_more_opens_in_place_and_closes_again(ann):
    advice = (await ann.says(LEARN)).shown[0]
    menu = await ann.presses("More")
    assert menu.shown[0].id == advice.id
    assert {"Alternatives", "All the words", "Not accepted", "New board"} <= set(menu.labels)
    assert (await ann.presses("‹ Back")).shown[0].buttons == advice.buttons


async def test_alternatives_begin_with_the_suggestion(ann):
    suggestion = (await ann.says(LEARN)).suggestion
    listed = re.findall(r"(?m)^([A-Z]{5}) \d", (await more(ann, "Alternatives")).text)
    assert listed[0] == suggestion.upper()
    assert len(set(listed)) == 5


async def test_all_the_words_are_paged_under_a_spoiler(ann):
    await ann.says(LEARN)
    pages = [await more(ann, "All the words")]
    while "Next ›" in pages[-1].labels:
        pages.append(await ann.presses("Next"))
    hidden = [re.search("<tg-spoiler>(.*)</", page.shown[0].screen.text)[1] for page in pages]
    assert len(pages) > 1
    assert " ".join(hidden).lower().split() == [word for word, _ in AFTER_LEARN.chances]


async def test_a_word_that_was_not_accepted_never_comes_back(ann):
    first = (await ann.says(LEARN)).suggestion
    second = (await more(ann, "Not accepted")).suggestion
    third = (await more(ann, "Not accepted")).suggestion
    assert len({first, second, third}) == 3
    assert (await ann.says("/next")).suggestion == third


async def test_a_refused_word_that_broke_hard_rules_offers_hard_mode(ann):
    await ann.says("still ..ggg")
    assert "3rd letter must be I" in await more(ann, "Not accepted")
    assert (await ann.presses("Turn hard mode on")).suggestion.endswith("ill")
    assert "Hard mode: on" in (await ann.says("/settings")).labels


async def test_a_refused_opener_is_replaced_even_if_it_is_the_favourite(ann):
    await ann.says("/opener crane")
    assert (await ann.says("/next")).suggestion == "crane"
    assert (await more(ann, "Not accepted")).suggestion != "crane"


async def test_the_only_word_that_fits_is_not_dropped(ann):
    assert (await ann.says("merit gggg.")).suggestion
    while "only word" not in (answer := await more(ann, "Not accepted")):
        last = answer.suggestion
    assert (await ann.says("/next")).suggestion == last


async def test_a_board_can_be_switched_to_another_site(ann):
    await ann.says(LEARN)
    assert "another site" in await more(ann, "Archive or another site")
    assert "another site" not in await ann.says("/new")
