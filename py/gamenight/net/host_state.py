"""The state that a host stores, beside the match, to reopen its room after a reload."""

from attrs import define, field

from gamenight.engine.data import Json
from gamenight.net.connections import DisconnectReason, Rejected
from gamenight.net.roster import (
    CHAT_LINES,
    HOST,
    MAX_MEMBERS,
    MAX_SEATS,
    ChatLine,
    Member,
    Roster,
    pack_chat,
    unpack_chat,
    unpack_lines,
    unpack_roster,
)
from gamenight.net.wire import ProtocolError, numbers

MAX_BANNED = 200


@define
class HostState:
    roster: Roster
    keys: dict[str, int] = field(factory=dict)
    """Each guest's number, by the secret that proves who it is."""
    banned: list[str] = field(factory=list)
    admitted: int = 0
    chat: list[ChatLine] = field(factory=list)
    stand_ins: set[int] = field(factory=set)
    contributions: dict[int, list[str]] = field(factory=dict)
    """By member. Each is sent only to the member who gave it."""

    def holder(self, key: str) -> Member | None:
        """Raises Rejected."""
        if key in self.banned:
            raise Rejected(DisconnectReason.REMOVED)
        return self.roster.member(self.keys[key]) if key in self.keys else None

    def enrol(self, key: str, names: list[str]) -> Member:
        """Add a watcher. In a full room, one who is away makes way. Raises Rejected."""
        members = self.roster.members
        if self.roster.locked:
            raise Rejected(DisconnectReason.LOCKED)
        if len(members) >= MAX_MEMBERS:
            absent = next((m for m in members if not m.online and not m.seats), None)
            if absent is None:
                raise Rejected(DisconnectReason.FULL)
            self.strike(absent, ban=False)
        self.admitted += 1
        self.keys[key] = self.admitted
        members.append(Member(self.admitted, names))
        return members[-1]

    def strike(self, member: Member, *, ban: bool) -> None:
        self.roster.members.remove(member)
        self.contributions.pop(member.id, None)
        for key in [key for key, number in self.keys.items() if number == member.id]:
            del self.keys[key]
            if ban:
                self.banned = [*self.banned, key][-MAX_BANNED:]

    def contribution_of(self, number: int) -> tuple[list[str], int]:
        """A member's lines, and how many all have given."""
        return self.contributions.get(number, []), sum(map(len, self.contributions.values()))

    def contributions_by_seats(self) -> list[tuple[tuple[int, ...], list[str]]]:
        given = self.contributions
        return [
            (member.seats, given[member.id]) for member in self.roster.members if member.id in given
        ]

    def post(self, member: Member, text: str) -> None:
        number = self.chat[-1].number + 1 if self.chat else 1
        self.chat.append(ChatLine(number, member.id, member.names[0], text))
        del self.chat[:-CHAT_LINES]

    def pack(self) -> Json:
        return {
            "roster": self.roster.pack(),
            "keys": dict(self.keys),
            "banned": list(self.banned),
            "admitted": self.admitted,
            "chat": pack_chat(self.chat),
            "stand_ins": sorted(self.stand_ins),
            "contributions": {str(number): lines for number, lines in self.contributions.items()},
        }


def unpack_host_state(data: Json) -> HostState:
    """As it is after a reload, with every guest still to come back. Raises ProtocolError."""
    match data:
        case {
            "roster": packed,
            "keys": dict(keys),
            "banned": list(banned),
            "admitted": int(admitted),
            "chat": chat,
            "stand_ins": stand_ins,
        }:
            numbers(list(keys.values()), below=admitted + 1, least=HOST + 1)
            roster = unpack_roster(packed)
            for member in roster.members:
                member.online = member.id == HOST
            seats = set(numbers(stand_ins, below=MAX_SEATS))
            given = data["contributions"] if isinstance(data.get("contributions"), dict) else {}
            lines = {
                m.id: unpack_lines(given[str(m.id)]) for m in roster.members if str(m.id) in given
            }
            return HostState(roster, keys, banned, admitted, unpack_chat(chat), seats, lines)
    raise ProtocolError("not a host's state")
