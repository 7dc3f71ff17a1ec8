"""What a room says when it cannot be played in: what failed, and what to try."""

from gamenight.engine.text import Text, say
from gamenight.features.rooms.visit import RoomVisit
from gamenight.net.connections import DisconnectReason
from gamenight.net.guest import Fault, Guest
from gamenight.net.host import MISMATCH
from gamenight.ports.peers import NetworkFault
from gamenight.ui.html import Node
from gamenight.ui.widgets import banner, button

_NO_WEBRTC = say("This browser cannot connect to other devices: WebRTC is missing or switched off.")
GUESTS_WORDS: dict[NetworkFault | DisconnectReason | Fault, Text] = {
    NetworkFault.BROWSER: _NO_WEBRTC,
    NetworkFault.SERVER: say(
        "The server that introduces players cannot be reached, or is full. Check your connection."
    ),
    NetworkFault.ABSENT: say(
        "The room does not answer. Check the code, and ask its host to keep the page open."
    ),
    NetworkFault.ROUTE: say(
        "The host is there, but the network lets no connection through. Try the same Wi-Fi as "
        "the host, switch off any VPN, or ask the site’s owner for a relay or a TURN server."
    ),
    NetworkFault.LOST: say("The connection to the host is lost."),
    DisconnectReason.VERSION: say(
        "You and the host have different versions of Game Night. Both should reload the page."
    ),
    DisconnectReason.LOCKED: say("The host has locked this room."),
    DisconnectReason.FULL: say("This room is full."),
    DisconnectReason.REMOVED: say("The host has removed you from this room."),
    DisconnectReason.REPLACED: say("This room is now open in another tab."),
    DisconnectReason.CLOSED: say("The host has closed this room."),
    DisconnectReason.BREACH: say("The host could not make sense of this device’s messages."),
    Fault.ILLEGAL: say("The host has sent a move that breaks the rules, so it is not followed."),
    Fault.DIVERGED: say("The host’s copy of the game lacks moves that yours has, or has others."),
    Fault.GARBLED: say("The host has sent a message that makes no sense."),
}
UNREACHED = say(
    "Someone is trying to join, but the network lets no connection through. Use the same Wi-Fi, "
    "switch off any VPN, or ask the site’s owner for a relay or a TURN server."
)
HOSTS_WORDS = {
    NetworkFault.BROWSER: _NO_WEBRTC,
    NetworkFault.TAKEN: say("Another device holds this room’s code. Wait, or create a new room."),
    NetworkFault.SERVER: say(
        "The server that introduces players cannot be reached or is full, so nobody can join or "
        "come back just now. Check your connection. Those who are here can play on."
    ),
}


def cause(visit: RoomVisit) -> Text | None:
    """What is wrong with this device's connection."""
    room = visit.room
    if isinstance(room, Guest):
        reason = room.ended or room.trouble
        if reason is NetworkFault.ABSENT and visit.ticket.game:  # so the code was right
            return say("The host’s page is closed, asleep or offline. Ask them to open it.")
        return GUESTS_WORDS.get(reason, GUESTS_WORDS[NetworkFault.SERVER]) if reason else None
    if room.trouble is NetworkFault.SERVER and room.cut_off:
        return say(
            "This device is offline or cannot reach the server, so the others cannot reach you. "
            "Check your connection."
        )
    if room.connections.unreached and not room.trouble:
        return UNREACHED
    return HOSTS_WORDS.get(room.trouble, HOSTS_WORDS[NetworkFault.SERVER]) if room.trouble else None


def outlook(guest: Guest) -> Text | None:
    """What becomes of the room while its host is away."""
    roster = guest.standby.state.roster if guest.standby else None
    if guest.succeeding:
        return say("This device is taking over as the host…")
    if guest.ended or guest.trouble is NetworkFault.SERVER or not (roster and roster.arbitrated):
        return None
    if not any(member.seats for member in roster.guests):
        return None
    return say("After 30 seconds, another player takes over as the host.")


def remedy(visit: RoomVisit, guest: Guest) -> Node:
    """What a guest that has stopped calling can do about it."""
    if guest.ended is DisconnectReason.VERSION:
        return _reload_button(visit)
    if guest.ended in (None, DisconnectReason.REMOVED, DisconnectReason.CLOSED):
        return None
    label = say("Take the host’s copy") if guest.ended is Fault.DIVERGED else say("Try again")
    return button("room-retry", label, guest.try_again)


def mismatch(visit: RoomVisit) -> Node:
    """For a host, who may be the one with the older version."""
    if visit.host is None or not visit.host.mismatched:
        return None
    return banner(MISMATCH, _reload_button(visit), id="room-mismatch")


def _reload_button(visit: RoomVisit) -> Node:
    def renew() -> None:
        visit.services.overlays.tell(say("Looking for the newest version…"), lasting=True)
        visit.services.renew()

    return button("room-reload", say("Reload"), renew, cls="primary")
