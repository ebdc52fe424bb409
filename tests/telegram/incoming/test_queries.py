import asyncio
from datetime import UTC, datetime

from bot.gateway.flood import FloodGuard
from bot.messages.events import Query, Sender
from bot.messages.replies import Choice, Choices
from bot.telegram.incoming.queries import Asked, Queries
from tests.standin.server import PATIENCE


def asked(person, text):
    update = person.starts_typing(text)
    query = Query(Sender(person.id, "Ann"), datetime.now(UTC), text)
    return Asked(update["update_id"], update["inline_query"]["id"], query)


async def echo(query, is_wanted):
    await asyncio.sleep(0)
    return Choices((Choice(query.text, "", "posted"),), "Open") if is_wanted() else None


def answered(telegram):
    answers = filter(None, telegram.inline_answers.values())
    return [(each["results"] or [{"title": each["button"]}])[0]["title"] for each in answers]


async def test_only_each_persons_latest_query_is_answered(telegram, ann, client, metrics):
    queries = Queries(client.bot, echo, None, metrics)
    queries.take(asked(ann, "l"))
    await asyncio.sleep(0)  # it is under way
    late, last = asked(ann, "lea"), asked(ann, "lear")
    for each in (asked(telegram.person("Bob"), "c"), last, late, last):
        queries.take(each)
    await queries.finish(PATIENCE)
    assert answered(telegram) == ["lear", "c"]


async def test_a_flood_gets_one_notice(telegram, ann, client, metrics):
    queries = Queries(client.bot, echo, FloodGuard(1), metrics)
    for letter in "abcdefg":
        queries.take(asked(ann, letter))
        await queries.finish(PATIENCE)
    assert answered(telegram) == [*"abcd", "Too fast for me. Wait a moment"]
