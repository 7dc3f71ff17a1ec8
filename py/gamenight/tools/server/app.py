"""Puts the server's parts together."""

import json
from collections.abc import Mapping
from contextlib import suppress

from aiohttp import web

from gamenight.engine.data import read_json
from gamenight.engine.refusal import Refusal
from gamenight.tools.layout import INDEX, SETTINGS, SETTINGS_LIMIT
from gamenight.tools.server import files, pages
from gamenight.tools.server.arbitration import Arbitration
from gamenight.tools.server.listener import POLICY
from gamenight.tools.server.peers import PeerDirectory
from gamenight.tools.server.policy import DEFAULT_POLICY, Policy
from gamenight.tools.server.relay import Relay
from gamenight.tools.server.room_list import RoomList
from gamenight.tools.server.signalling import Service, SignallingServer


def application(
    site: Mapping[str, bytes], *, rooms: bool = True, policy: Policy = DEFAULT_POLICY
) -> web.Application:
    """A path is only ever a key of `site`, so no request can reach the disk.

    Without `rooms`, it is a plain static host.
    """

    async def send_file(request: web.Request) -> web.StreamResponse:
        path = request.match_info["path"] or INDEX
        send = pages.send if path.endswith(".html") else files.send
        return await send(request, site, path)

    async def send_settings(request: web.Request) -> web.StreamResponse:
        completed = with_own_settings(site.get(SETTINGS, b"{}"))
        return await files.send(request, {SETTINGS: completed}, SETTINGS)

    app = web.Application()
    app[POLICY] = policy
    if rooms:
        _add_rooms(app, policy)
        app.router.add_get(f"/{SETTINGS}", send_settings)
    app.router.add_get("/{path:.*}", send_file)
    return app


def with_own_settings(content: bytes) -> bytes:
    """A `settings.json` that names this server, unless the site's owner has named another."""
    with suppress(Refusal):
        settings = read_json(content, limit=SETTINGS_LIMIT)
        if isinstance(settings, dict) and not settings.get("peerServer"):
            return json.dumps({"roomList": "rooms", **settings, "peerServer": "./"}).encode()
    return content


def _add_rooms(app: web.Application, policy: Policy) -> None:
    directory, room_list = PeerDirectory(policy), RoomList()
    services: list[Service] = [room_list, Arbitration(directory)]
    if policy.relay:
        services.append(Relay(directory))
    server = SignallingServer(directory, services)
    app.router.add_get("/peerjs", server.serve_peer)
    app.router.add_get("/rooms", room_list.serve)
    app.on_shutdown.append(server.shut_down)
