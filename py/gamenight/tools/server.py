"""The server: the site's files from memory, and signalling for rooms."""

import asyncio
import socket
import threading
import zlib
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from pathlib import PurePosixPath

from aiohttp import web

from gamenight.tools import signalling
from gamenight.tools.layout import ENCODINGS, HASHED, INDEX, SETTINGS

LOOPBACK = "127.0.0.1"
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


def application(site: Mapping[str, bytes], *, rooms: bool = True) -> web.Application:
    """A path is only ever a key of `site`, so no request can reach the disk.

    Without `rooms`, it is a plain static host.
    """

    async def send(request: web.Request) -> web.Response:
        return file_response(site, request.match_info["path"] or INDEX, request.headers)

    async def send_settings(request: web.Request) -> web.Response:
        completed = signalling.with_own_settings(site.get(SETTINGS, b"{}"))
        return file_response({SETTINGS: completed}, SETTINGS, request.headers)

    app = web.Application()
    if rooms:
        signalling.add_routes(app)
        app.router.add_get(f"/{SETTINGS}", send_settings)
    app.router.add_get("/{path:.*}", send)
    return app


def file_response(site: Mapping[str, bytes], path: str, asked: Mapping[str, str]) -> web.Response:
    if path not in site:
        return web.Response(status=404, text="There is no such file.")
    content = site[path]
    headers = {
        "Content-Type": TYPES.get(PurePosixPath(path).suffix, "application/octet-stream"),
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


@asynccontextmanager
async def listening(app: web.Application, listener: socket.socket) -> AsyncIterator[None]:
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
    await runner.setup()
    try:
        await web.SockSite(runner, listener, backlog=1024).start()
        yield
    finally:
        await runner.cleanup()


@contextmanager
def in_background(app: web.Application, port: int = 0) -> Iterator[str]:
    """Serve on loopback from a thread while the block runs. Gives the address."""
    listener = socket.create_server((LOOPBACK, port))
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    stack = AsyncExitStack()
    try:
        opening = stack.enter_async_context(listening(app, listener))
        asyncio.run_coroutine_threadsafe(opening, loop).result()
        yield f"http://{LOOPBACK}:{listener.getsockname()[1]}/"
    finally:
        asyncio.run_coroutine_threadsafe(stack.aclose(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
