"""Accepts connections, and closes those that are too many, stalled or half sent."""

import asyncio
import socket
import sys
import threading
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from typing import cast

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from gamenight.tools.server.policy import CONNECTIONS_PER_PEER, DEFAULT_POLICY, Policy

LOOPBACK = "127.0.0.1"
LONGEST_LINE = 131_072
"""Of a request. Far more than a link may have, so that the page can say what is wrong with it."""
POLICY = web.AppKey("policy", Policy)


class Quota:
    """How many of something each address holds, within a limit for each and one for all."""

    def __init__(self, each: int, total: int) -> None:
        self._each, self._free = each, total
        self._held = Counter[str | None]()

    def take(self, address: str | None) -> bool:
        """None stands for a proxy, which only the total limits."""
        if self._free <= 0 or (address is not None and self._held[address] >= self._each):
            return False
        self._held[address] += 1
        self._free -= 1
        return True

    def release(self, address: str | None) -> None:
        self._held[address] -= 1
        self._free += 1
        if not self._held[address]:
            del self._held[address]


class _Connection(asyncio.Protocol):
    """Stands before aiohttp's protocol, which sets no time for a request or for its reader."""

    _transport: asyncio.Transport

    def __init__(self, http: asyncio.Protocol, policy: Policy, quota: Quota) -> None:
        self._http = http
        self._policy = policy
        self._quota = quota
        self._address: str | None = None
        self._admitted = False
        self._deadlines: dict[str, asyncio.TimerHandle] = {}

    def expect(self, what: str) -> None:
        """Close the connection unless `got` follows in time."""
        self.got(what)
        if self._admitted:
            loop = asyncio.get_running_loop()
            self._deadlines[what] = loop.call_later(self._policy.patience, self._transport.abort)

    def got(self, what: str) -> None:
        if deadline := self._deadlines.pop(what, None):
            deadline.cancel()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        remote, *_ = transport.get_extra_info("peername") or ("",)
        self._address = None if self._policy.is_proxy(remote) else self._policy.client(remote)
        self._admitted = self._quota.take(self._address)
        if self._admitted:
            self.expect("request")
            self._http.connection_made(transport)
        else:
            self._transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._admitted:
            self._admitted = False
            self._quota.release(self._address)
            for what in tuple(self._deadlines):
                self.got(what)
            self._http.connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._http.data_received(data)

    def pause_writing(self) -> None:
        self.expect("reading")
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self.got("reading")
        self._http.resume_writing()


def client_of(request: web.Request) -> str:
    forwarded = request.headers.getall(hdrs.X_FORWARDED_FOR, ())
    return request.app[POLICY].client(request.remote or "", forwarded)


@asynccontextmanager
async def listening(app: web.Application, listener: socket.socket) -> AsyncIterator[None]:
    policy = app.setdefault(POLICY, DEFAULT_POLICY)
    limits = policy.per_address * CONNECTIONS_PER_PEER, policy.max_peers * CONNECTIONS_PER_PEER
    # Behind a proxy, only a request tells whose connection it is.
    connections, requests = Quota(*limits), Quota(*limits)

    @web.middleware
    async def watch(request: web.Request, handler: Handler) -> web.StreamResponse:
        address = client_of(request)
        if request.transport is None or not requests.take(address):
            return web.Response(status=429, text="There are too many requests from your address.")
        connection = cast(_Connection, request.transport.get_protocol())
        connection.got("request")
        try:
            return await handler(request)
        finally:
            requests.release(address)
            connection.expect("request")

    allow_sockets(limits[1])
    app.middlewares.append(watch)
    runner = web.AppRunner(
        app, access_log=None, shutdown_timeout=0.2, lingering_time=0, max_line_size=LONGEST_LINE
    )
    await runner.setup()
    http = cast(web.Server, runner.server)
    server = await asyncio.get_running_loop().create_server(
        lambda: _Connection(http(), policy, connections), sock=listener, backlog=1024
    )
    try:
        yield
    finally:
        server.close()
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


def allow_sockets(count: int) -> None:
    """Many systems start a process with room for only 1,024 open files."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = count + 1024 if hard == resource.RLIM_INFINITY else min(count + 1024, hard)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
