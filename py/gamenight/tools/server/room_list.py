"""The list of the rooms whose hosts chose to show them."""

from aiohttp import web
from attrs import asdict

from gamenight.engine.data import Json
from gamenight.features.rooms.listings import MAX_LISTED, Listing, unpack_listing
from gamenight.net.wire import ProtocolError
from gamenight.ports.peers import LIST, ROOM_PREFIX
from gamenight.tools.server.peers import Peer


class RoomList:
    type = LIST

    def __init__(self) -> None:
        self._listed: dict[str, Listing] = {}

    async def handle(self, peer: Peer, message: dict[str, Json]) -> None:
        if message.get("payload", False) is None:
            await self.left(peer)
            return
        listing = unpack_listing(message.get("payload"))
        if listing is None or peer.id != ROOM_PREFIX + listing.code:
            raise ProtocolError("not this room's listing")
        if peer.id in self._listed or len(self._listed) < MAX_LISTED:
            self._listed[peer.id] = listing

    async def left(self, peer: Peer) -> None:
        self._listed.pop(peer.id, None)

    async def serve(self, _: web.Request) -> web.Response:
        rooms = [asdict(listing) for listing in self._listed.values()]
        headers = {"Access-Control-Allow-Origin": "*", "Cache-Control": "no-store"}
        return web.json_response({"rooms": rooms}, headers=headers)
