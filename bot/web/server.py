"""The page's HTTP application: its files and its API, behind strict headers."""

from aiohttp import web

from bot.chat.messenger import Identity
from bot.gateway import Gateway
from bot.web import files
from bot.web.access import Access
from bot.web.api import Api


def page_app(
    gateway: Gateway, access: Access, me: Identity | None, prefix: str = ""
) -> web.Application:
    """`me` is None with no Telegram. It answers under `prefix` too, which a proxy may keep."""
    policy = (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; "
        f"require-trusted-types-for 'script'; frame-ancestors {access.frame_ancestors}"
    )

    async def add_headers(_request: web.Request, response: web.StreamResponse) -> None:
        response.headers["Content-Security-Policy"] = policy
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Referrer-Policy"] = "no-referrer"
        # Some Telegram clients would otherwise keep a page for ever.
        response.headers.setdefault("Cache-Control", "no-cache")

    async def add_slash(request: web.Request) -> web.Response:
        raise web.HTTPFound(request.rel_url.with_path(f"{prefix}/", keep_query=True))

    app, api = web.Application(middlewares=[files.lightening]), Api(gateway, access, me)
    app.on_response_prepare.append(add_headers)
    for root in dict.fromkeys([prefix, ""]):
        app.add_routes([*files.routes(root), *api.routes(root)])
    if prefix:  # The page's own addresses are relative.
        app.router.add_get(prefix, add_slash)
    return app
