"""Sends a page with the site's address in it: the one in the settings, or the one asked for."""

from collections.abc import Mapping
from functools import lru_cache

from aiohttp import hdrs, web

from gamenight.tools.compression import compress
from gamenight.tools.layout import ENCODINGS
from gamenight.tools.server import files
from gamenight.tools.server.listener import POLICY
from gamenight.tools.site_address import address_in_settings, page_at, read_address

KEPT_PAGES = 32
"""A server is known under a few names, but a client may make up any number."""


async def send(request: web.Request, site: Mapping[str, bytes], path: str) -> web.StreamResponse:
    if path in site and (address := address_in_settings(site) or _asked_for(request)):
        site = _addressed(address, path, site[path], path + ENCODINGS["gzip"] in site)
    return await files.send(request, site, path)


def _asked_for(request: web.Request) -> str | None:
    scheme, host = request.scheme, request.headers.get(hdrs.HOST, "")
    if request.app[POLICY].is_proxy(request.remote or ""):
        scheme = request.headers.get(hdrs.X_FORWARDED_PROTO, scheme)
        host = request.headers.get(hdrs.X_FORWARDED_HOST, host)
    return read_address(f"{scheme}://{host}")


@lru_cache(maxsize=KEPT_PAGES)
def _addressed(address: str, path: str, page: bytes, compressed: bool) -> dict[str, bytes]:
    page = page_at(address, path, page)
    copy = {path + ENCODINGS["gzip"]: compress(page, "gzip")} if compressed else {}
    return {path: page, **copy}
