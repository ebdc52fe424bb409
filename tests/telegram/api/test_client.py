import pytest

from bot.chat.messenger import DownloadError, Identity
from bot.host import SetupError
from bot.messages.events import Rights
from bot.telegram.api.client import connect
from tests.standin.chats import BOT
from tests.standin.errors import ApiError
from tests.standin.server import DROP

BAD_GATEWAY = ApiError(502, "Bad Gateway")


async def test_it_knows_who_it_is(client):
    assert client.me == Identity(BOT["id"], BOT["username"], reads_all_messages=False)


async def test_a_rejected_token_is_named_but_not_shown(telegram):
    async with connect("1:wrong", telegram.url) as client:
        with pytest.raises(SetupError, match="rejected TELEGRAM_BOT_TOKEN") as raised:
            await client.identify()
    assert "wrong" not in str(raised.value)


async def test_rights_and_admins_are_as_telegram_says(telegram, ann, client):
    bob = telegram.person()
    group = telegram.group(ann, bob, bot="administrator")
    assert await client.rights(group.id) == Rights(is_admin=True, can_delete=True)
    assert await client.is_admin(group.id, ann.id)
    assert not await client.is_admin(group.id, bob.id)
    with telegram.failing(BAD_GATEWAY):
        assert await client.rights(group.id) == Rights()
        assert await client.is_admin(group.id, ann.id) is None


async def test_where_members_are_hidden_the_list_of_admins_is_asked(telegram, ann, client):
    bob = telegram.person()
    group = telegram.group(ann, bob)
    group.chat.hides_members = True
    assert [await client.is_admin(group.id, each.id) for each in (ann, bob)] == [True, False]
    assert [await client.is_member(group.id, each.id) for each in (ann, bob)] == [True, None]


async def test_a_member_is_remembered_and_a_newcomer_is_let_in_at_once(telegram, ann, client):
    bob = telegram.person()
    group = telegram.group(ann)
    assert not await client.is_member(group.id, bob.id)
    assert not await client.is_member(-1, bob.id)
    group.chat.members[bob.id] = "member"
    assert await client.is_member(group.id, bob.id)
    with telegram.failing(DROP) as fault:
        assert await client.is_member(group.id, bob.id)
    assert fault.hits == 0


async def test_a_member_stays_one_through_an_outage_but_not_after_leaving(
    telegram, ann, client, monkeypatch
):
    monkeypatch.setattr("bot.telegram.api.client.REMEMBER_MEMBERS_SECONDS", 0)
    group = telegram.group(ann)
    assert await client.is_member(group.id, ann.id)
    del group.chat.members[ann.id]
    with telegram.failing(DROP):
        assert await client.is_member(group.id, ann.id)
    assert not await client.is_member(group.id, ann.id)


@pytest.mark.parametrize("method", ["getFile", "download"])
async def test_a_download_outlasts_a_passing_fault(telegram, client, method):
    file = telegram.keep_file(b"x" * 100)
    with telegram.failing(BAD_GATEWAY, method, times=2):
        assert await client.download(file["file_id"], 100) == b"x" * 100


@pytest.mark.parametrize("size", [101, 21 * 2**20])
async def test_a_big_file_is_refused(telegram, client, size):
    file = telegram.keep_file(bytes(size))
    with pytest.raises(DownloadError) as refusal:
        await client.download(file["file_id"], 100)
    assert refusal.value.limit == 100


async def test_a_failed_download_does_not_log_its_address(telegram, client, caplog):
    file = telegram.keep_file(b"x")
    with telegram.failing(BAD_GATEWAY, "download"), pytest.raises(DownloadError) as failure:
        await client.download(file["file_id"], 100)
    assert failure.value.limit is None
    [logged] = [each.getMessage() for each in caplog.records if each.name.startswith("bot.")]
    assert "Could not download" in logged
    assert "stand-in-token" not in logged


async def test_a_self_hosted_server_may_name_a_local_file(telegram, client, tmp_path):
    (tmp_path / "photo.jpg").write_bytes(b"local")
    found = {"file_id": "f", "file_unique_id": "f", "file_path": str(tmp_path / "photo.jpg")}
    telegram.get_file = lambda file_id: found
    assert await client.download("f", 5) == b"local"
