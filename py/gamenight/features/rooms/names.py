"""What to call the seats and the devices of a room."""

from collections.abc import Sequence

from gamenight.engine.seats import Seat, names_of
from gamenight.engine.text import Text, say
from gamenight.net.guest import Guest
from gamenight.net.participant import Participant
from gamenight.net.roster import FOUNDER, Member


def seats_of(room: Participant) -> Sequence[Seat]:
    """Those of the match on the table, or else of the next one."""
    if room.playing:
        return room.playing[1].snapshot(None).seats
    return room.roster.lineup.seats if room.roster else ()


def name_of(room: Participant, member: Member) -> Text | str:
    names = names_of(seats_of(room))
    if member.seats and member.seats[0] < len(names):
        return names[member.seats[0]]
    hosts = room.roster is not None and member.id == room.roster.host
    if hosts or member.id == FOUNDER:
        return member.names[0] or (say("Host") if hosts else say("Guest"))
    return member.names[0] or say("Guest {number}", number=member.id)


def route_of(room: Participant) -> str | None:
    """How a guest is connected, as the page hook `data-link` says it."""
    if isinstance(room, Guest) and room.joined and room.member:
        return "relay" if room.member.relayed else "direct"
    return None
