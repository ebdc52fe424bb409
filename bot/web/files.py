"""What anyone may fetch: the page itself, its fonts, its messages and the word lists."""

import asyncio
import json
from functools import cache
from itertools import pairwise
from os.path import commonprefix
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.games.variant import Variant
from bot.locales import closest, current, in_language
from bot.locales.extraction import template
from words.language import Language, language_codes

STATIC = Path(__file__).parent / "static"
_FONTS = Path(__file__).parents[1] / "pictures" / "fonts"
_FOR_A_DAY = "max-age=86400"
_PLURAL_EXAMPLES = {"one": 1, "few": 2, "many": 5, "other": 5}
"""A browser knows which of these categories a count is in, and gettext knows each one's form."""


def routes(prefix: str) -> list[web.AbstractRouteDef]:
    return [
        web.get(f"{prefix}/", _page),
        web.get(f"{prefix}/messages/{{tag}}", _messages),
        web.get(f"{prefix}/words/{{code}}/{{length:[0-9]{{1,2}}}}", _words),
        web.static(f"{prefix}/static", STATIC),
        web.static(f"{prefix}/fonts", _FONTS),
    ]


@web.middleware
async def lightening(request: web.Request, handler: Handler) -> web.StreamResponse:
    """The API's answers aren't compressed: their size could hint at a secret beside typed text."""
    response = await handler(request)
    if request.path.endswith(".otf"):
        response.headers["Cache-Control"] = _FOR_A_DAY
    if "/api/" not in request.path and "gzip" in request.headers.get("Accept-Encoding", ""):
        response.enable_compression(web.ContentCoding.gzip)
    return response


async def _page(_request: web.Request) -> web.StreamResponse:
    return web.FileResponse(STATIC / "index.html", headers={"Link": _preloads()})


@cache
def _preloads() -> str:
    """Left to itself, a browser takes a round trip for each level of imports."""
    scripts = sorted(path.relative_to(STATIC.parent).as_posix() for path in STATIC.rglob("*.js"))
    return ", ".join(f"<{script}>; rel=modulepreload" for script in scripts)


async def _messages(request: web.Request) -> web.Response:
    code = closest(request.match_info["tag"])
    return web.json_response(text=await asyncio.to_thread(_catalogue, code))


async def _words(request: web.Request) -> web.Response:
    code, length = request.match_info["code"], int(request.match_info["length"])
    if code not in language_codes() or length not in Language(code).lengths:
        raise web.HTTPNotFound
    listed = await asyncio.to_thread(_word_list, Variant(Language(code), length))
    return web.json_response(text=listed, headers={"Cache-Control": _FOR_A_DAY})


@cache
def _catalogue(code: str) -> str:
    """Only the messages that the page's scripts use."""
    used = [message.id for message in template(STATIC) if message.id]
    with in_language(code):
        messages = current().messages
    texts = {each: messages.gettext(each) for each in used if isinstance(each, str)}
    plurals = {
        each[0]: {
            name: messages.ngettext(each[0], each[1], n) for name, n in _PLURAL_EXAMPLES.items()
        }
        for each in used
        if not isinstance(each, str)
    }
    return json.dumps({"code": code, "texts": texts, "plurals": plurals}, ensure_ascii=False)


@cache
def _word_list(variant: Variant) -> str:
    """Each word leaves out the start that it shares with the one before, which halves the size."""
    pairs = pairwise(["", *sorted(variant.words.words)])
    endings = (pair[1].removeprefix(commonprefix(pair)) for pair in pairs)  # noqa: RUF071 (words)
    return json.dumps(" ".join(endings), ensure_ascii=False)
