"""A person's settings."""

from dataclasses import replace

import words
from bot.context import Context, Refusal
from bot.declarations import Feature, Section
from bot.features.advice import boards
from bot.features.arguments import accepted_word
from bot.replies import Reply
from bot.store.people import Puzzles
from bot.views import settings as view

feature = Feature()


@feature.command("settings", "Hard mode, nudges, opener, time zone…", Section.SETTINGS)
@feature.button(view.OPEN)
async def settings(context: Context) -> list[Reply]:
    return [context.show(view.overview(context.person))]


@feature.button(view.SWITCH)
async def switch(context: Context, setting: str, choice: str) -> list[Reply]:
    setattr(context.person, setting, choice == "on")
    if setting == "hard":
        await _update_open_board(context, hard=context.person.hard)
    return await settings(context)


@feature.button(view.CHOOSE_ANSWERS)
async def choose_answers(context: Context, answers: Puzzles) -> list[Reply]:
    context.person.answers = answers
    await _update_open_board(context, answers=answers)
    return await settings(context)


@feature.button(view.ASK_OPENER)
@feature.command("opener", "Choose your favourite opener", Section.SETTINGS)
async def opener(context: Context) -> list[Reply]:
    if not context.text.strip():
        return [context.show(view.openers())]
    word = accepted_word(context.text, "/opener crane")
    if len(word) != words.NYT_LENGTH or words.is_slur(word):
        raise Refusal(view.unfit_opener(word))
    context.person.opener = word
    return await settings(context)


@feature.button(view.CHOOSE_OPENER)
async def choose_opener(context: Context, word: str) -> list[Reply]:
    return await opener(replace(context, text=word))


@feature.button(view.CLEAR_OPENER)
async def clear_opener(context: Context) -> list[Reply]:
    context.person.opener = None
    return await settings(context)


async def _update_open_board(context: Context, **changes: object) -> None:
    board = await boards.latest(context)
    if board and board.status == "open":
        for name, value in changes.items():
            setattr(board, name, value)
        board.revision += 1
