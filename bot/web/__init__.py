"""The page: a Mini App in Telegram, and the same in any browser from `wordler web`.

`static/` runs in the browser. `api/` passes what it asks for to the services, and holds no rule.
"""
