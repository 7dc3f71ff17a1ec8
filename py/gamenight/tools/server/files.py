"""Sends the site's files from memory, no faster than they are read."""

import zlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import PurePosixPath
from typing import cast

from aiohttp import hdrs, web

from gamenight.tools.layout import ARCHIVE, ENCODINGS, HASHED

BINARY = "application/octet-stream"
CHUNK = 32_768
"""The most that waits in memory for one reader."""
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


async def send(request: web.Request, site: Mapping[str, bytes], path: str) -> web.StreamResponse:
    """In chunks, since a transport copies all that it cannot send at once."""
    whole = file_response(site, path, request.headers)
    body, transport = whole.body, request.transport
    small = not isinstance(body, bytes) or len(body) <= CHUNK
    if small or transport is None or request.method == hdrs.METH_HEAD:
        return whole
    content = memoryview(cast(bytes, body))
    response = web.StreamResponse(status=whole.status, headers=whole.headers)
    response.content_length = len(content)
    transport.set_write_buffer_limits(high=0)
    with suppress(ConnectionError):
        await response.prepare(request)
        for start in range(0, len(content), CHUNK):
            await response.write(content[start : start + CHUNK])
            await request.writer.drain()
    return response


def file_response(site: Mapping[str, bytes], path: str, asked: Mapping[str, str]) -> web.Response:
    if path not in site:
        return web.Response(status=404, text="There is no such file.")
    content = site[path]
    headers = {
        "Content-Type": TYPES.get(PurePosixPath(path.removesuffix(ARCHIVE)).suffix, BINARY),
        "Cache-Control": "max-age=31536000, immutable",
        "Vary": "Accept-Encoding",
        "X-Content-Type-Options": "nosniff",
    }
    if not path.startswith(HASHED):
        headers |= {"Cache-Control": "no-cache", "ETag": f'W/"{zlib.crc32(content):x}"'}
        if asked.get("If-None-Match") == headers["ETag"]:
            return web.Response(status=304, headers=headers)
    accepted = [name.strip() for name in asked.get("Accept-Encoding", "").split(",")]
    for encoding, suffix in ENCODINGS.items():
        if encoding in accepted and path + suffix in site:
            headers["Content-Encoding"] = encoding
            return web.Response(body=site[path + suffix], headers=headers)
    return web.Response(body=content, headers=headers)
