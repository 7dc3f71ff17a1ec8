"""The ways into a room: its links, "Create room", and the home screen's part."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from attrs import frozen

from gamenight.app.addon import Addon
from gamenight.app.pages.home import HomePage
from gamenight.engine.data import Json
from gamenight.engine.text import say
from gamenight.features.rooms import home
from gamenight.features.rooms.codes import read_code
from gamenight.features.rooms.listings import Listing, read_listings
from gamenight.games.registry import GAMES, Entry, entry_named
from gamenight.ports.storage import Storage, read_stored
from gamenight.ui.html import Node
from gamenight.ui.widgets import Action, button, icon, icon_button

if TYPE_CHECKING:
    from gamenight.app.app import App
    from gamenight.app.pages.play import PlayPage
    from gamenight.app.pages.setup import SetupPage
    from gamenight.app.shell.link import Link
    from gamenight.features.rooms.opener import RoomOpener
    from gamenight.features.rooms.visit import RoomVisit
    from gamenight.ports.peers import Network
    from gamenight.session.save import Save

TICKETS = "room:"
"""What a device keeps of a room is stored under this and the room's code."""
TICKET_SIZE = 500_000
RECENT_SECONDS = 12 * 3600
LIST_SECONDS = 10
BUNDLES = ("gamenight.features.rooms", "peerjs")


@frozen
class PeerServer:
    """The servers through which peers find each other."""

    server: str
    key: str
    ice: Json
    relay_only: bool = False
    """Whether peers keep their addresses from each other, by always going through TURN."""


PUBLIC = PeerServer(
    "https://0.peerjs.com/",
    "peerjs",
    [
        {"urls": "stun:stun.l.google.com:19302"},
        {
            "urls": ["turn:eu-0.turn.peerjs.com:3478", "turn:us-0.turn.peerjs.com:3478"],
            "username": "peerjs",
            "credential": "peerjsp",
        },
    ],
)
"""PeerJS's own defaults, used only where a site names no server and a player agrees."""
VIA_PUBLIC = "peerjs"


def ticket_codes(storage: Storage) -> list[str]:
    return [key.removeprefix(TICKETS) for key in storage.keys(TICKETS)]


def stored_ticket(storage: Storage, code: str) -> dict[str, Json]:
    """Unchecked, and empty if there is none."""
    data = read_stored(storage, TICKETS + code, limit=TICKET_SIZE)
    return data if isinstance(data, dict) else {}


class Rooms(Addon):
    def __init__(
        self,
        app: App,
        connect: Callable[[PeerServer], Network],
        fetch: Callable[[str, Callable[[str | None], object]], None],
    ) -> None:
        self.app = app
        self.connect = connect
        self.session: RoomVisit | None = None
        self.listed: list[Listing] = []
        self.recent: list[tuple[str, Entry]] = []
        """The rooms that this device has been in lately, by code."""
        self.typed_code = ""
        self._fetch = fetch
        self._polling = False

    @property
    def own_broker(self) -> PeerServer | None:
        """The one that the site's owner has named."""
        settings = self.app.device.settings
        server, ice = settings.get("peerServer"), settings.get("iceServers")
        if not isinstance(server, str) or not server:
            return None
        key = str(settings.get("peerKey") or "peerjs")
        relay_only = settings.get("iceTransportPolicy") == "relay"
        return PeerServer(server, key, ice if isinstance(ice, list) else [], relay_only)

    @property
    def list_address(self) -> str | None:
        address = self.app.device.settings.get("roomList")
        return address if isinstance(address, str) and address and self.own_broker else None

    def with_consent(self, then: Action) -> None:
        """Go on at once with the site's own server, or else name the public ones and ask."""
        if self.own_broker:
            then()
            return
        details = [
            say("This site has no server of its own to introduce players to each other."),
            say(
                "PeerJS’s free public server can: 0.peerjs.com, with stun.l.google.com, "
                "eu-0.turn.peerjs.com and us-0.turn.peerjs.com to find a way between devices."
            ),
            say("They learn each player’s internet address. Moves and chat stay encrypted."),
        ]
        self.app.confirm(say("Use a public server?"), details, say("Use it"), then)

    def create(self, entry: Entry) -> None:
        self.with_consent(partial(self._enter, lambda entrance: entrance.create(entry)))

    def join(self, code: str, **params: str) -> None:
        """Raises Refusal."""
        via = {} if self.own_broker else {"via": VIA_PUBLIC}
        link = self.app.link.to(room=read_code(code), **via, **params)

        def go() -> None:
            self.app.set_link(link, replace=False)
            self.app.arrive(str(link))

        self.with_consent(go)

    def route(self, link: Link) -> bool:
        if (text := link.get("room")) is not None:
            code = read_code(text)
            agreed = stored_ticket(self.app.device.storage, code).get("public")
            if self.own_broker or agreed or link.get("via") == VIA_PUBLIC:
                self._enter(lambda entrance: entrance.join(code, link))
            else:
                self.app.go(replace=True)
                self.join(code)
        elif (name := link.get("game")) and not link.get("match") and link.count("guests", 0):
            entry = entry_named(name)
            self._enter(lambda entrance: entrance.create_from_link(entry, link))
        else:
            self.app.device.later(0, self._look_around)
            return False
        return True

    def resume(self, save: Save) -> bool:
        code = save.extras.get("room")
        if not isinstance(code, str):
            return False
        # A room goes on after its game, so the way back from a review leads into it too.
        ticket = stored_ticket(self.app.device.storage, code)
        if save.result and not (
            ticket.get("match") == save.id and code in dict(self._recent_rooms())
        ):
            return False
        self._enter(lambda entrance: entrance.resume(read_code(code), save))
        return True

    def bar(self) -> Node:
        opener = partial(self.app.open_dialog, partial(home.sheet, self))
        return icon_button("friends", "users", home.TITLE, opener)

    def home(self) -> Node:
        return home.section(self)

    def setup(self, page: SetupPage) -> Node:
        create = partial(self._enter, lambda entrance: entrance.create_from_setup(page))
        label = (icon("users"), say("Create room"))
        return button("create-room", label, partial(self.with_consent, create), cls="large")

    def ending(self, page: PlayPage) -> Node:
        return self.session.ending() if self.session and self.session.page is page else None

    def wake(self) -> None:
        """The page shows again, or the network is back."""
        if self.session:
            self.session.room.wake()
        self._look_around()

    def _enter(self, way: Callable[[RoomOpener], object]) -> None:
        def go_on() -> None:
            from gamenight.features.rooms.opener import RoomOpener

            way(RoomOpener(self))

        self.app.load(BUNDLES, go_on)

    def _look_around(self) -> None:
        if isinstance(self.app.page, HomePage):
            self.recent = self._recent_rooms()[:2]
            if self.list_address and not self._polling:
                self._polling = True
                self._fetch(self.list_address, self._show_list)

    def _show_list(self, answer: str | None) -> None:
        def again() -> None:
            self._polling = False
            self._look_around()

        self.listed = read_listings(answer or "")
        if answer is None:
            self._polling = False  # until the player next comes home, or the network returns
        else:
            self.app.device.later(LIST_SECONDS, again)

    def _recent_rooms(self) -> list[tuple[str, Entry]]:
        device, found = self.app.device, []
        for code in ticket_codes(device.storage):
            match stored_ticket(device.storage, code):
                case {"game": str(game), "used": int(used)} if game in GAMES:
                    if used > device.now() - RECENT_SECONDS:
                        found.append((used, code, game))
        return [(code, GAMES[game]) for _, code, game in sorted(found, reverse=True)]
