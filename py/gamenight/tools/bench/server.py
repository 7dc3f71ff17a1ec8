"""The server's memory: with idle peers, with relayed rooms, and with unread downloads."""

import asyncio
import json
import re
import socket
import subprocess
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, ExitStack, contextmanager
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple, TypeAlias
from urllib.parse import urlsplit

from aiohttp import ClientSession, ClientWebSocketResponse, TCPConnector

from gamenight.ports.peers import RELAY, ROOM_PREFIX
from gamenight.tools.bench.commit import GAMENIGHT
from gamenight.tools.bench.figure import Figure, Run
from gamenight.tools.bench.target import Target
from gamenight.tools.server.listener import allow_sockets

PEERS, ROOMS, GUESTS, DOWNLOADS = 2000, 200, 3, 100
SECONDS, QUICK_SECONDS = 60, 6
BEAT_SECONDS = 2
"""A guest pings and sends its status this often. Here a room also makes a move in that time."""
MOVE, NEWS, OPENING = "m" * 150, "n" * 1500, "o" * 16_000

Socket: TypeAlias = ClientWebSocketResponse
Connect: TypeAlias = Callable[[str], Awaitable[Socket]]


class Server(NamedTuple):
    home: str
    process: int

    @property
    def megabytes(self) -> float:
        kibibytes = subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.process)])
        return int(kibibytes) * 1024 / 1e6


Load: TypeAlias = Callable[[Server, Connect], Awaitable[float]]


def peer_memory(target: Target) -> Run:
    memory = _under_load(target.source, _idle_peers)
    yield Figure(f"Server's memory with {PEERS:,} peers connected", memory, "MB", 200)


def relay_memory(target: Target) -> Run:
    wasm = next(path for path in target.site if path.endswith(".wasm"))
    memory = _under_load(target.source, partial(_unread_downloads, wasm))
    yield Figure(f"Server's memory with {DOWNLOADS} downloads that nobody reads", memory, "MB")
    seconds = QUICK_SECONDS if target.quick else SECONDS
    memory = _under_load(target.source, partial(_relayed_rooms, seconds))
    yield Figure(f"Server's memory with {ROOMS} relayed rooms of four", memory, "MB", 250)


async def _idle_peers(server: Server, connect: Connect) -> float:
    for number in range(PEERS):
        peer = await connect(name := f"peer-{number}")
        await peer.send_json({"type": "OFFER", "dst": name, "payload": "x" * 1000})
        if (answer := (await peer.receive_json())["type"]) != "OFFER":
            raise OSError(f"Peer {number} was answered with {answer}.")
    return server.megabytes


async def _unread_downloads(path: str, server: Server, _: Connect) -> float:
    address = urlsplit(server.home)
    with ExitStack() as held:
        for _number in range(DOWNLOADS):
            client = held.enter_context(socket.create_connection((address.hostname, address.port)))
            client.sendall(f"GET /{path} HTTP/1.1\r\nHost: bench\r\n\r\n".encode())
            client.recv(1, socket.MSG_PEEK)
        await asyncio.sleep(2)
        return server.megabytes


async def _relayed_rooms(seconds: int, server: Server, connect: Connect) -> float:
    """The highest of a sample each second. Every frame must arrive."""
    rng, rooms = Random(1), []
    for number in range(ROOMS):
        names = [f"{ROOM_PREFIX}{number}", *(f"guest-{number}-{n}" for n in range(GUESTS))]
        rooms.append({name: await connect(name) for name in names})
    playing = asyncio.gather(*(_play(room, seconds, rng.random()) for room in rooms))
    most = 0.0
    while not playing.done():
        most = max(most, server.megabytes)
        await asyncio.wait([playing], timeout=1)
    await playing
    return most


async def _play(room: dict[str, Socket], seconds: int, offset: float) -> None:
    host, *guests = room

    async def carry(sender: str, receiver: str, frame: str) -> None:
        await room[sender].send_str(json.dumps({"type": RELAY, "dst": receiver, "frame": frame}))
        if (await room[receiver].receive_json(timeout=30)).get("frame") != frame:
            raise OSError("The relay lost a frame.")

    for beat in range(seconds // BEAT_SECONDS):
        pause = asyncio.ensure_future(asyncio.sleep(BEAT_SECONDS * (1 if beat else offset)))
        await carry(guests[beat % GUESTS], host, MOVE)
        for guest in guests:
            for frame in ("ping", "status"):
                await carry(guest, host, frame)
                await carry(host, guest, frame)
            await carry(host, guest, NEWS if beat else OPENING)
        await pause


def _under_load(source: Path, load: Load) -> float:
    async def run(server: Server) -> float:
        async with ClientSession(connector=TCPConnector(limit=0)) as http, AsyncExitStack() as held:

            async def connect(name: str) -> Socket:
                query = {"key": "peerjs", "id": name, "token": "bench"}
                opening = http.ws_connect(f"{server.home}peerjs", params=query)
                peer = await held.enter_async_context(opening)
                if (answer := (await peer.receive_json())["type"]) != "OPEN":
                    raise OSError(f"Peer {name} was answered with {answer}.")
                return peer

            return await load(server, connect)

    allow_sockets(PEERS)
    # In a thread, since Playwright keeps an event loop running in this one.
    with own_server(source) as server, ThreadPoolExecutor() as thread:
        return thread.submit(asyncio.run, run(server)).result()


@contextmanager
def own_server(source: Path) -> Iterator[Server]:
    """The command that a site's owner runs, with the site in its memory."""
    command = [*GAMENIGHT, "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=source / "py", stdout=subprocess.PIPE, text=True) as server:
        try:
            found = (re.search(r"http://\S+", line) for line in server.stdout or ())
            if (address := next(filter(None, found), None)) is None:
                raise OSError("The server did not start.")
            yield Server(address[0], server.pid)
        finally:
            server.kill()
