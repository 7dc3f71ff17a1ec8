"""A room's link, code and QR code."""

from __future__ import annotations

from functools import lru_cache, partial
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from gamenight.engine.text import say
from gamenight.ui.html import Element, Node, h
from gamenight.ui.widgets import button, icon

if TYPE_CHECKING:
    from gamenight.features.rooms.visit import RoomVisit

MARGIN = 3
THIS_COMPUTER = ("localhost", "127.0.0.1", "::1")


class Invitation:
    def __init__(self, session: RoomVisit) -> None:
        self._session = session
        self._drawable: bool | None = None

    def render(self) -> Element:
        session, link = self._session, self._session.invitation
        device = session.app.device
        if self._drawable is None:
            self._drawable = False
            device.require(["segno"], partial(setattr, self, "_drawable"))
        copy = partial(device.copy, link, self._copied)
        return h(
            "div.invitation",
            h("div.qr", self._drawable and _qr_code(link)),
            h(
                "div.invitation-words",
                h("span.label", say("The room’s code")),
                h("strong.room-code", session.ticket.code, id="room-code", translate="no"),
                h("a.clipped", link, href=link, id="invite", data_invite=True, dir="ltr"),
            ),
            button("copy-invite", (icon("copy"), say("Copy the link")), copy),
            self._caveat(link),
        )

    def _caveat(self, link: str) -> Node:
        if urlsplit(link).hostname in THIS_COMPUTER:
            text = say(
                "This link works only on this computer. For other devices, start the server "
                "with --lan, and create the room at the address that it prints."
            )
            return h("p.note", text)
        public = self._session.rooms.own_broker is None
        return public and h("p.note", say("Players meet through PeerJS’s public server."))

    def _copied(self, ok: bool) -> None:
        by_hand = say("This browser does not let the page copy. Press and hold the link instead.")
        self._session.app.tell(
            say("The link is copied. Send it to your friends.") if ok else by_hand
        )


@lru_cache(maxsize=1)
def _qr_code(link: str) -> Element:
    import segno

    rows = segno.make_qr(link, mask=0).matrix  # trying all eight masks takes long
    dots = (f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, on in enumerate(row) if on)
    side = len(rows) + 2 * MARGIN
    return h(
        "svg",
        h("path", d="".join(dots)),
        viewBox=f"{-MARGIN} {-MARGIN} {side} {side}",
        role="img",
        aria_label=say("QR code of the room’s link"),
    )
