"""What rooms are handed by the app, and which servers they use."""

from collections.abc import Callable
from typing import TypeAlias

from gamenight.app.app import App
from gamenight.app.services import Services
from gamenight.engine.text import say
from gamenight.ports.peers import Network, PeerServer
from gamenight.ui.widgets import Action

Fetch: TypeAlias = Callable[[str, Callable[[str | None], object]], None]
"""Downloads the text at an address. None means that it failed."""
PUBLIC = PeerServer(
    "https://0.peerjs.com/", "peerjs", [{"urls": "stun:stun.l.google.com:19302"}], may_probe=False
)
"""Used only where a site names no server and a player agrees."""
GOOGLE_STUN = say("Google’s server stun.l.google.com then helps to find a way between devices.")
VIA_PUBLIC = "peerjs"


class RoomServices(Services):
    def __init__(
        self, app: App, connect: Callable[[PeerServer], Network], fetch: Fetch, renew: Action
    ) -> None:
        super().__init__(app)
        self.connect = connect
        self.fetch = fetch
        self.renew = renew
        """Reloads into the site's newest version."""

    @property
    def own_server(self) -> PeerServer | None:
        """The one that the site's owner has named."""
        return self.server if self._setting("peerServer") else None

    @property
    def server(self) -> PeerServer:
        """The site's own, or else the public one. The site's ICE settings hold for either."""
        settings, address = self.device.settings, self._setting("peerServer")
        key = str(settings.get("peerKey") or "peerjs")
        server = PeerServer(address, key, []) if address else PUBLIC
        ice = settings.get("iceServers")
        return server._replace(
            ice=ice if isinstance(ice, list) else server.ice,
            relay_only=settings.get("iceTransportPolicy") == "relay",
        )

    @property
    def list_address(self) -> str | None:
        return self._setting("roomList") if self.own_server else None

    def room_params(self, code: str) -> dict[str, str]:
        return {"room": code} | ({} if self.own_server else {"via": VIA_PUBLIC})

    def with_consent(self, then: Action) -> None:
        """Go on at once with the site's own server, or else name the public ones and ask."""
        if self.own_server:
            then()
            return
        details = [
            say("This site has no server of its own to introduce players to each other."),
            say("PeerJS’s free public server can: 0.peerjs.com."),
            *([GOOGLE_STUN] if self.server.ice is PUBLIC.ice else []),
            say("They learn each player’s internet address. Moves and chat stay encrypted."),
        ]
        self.overlays.confirm(say("Use a public server?"), details, say("Use it"), then)

    def _setting(self, key: str) -> str | None:
        value = self.device.settings.get(key)
        return value if isinstance(value, str) and value else None
