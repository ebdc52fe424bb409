"""What belongs to the English puzzle stays out of the others."""

import pytest

import solver


@pytest.fixture
async def ola(world):
    """Reads English, and plays in Russian."""
    ola = world.person("Ola")
    await choose_words(ola, "Русский")
    return ola


async def choose_words(person, name):
    await person.says("/settings")
    await person.presses("Words:")
    return await person.presses(name)


@pytest.mark.parametrize("typed", ["книга .y..", "книга 12312", "книга .y.q.", "/next книга .y.."])
async def test_an_errors_example_is_in_the_puzzles_language(ola, typed):
    answer = await ola.says(typed)
    assert "песок" in answer
    assert "learn" not in answer


async def test_so_is_inline_modes(ola):
    [how_to] = (await ola.types("")).choices
    assert "песок .g.y." in how_to.description
    assert (await ola.types("книга .y...")).choices[0].title.startswith("Try ")


async def test_a_board_under_way_keeps_its_language_and_the_next_has_the_new_one(ola):
    await ola.says("книга .y...")
    assert "stays in Russian" in await choose_words(ola, "Español")
    assert "КНИГА" in await ola.says("/next")
    assert "feliz .g.y." in await ola.says("/new")
    assert "stays in" not in await choose_words(ola, "Deutsch")


async def test_the_nyt_is_left_out_of_settings_and_stats(ola):
    for command in ("/settings", "/stats"):
        answer = await ola.says(command)
        shown = " ".join([answer.text, *answer.labels])
        assert "NYT" not in shown
        assert "history" not in shown
    record = solver.record(familiar=True, language="ru")
    assert f"answer · Русский\n{record.games:,} games" in answer


async def test_used_and_other_lengths_are_for_english(ola):
    assert "in English" in await ola.says("/used книга")
    assert "all have 5 letters" in await ola.says("/play 6")


async def test_a_typed_review_takes_words_that_we_lack(ola):
    assert "Solved in 3" in await ola.says("/review книга ыыыыы осень")
    assert "Skill 99 · luck" in (await ola.says("/review книга книгы")).text.splitlines()[1]


async def test_a_reviews_word_list_keeps_its_language(ola):
    review = await ola.says("/review книга осень")
    await choose_words(ola, "Español")
    assert "ОСЕНЬ" in await ola.presses("Words left", on=review)


async def test_a_word_is_searched_for_since_its_page_may_need_accents(ola):
    await choose_words(ola, "Español")
    [solved] = (await ola.says("árbol ggggg")).shown
    assert solved.button("What ARBOL").url == "https://es.wiktionary.org/w/index.php?search=arbol"
