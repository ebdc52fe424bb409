import re
from zoneinfo import ZoneInfo

import pytest

import words
from benchmarks.boards import Scene, draw, recompressed
from bot.locales import _, in_language, translated
from bot.messages.replies import Delete
from bot.services.candidates import count_fitting, count_likely
from bot.store.db.work import Work
from bot.store.people import Person
from solver import Position, Row, answer_set, score
from words.language import Language, language_codes

OTHERS = language_codes()[1:]


def said_in(code, message, **values):
    with in_language(code):
        return re.sub("<[^>]*>", "", _(message, **values))


def suggestion(answer, code):
    """The word in the line of advice, however the language puts it."""
    before, after = map(re.escape, said_in(code, "<b>Try {guess}</b>", guess="@").split("@"))
    return re.search(rf"(?m)^{before}(\w+){after}", answer.text)[1].lower()


@pytest.fixture
def ola(world):
    """Someone whose app is in a language that we don't speak."""
    return world.person("Ola", "pl")


@pytest.mark.parametrize("code", OTHERS)
async def test_a_whole_board_is_advised_and_reviewed_in_each_language(ola, code):
    opener, _second, _third, secret = Language(code).examples
    await ola.says(f"/language {code}")
    answer = await ola.says(f"{opener} {score(opener, secret)}")
    for _turn in range(5):
        guess = suggestion(answer, code)
        assert guess in answer_set("common", 5, code)
        answer = await ola.says(score(guess, secret))
        if guess == secret:
            break
    assert f"🟩🟩🟩🟩🟩 {secret.upper()}" in answer
    review = await ola.presses(said_in(code, "Review"))
    assert secret.upper() in review
    assert review.shown[0].screen.picture


@pytest.mark.parametrize("code", OTHERS)
async def test_a_whole_game_is_played_in_each_language(ola, code, secret):
    opener, word, *_rest = Language(code).examples
    secret(word)
    await ola.says(f"/language {code}")
    assert Language(code).name in await ola.says("/play")
    assert (await ola.says(opener)).shown[0].screen.picture
    assert (await ola.says("/hint")).shown
    assert said_in(code, "🎉 You got it in {guesses}!", guesses=2) in await ola.says(word.upper())
    assert word.upper() in await ola.says(f"/solve {word}")


@pytest.mark.parametrize("code", language_codes())
def test_a_languages_examples_work(code):
    answers, examples = answer_set("common", 5, code), Language(code).examples
    assert all(word in answers for word in examples)
    assert any(score(examples[0], word) == ".g.y." for word in words.ordinary_words(5, code))


async def test_talk_follows_the_app_but_the_puzzle_stays_english(world):
    ana = world.person("Ana", "pt-br")
    answer = await ana.says("learn .g.y.")
    assert said_in("pt", "📝 <b>Your board</b>") in answer
    assert "Your board" not in answer
    assert suggestion(answer, "pt") in answer_set()
    await ana.says("/language English")
    assert "Your board" in await ana.says("/next")


async def test_someone_from_before_there_were_languages_sees_no_change(world):
    olga = world.person("Olga", "ru")
    work = Work(world.database)
    work.add(Person(id=olga.id, name="Olga", seen_at=world.now, follows_app_language=False))
    await work.commit()
    assert "Your board" in await olga.says("learn .g.y.")


async def test_the_settings_change_each_language_alone(ola):
    await ola.says("/settings")
    await ola.presses("Words: English")
    await ola.presses("Deutsch")
    answer = await ola.says("höhe .gy..")
    assert "Your board · Deutsch\n⬛🟩🟨⬛⬛ HOEHE" in answer
    assert "tafel .g.y." in await ola.says("/start")


@pytest.mark.parametrize(("code", "name"), [("es", "Inglés"), ("ru", "английский")])
async def test_a_language_is_known_by_its_name_in_the_one_we_speak(world, code, name):
    assert "I speak: English" in await world.person("Ana", code).says(f"/language {name}")


async def test_a_cyrillic_row_switches_the_board_and_says_so(ola):
    await ola.says("learn .g.y.")
    answer = await ola.says("песок .з.ж.")
    assert "switched this board to Russian" in answer
    assert "⬛🟩⬛🟨⬛ ПЕСОК" in answer
    assert "LEARN" not in answer
    assert "switched" not in await ola.says("/next")
    assert (await ola.says("/new")).suggestion in answer_set()
    await ola.presses("Always Russian")
    assert "Русский" in await ola.says("/next")


@pytest.mark.parametrize(
    ("code", "name", "guess"), [("ru", "Russian", "песок"), ("es", "Spanish", "niños")]
)
async def test_a_screenshot_in_another_alphabet_switches_the_board(ola, code, name, guess):
    row = Row(guess, score(guess, Language(code).examples[1]))
    answer = await ola.sends_picture(recompressed(draw(Scene((row,), font="Inter-Bold", pitch=60))))
    assert f"switched this board to {name}" in answer
    assert guess.upper() in answer


@pytest.mark.parametrize("choice", ["Spanish", "English"])
async def test_a_screenshot_of_another_languages_words_offers_it(ola, choice):
    rows = tuple(Row(guess, score(guess, "noche")) for guess in ("feliz", "mundo", "lucha"))
    asked = await ola.sends_picture(recompressed(draw(Scene(rows, font="Inter-Bold", pitch=60))))
    assert "These words look Spanish" in asked
    assert asked.labels == ["Play in Spanish", "Play in English", "No"]
    answer = await ola.presses(f"Play in {choice}")
    assert "MUNDO" in answer
    assert ("Your board · Español" in answer) == (choice == "Spanish")


async def test_an_enye_is_never_dropped_in_silence(ola):
    answer = await ola.says("niños .g.y.")
    assert "switched this board to Spanish" in answer
    assert "NIÑOS" in answer


async def test_a_row_that_is_a_word_only_in_their_own_language_offers_it(world):
    ana = world.person("Ana", "es")
    await ana.says("feliz .g.y.")
    answer = await ana.presses(said_in("es", "Play in {language}", language="español"))
    assert "⬛🟩⬛🟨⬛ FELIZ" in answer
    assert suggestion(answer, "es") in answer_set("common", 5, "es")


async def test_the_guesses_of_another_games_share_are_read_in_its_language(ola):
    grid = "\n".join(score(word, "praia") for word in ("campo", "praia"))
    squares = grid.translate(str.maketrans("gy.", "🟩🟨⬛"))
    await ola.says(f"joguei term.ooo #1815 2/6\n\n{squares}")
    answer = await ola.says("campo praia")
    assert "Português" in answer
    assert "Solved in 2" in answer


async def test_an_unlisted_guess_is_taken_and_a_missing_answer_is_owned_up_to(ola):
    await ola.says("/settings")
    await ola.presses("Words: English")
    await ola.presses("Español")
    assert "XQZAB" in await ola.says("xqzab ...g.")
    assert "my list lacks" in await ola.says("wkwaw gg.g.")


async def test_a_challenge_keeps_its_language_and_its_setter_hears_in_their_own(world, ola):
    olga = world.person("Olga", "ru")
    link = re.search(r"https://\S+", (await olga.says("/challenge книга")).text)[0]
    assert "Русский" in await ola.follows(link)
    *_own, report = (await ola.says("книга")).shown
    assert report.chat.id == olga.id
    assert "found" not in report.text


async def test_a_group_speaks_its_adders_language_until_an_admin_changes_it(world, ola, secret):
    group, jan = world.group(), world.person("Jan", "nl")
    assert "Hello" not in await group.adds_bot(jan)
    assert said_in("nl", "Only this group's admins can do that.") in await ola.within(group).says(
        "/language de"
    )
    await group.admin(jan).says("/language de")
    secret("hoehe")
    board = (await ola.within(group).says("/play")).shown[0]
    assert "🟩🟩🟩🟩🟩 HOEHE" in await ola.within(group).says("Höhe", reply_to=board)
    assert "Your board" in await ola.says("/next")


async def test_a_cyrillic_row_in_a_group_shows_no_letters(ola, group):
    answer = await ola.within(group).says("/hint песок .g.y.")
    assert "⬛🟩⬛🟨⬛" in answer
    assert not any(re.search("[А-Я]{5}", shown.public) for shown in answer.shown)


def test_every_language_with_words_is_spoken():
    assert translated() == language_codes()


async def test_a_city_is_known_by_its_own_name_and_shown_in_the_readers_language(world):
    assert "Москва" in await world.person("Olga", "ru").says("/timezone Казань")


@pytest.mark.parametrize(
    ("code", "city"),
    list(zip(OTHERS, ["Wien", "Madrid", "Paris", "Amsterdam", "São Paulo", "Москва"], strict=True)),
)
async def test_a_zone_near_home_is_one_tap_away(world, code, city):
    person = world.person("Sam", code)
    await person.says("/timezone")
    assert city in await person.presses(city)


async def test_a_shared_name_sets_no_zone_until_one_is_picked(ola):
    choices = await ola.says("/timezone San Jose")
    assert "Time zone: not set" in (await ola.says("/settings")).labels
    [costa_rica] = (label for label in choices.labels if label.startswith("Costa Rica"))
    assert "Time zone: Costa Rica, where" in await ola.presses(costa_rica)


async def test_the_time_on_a_clock_sets_the_zone_and_a_city_adds_summer_time(world, ola):
    time = f"{world.now.astimezone(ZoneInfo('Europe/Berlin')):%H:%M}"
    assert f"where it is {time}" in await ola.says(f"/timezone {time}")
    assert "Time zone: Berlin" in await ola.presses(f"Berlin {time}")


async def test_colours_may_be_the_initials_of_the_language_that_we_speak(world):
    ana = world.person("Ana", "es")
    assert "⬛🟩⬛🟨⬛ LEARN" in await ana.says("learn .v.a.")
    assert "¿La G es gris o verde?" in await ana.says("metes gvggg")


def words_button(talk, code):
    return said_in(talk, "Words: {language}", language=Language(code).name)


@pytest.mark.parametrize("code", OTHERS)
async def test_a_new_person_plays_in_their_own_words_within_two_taps(world, code):
    person, language = world.person("Sam", code), Language(code)
    welcome = await person.says("/start")
    assert welcome.labels[:2] == [words_button(code, code), words_button(code, "en")]
    assert f"{language.examples[0]} ." in await person.presses(words_button(code, code))
    assert f"· {language.name}" in await person.presses(said_in(code, "🎲 Play a game"))
    assert words_button(code, "en") not in (await person.says("/start")).labels


@pytest.mark.parametrize("code", ["ru", "en"])
async def test_play_asks_once_which_words_and_keeps_its_options(world, code):
    olga, title = world.person("Olga", "ru"), f"· {Language(code).name}"
    await olga.says("/play hard")
    assert f"{title} · {said_in('ru', 'hard mode')}" in await olga.presses(words_button("ru", code))
    await olga.says("/giveup")
    assert title in await olga.says("/play")


async def test_play_asks_nothing_where_only_english_will_do(world, ola):
    assert "Our game · English" in await ola.says("/play")
    assert "· English" in await world.person("Olga", "ru").says("/play 6")


async def test_anyone_makes_a_new_groups_first_choice_but_not_its_second(world, ola):
    olga, group = world.person("Olga", "ru"), world.group()
    greeting = await group.adds_bot(olga)
    assert greeting.labels == [words_button("ru", "ru"), words_button("ru", "en")]
    member = ola.within(group)
    await member.says("/play")
    assert "· Русский" in await member.presses(words_button("ru", "ru"))
    assert "Слова: Русский" in await member.presses(words_button("ru", "en"))


@pytest.mark.parametrize("shared", [False, True])
async def test_an_unknown_word_costs_no_turn_unless_it_is_played_anyway(world, ola, secret, shared):
    secret("campo")
    if shared:
        await (group := world.group()).adds_bot(ola)
        ola = group.admin(ola)
    await ola.says("/settings")
    await ola.presses("Words: English")
    await ola.presses("Español")
    await ola.says("/play")
    assert "I don't know the word UOIEA. That cost no turn." in await ola.says("/guess uoiea")
    answer = await ola.presses("Play it anyway")
    assert "⬛🟨⬛⬛🟨 UOIEA" in answer
    assert "5 guesses left" in answer


@pytest.mark.parametrize(("code", "word"), [("ru", "бабло"), ("de", "zuckt"), ("pt", "adora")])
async def test_a_game_whose_word_is_no_longer_a_secret_is_still_played(ola, secret, code, word):
    secret(word)
    await ola.says(f"/language {code}")
    await ola.says("/play")
    await ola.says(Language(code).examples[0])
    for _step in range(5):
        assert (await ola.says("/hint")).shown
    assert said_in(code, "🎉 You got it in {guesses}!", guesses=2) in await ola.says(word)
    assert word.upper() in await ola.presses(said_in(code, "Review"))


def test_every_word_that_is_listed_is_counted_as_fitting():
    position = Position(answer_set(language="es"), rows=(Row("cerda", ".y..."),))
    assert count_likely(position) <= count_fitting(position) == len(position.chances)


def test_equally_likely_words_come_commonest_first():
    likely = [word for word, _chance in Position(answer_set(language="es")).chances]
    assert likely.index("mucho") < likely.index("amigo") < likely.index("abajo")


async def test_in_a_group_initials_count_only_when_said_to_us(world):
    ana, group = world.person("Ana", "es"), world.group()
    await group.adds_bot(ana, as_admin=True)
    assert not await ana.within(group).says("radio va...")
    assert (await ana.within(group).says("/hint learn .v.a.")).of(Delete)
    assert (await ana.says("/next")).rows == ["learn .g.y."]


@pytest.mark.parametrize(
    ("code", "hard", "time", "off"),
    [
        ("de", "schwerer Modus", "20 Uhr", "aus"),
        ("nl", "moeilijk", "20u", "uit"),
        ("ru", "Сложный режим", "20 часов", "выкл"),
        ("fr", "difficile", "20h", "non"),
        ("pt", "dificil", "20h00", "NÃO"),
        ("es", "hard", "8pm", "off"),
    ],
)
async def test_options_and_times_are_typed_in_the_spoken_language(ola, code, hard, time, off):
    await ola.says(f"/language {code}")
    await ola.says("/timezone UTC")
    assert said_in(code, "hard mode") in await ola.says(f"/play {hard}")
    assert "20:00 (UTC)" in await ola.says(f"/remind {time}")
    stopped = said_in(code, "Reminders are off. /remind turns them on.")
    assert stopped in await ola.says(f"/remind {off}")


async def test_thanks_or_a_question_of_five_letters_is_a_guess_only_where_it_could_win(ola):
    await ola.says("/language de")
    welcome = said_in("de", "You're welcome!")
    assert welcome in await ola.says("danke")
    await ola.says("tisch .y...")
    assert welcome in await ola.says("danke")
    assert "🔍" in await ola.says("warum")
    await ola.says("/new")
    await ola.says("tisch .....")
    assert "⬛ DANKE" in await ola.says("danke")
    await ola.says("/play")
    assert re.search("[⬛🟨🟩] WARUM", (await ola.says("warum")).text)


@pytest.mark.parametrize(("code", "example"), [("ru", "песок .з.ж."), ("en", "learn .g.y.")])
async def test_an_example_in_russian_is_typed_on_one_keyboard(world, code, example):
    olga = world.person("Olga", "ru")
    await olga.says("/start")
    assert example in await olga.presses(words_button("ru", code))
    assert example in await olga.says(f"{example.split()[0]} .q.y.")
    assert "⬛🟩⬛🟨⬛" in await olga.says(example)


async def test_a_review_names_the_word_length_of_its_own_language(ola):
    await ola.says("/language de")
    assert "Ein Wort hat hier 5 Buchstaben." in await ola.says("/review garten")


async def test_what_was_typed_is_quoted_with_the_languages_own_marks(ola):
    await ola.says("/language ru")
    assert "«быстро»" in await ola.says("/play быстро")


async def test_games_and_wins_each_have_their_own_plural(world):
    ana = world.person("Ana", "es")
    await ana.shared(1, None)
    await ana.shared(0, 3)
    assert "2 partidas, 1 ganada," in await ana.says("/stats")
