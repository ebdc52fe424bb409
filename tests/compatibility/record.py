"""`python -m tests.compatibility.record NAME` makes a release's two files for test_upgrade.py.

Run it in that release's code. Never replace the files of a release that is out.
"""

import asyncio
import json
import re
import sys
import tempfile
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

from bot.chat.catalogue import catalogue
from bot.messages import events
from bot.messages.replies import Button, Delete, Edit, File, React, Screen, Send
from bot.store.db.database import Database
from bot.store.db.work import Work
from bot.store.delivery import inbox, outbox
from bot.store.upkeep.backup import back_up
from tests.databases import living_in
from tests.standin.people import Telegram
from tests.standin.process import BotProcess

HERE = Path(__file__).parent
ROW = "learn .g.y."
PEOPLE = {
    **dict.fromkeys(("Undoer", "Reader", "Winner", "Presser", "Editor"), (ROW,)),
    "Reviewer": (ROW, "beret ggggg"),
    "Mistyper": ("laern .g.y.",),
    "Player": ("/play", "crane"),
    "Tuner": ("/settings",),
    "Setter": ("/challenge fjord",),
    "Exporter": (ROW, "beret ggggg", "/review", "/challenge sloth", "/play", "crane", "/giveup"),
    **dict.fromkeys(("Writer", "Photographer", "Admin", "Receiver"), ("/id",)),
}


def live(telegram):
    people = {name: telegram.person(name, 7_000_000_001 + n) for n, name in enumerate(PEOPLE)}
    for name, messages in PEOPLE.items():
        for text in messages:
            people[name].says(text)
    admin, exporter = people["Admin"], people["Exporter"]
    groups = {}
    for n, name in enumerate(("recap", "joined", "left", "upgraded", "tables")):
        bot = None if name == "joined" else "administrator"
        groups[name] = group = telegram.group(admin, exporter, bot=bot, chat_id=-1001 - n)
        if bot:
            today = (datetime.now(UTC).date() - datetime(2021, 6, 19, tzinfo=UTC).date()).days
            exporter.within(group).says(f"Wordle {today:,} 2/6\n\n⬛🟩⬛🟨⬛\n🟩🟩🟩🟩🟩")
    admin.within(groups["recap"]).says("/recap 8:30")
    admin.within(groups["tables"]).says("/leaderboard")
    exporter.says("laern .g.y.")
    return people, groups


async def leave_work_waiting(database, people, groups):
    now = datetime.now(UTC)
    ids = {name: each.id for name, each in (people | groups).items()}
    chat = {name: events.Chat(ids[name], name in groups) for name in ids}
    who = {name: events.Sender(ids[name], name) for name in people}

    def message(name, number, text, **more):
        return events.Message(chat[name], who[name], number, now, text, **more)

    [board] = [post for post in people["Presser"].room.posts if "undo:" in str(post.keyboard)]
    [undo] = re.findall(r"undo:[\d:]+", str(board.keyboard))
    earlier, bold = message("Writer", 1, "/id"), (events.Entity("bold", 0, 5),)
    waiting = [
        message("Writer", people["Writer"].writes(ROW).id, ROW, entities=bold, reply_to=earlier),
        message("Editor", 1, "crane ..g..", edited=True),
        message("Photographer", 1, "", attachment=events.Attachment("picture", "board", 999)),
        events.Joined(chat["joined"], who["Admin"], now, events.Rights(True, True)),
        events.Left(chat["left"], now),
        events.Upgraded(chat["upgraded"], now, -2000),
        events.RecapDue(chat["recap"], (now + timedelta(days=1)).replace(hour=9)),
    ]
    press = events.Press(chat["Presser"], who["Presser"], board.id, now, undo)
    incoming = [inbox.Incoming(event.chat.id, event) for event in waiting]
    with database.transaction() as connection:
        inbox.add(connection, [*incoming, inbox.Incoming(press.chat.id, press, "77")], now)

    to = ids["Receiver"]
    keys = (
        (Button("A", data="settings"), Button("B", url="https://t.me/b"), Button("C", copy="c")),
    )
    unwanted = people["Receiver"].writes("unwanted")
    replies = [
        Edit(to, 2, Screen("edited")),
        Send(to, Screen("<b>text</b>", keys), reply_to=1),
        Send(to, Screen("picture", picture=File("a.png", b"\x89PNG"))),
        Send(to, Screen("document", document=File("a.json", b"{}"))),
        React(to, 1, "👍"),
        Delete(to, unwanted.id),
        React(to, 999, "👍", Send(to, Screen("no reaction"))),
    ]
    work = Work(database)
    outbox.queue(work, replies, now)
    await work.commit()


def button_data():
    """For each action, data that uses every choice of every field."""
    for name, button in catalogue().buttons.items():
        fields = [_choices(kind) for kind in button.action._kinds]
        for n in range(max(map(len, fields), default=1)):
            yield ":".join([name, *(choices[n % len(choices)] for choices in fields)])


def _choices(kind):
    if isinstance(kind, re.Pattern):
        return [each for each in ("crane", "gy...") if kind.fullmatch(each)][:1]
    return ["1"] if kind is int else list(kind)


async def save(url, people, groups, path):
    with Database(url) as database:
        await leave_work_waiting(database, people, groups)
        back_up(database, path)


def record(release, folder):
    facts = {"buttons": sorted(button_data())}
    url = f"sqlite:///{folder}/bot.db"
    with Telegram() as telegram, BotProcess(telegram, url) as bot:
        people, groups = live(telegram)
        series = re.findall(r"^(wordler_\S+) ", bot.get("/metrics").text, re.MULTILINE)
        names = {re.sub(r'le="[^"]*"', "le", each) for each in series if "_created" not in each}
        facts["metrics"] = sorted(names)
        bot.stop()
    asyncio.run(save(url, people, groups, HERE / f"{release}.db"))
    rooms = {name: person.room for name, person in people.items()} | groups
    facts["time"] = int(time.time()) + 1
    facts["chats"] = {name: {"id": room.id, "posts": _posts(room)} for name, room in rooms.items()}
    lines = (f"{json.dumps(key)}: {_json(value)}" for key, value in facts.items())
    (HERE / f"{release}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def _posts(room):
    """Of each message: whether the bot sent it, its buttons, and any link in it."""
    return [
        [post in room.posts, post.keyboard, "".join(re.findall(r"https://\S+", post.text))]
        for post in room.chat.posts.values()
    ]


def _json(value):
    if not isinstance(value, dict):
        return json.dumps(value, ensure_ascii=False)
    lines = (
        f"  {json.dumps(key)}: {json.dumps(each, ensure_ascii=False)}"
        for key, each in value.items()
    )
    return "{\n" + ",\n".join(lines) + "\n}"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, living_in(Path(scratch)):
        record(sys.argv[1], scratch)
