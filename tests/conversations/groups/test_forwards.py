import pytest

from bot.telegram.api import wire
from bot.telegram.api.to_events import translate
from tests.conversations.harness import share


@pytest.mark.parametrize(("author", "counts"), [("Ann Lee", True), ("Bob", False)])
async def test_a_forward_that_hides_its_account_counts_if_the_name_is_the_senders(
    world, ann, here, group, author, counts
):
    message = {
        "message_id": 1,
        "date": world.now,
        "chat": {"id": group.id, "type": "supergroup"},
        "from": {"id": ann.id, "first_name": "Ann", "last_name": "Lee"},
        "forward_origin": {"type": "hidden_user", "date": 1, "sender_user_name": author},
        "text": share(world.puzzle, 3),
    }
    await world.deliver(
        translate(wire.Update(update_id=1, message=message), world.now, world.messenger.me.id)
    )
    assert ("3/6 Ann" in await here.says("/today")) == counts
