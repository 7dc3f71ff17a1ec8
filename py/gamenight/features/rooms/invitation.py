"""A room's link, code and QR code."""

from functools import partial
from typing import Any
from urllib.parse import urlsplit

from gamenight.engine.text import Text, say
from gamenight.features.rooms.visit import RoomVisit
from gamenight.ports.code import Lazy
from gamenight.ui.html import Element, Kept, Node, h
from gamenight.ui.widgets import button, icon, icon_button

SEGNO: Lazy[Any] = Lazy("segno")
MARGIN = 3
THIS_COMPUTER = ("localhost", "127.0.0.1", "::1")


class Invitation:
    def __init__(self, visit: RoomVisit) -> None:
        self._visit = visit
        self._qr: Node = None
        self._asked = False

    def prepare(self) -> None:
        """It is about to show, so it needs its QR code."""

        def draw(segno: Any) -> None:
            self._qr = Kept(_qr_code(segno, self._visit.invitation))

        if not self._asked:
            self._asked = True
            SEGNO.load(self._visit.services.device, draw, lambda: None)

    def render(self) -> Element:
        return h(
            "div.invitation",
            h("div.qr", self._qr),
            h("div.invitation-words", h("span.label", say("The room’s code")), self._words()),
            self._buttons(),
            self._caveat(self._visit.invitation),
        )

    def poster(self) -> Node:
        """To be read from a sofa."""
        return (
            h("h2", say("Scan to play!")),
            h("div.qr", self._qr),
            h("div.invitation-words", h("p", say("or type the room’s code")), self._words()),
            self._caveat(self._visit.invitation),
        )

    def _buttons(self) -> Element:
        device, label = self._visit.services.device, say("Copy the link")
        if not device.can_share:
            return h("div.room-line", button("copy-invite", (icon("copy"), label), self._copy))
        text = say("Join my room on Game Night!")
        share = partial(self._share, text)
        return h(
            "div.room-line",
            button("share-invite", (icon("share-2"), say("Invite")), share, cls="primary"),
            icon_button("copy-invite", "copy", label, self._copy),
        )

    def _words(self) -> Node:
        link, letters = self._visit.invitation, [h("span", c) for c in self._visit.ticket.code]
        return (
            h("strong.room-code", letters, id="room-code", translate="no"),
            h("a.clipped", link, href=link, id="invite", data_invite=True, dir="ltr"),
        )

    def _share(self, text: Text) -> None:
        services = self._visit.services
        words = services.language.word(text)
        services.device.share(words, self._visit.invitation, self._copy)

    def _copy(self) -> None:
        self._visit.services.device.copy(self._visit.invitation, self._copied)

    def _caveat(self, link: str) -> Node:
        if urlsplit(link).hostname in THIS_COMPUTER:
            text = say(
                "This link works only on this computer. For other devices, start the server "
                "with --lan, and create the room at the address that it prints."
            )
            return h("p.note", text)
        public = self._visit.services.own_server is None
        return public and h("p.note", say("Players meet through PeerJS’s public server."))

    def _copied(self, ok: bool) -> None:
        by_hand = say("This browser does not let the page copy. Press and hold the link instead.")
        self._visit.services.overlays.tell(
            say("The link is copied. Send it to your friends.") if ok else by_hand
        )


def _qr_code(segno: Any, link: str) -> Element:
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
