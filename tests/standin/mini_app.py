"""Telegram's side of a Mini App: signing a launch, and the web client's frame around the page.

The signature follows core.telegram.org/bots/webapps, and the frame Ajaxy/telegram-tt.
"""

import hashlib
import hmac
import json
import time
from urllib.parse import quote, urlencode

from tests.standin.server import TOKEN

WEB_CLIENT = "https://web.telegram.org/a/"
"""Never fetched: a test's browser is handed `frame` in its place."""
LIGHT, DARK = {"bg_color": "#ffffff"}, {"bg_color": "#212121"}


def init_data(user, *, token=TOKEN, age=0):
    fields = {"auth_date": int(time.time() - age), "query_id": "AAH", "user": json.dumps(user)}
    fields["signature"] = "unchecked"
    secret = hmac.new(b"WebAppData", token.encode(), hashlib.sha256).digest()
    lines = "\n".join(f"{name}={fields[name]}" for name in sorted(fields))
    signed = hmac.new(secret, lines.encode(), hashlib.sha256).hexdigest()
    return urlencode(fields | {"hash": signed}, quote_via=quote)


def launch_address(url, user, *, theme=LIGHT, version="8.0", age=0):
    launch = {
        "tgWebAppData": init_data(user, age=age),
        "tgWebAppVersion": version,
        "tgWebAppPlatform": "weba",
        "tgWebAppThemeParams": json.dumps(theme),
    }
    return f"{url}#{urlencode(launch, quote_via=quote)}"


def frame(address):
    """The page's events gather in `heard`, and `tell(type, data)` sends it one."""
    return f"""<!doctype html>
<html lang="en"><title>Telegram</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<iframe title="Mini App" src="{address}" allow="clipboard-write"
  sandbox="allow-scripts allow-same-origin allow-popups allow-forms allow-modals"
  style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>
<script>
  var heard = [];
  addEventListener("message", (event) => heard.push(JSON.parse(event.data)));
  function tell(eventType, eventData) {{
    frames[0].postMessage(JSON.stringify({{ eventType, eventData }}), "*");
  }}
</script>"""
