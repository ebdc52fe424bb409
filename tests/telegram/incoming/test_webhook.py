import pytest

from bot.host import SetupError
from bot.telegram.incoming import webhook
from tests.standin.errors import bad_request

HOOK, OTHER = "https://bot.example/one", "https://bot.example/two"


async def test_our_webhook_is_removed_even_after_another_was_refused(telegram, client, database):
    await webhook.register(client.bot, database, HOOK, "secret")
    with telegram.failing(bad_request("bad webhook")), pytest.raises(SetupError):
        await webhook.register(client.bot, database, OTHER, "secret")
    await webhook.remove_own(client.bot, database)
    assert telegram.webhook is None


async def test_an_address_that_we_gave_up_is_no_longer_ours(telegram, client, database):
    for url in (HOOK, OTHER):
        await webhook.register(client.bot, database, url, "secret")
    telegram.webhook = {"url": HOOK}
    with pytest.raises(SetupError, match="--take-over"):
        await webhook.remove_own(client.bot, database)
    assert telegram.webhook


@pytest.mark.parametrize("url", ["bot.example/secret", "https://a:b@bot.example:8443/secret?c"])
def test_only_a_webhooks_host_is_shown(url):
    assert webhook.host_of(url) == "bot.example"
