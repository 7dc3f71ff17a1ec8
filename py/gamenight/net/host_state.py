"""What a host needs, beside the match, to open its room: after a reload, or as a successor."""

from attrs import define, field

from gamenight.engine.data import Json
from gamenight.net.arbiter import MAX_MANDATE, digest, unpack_digests, unpack_term
from gamenight.net.chat import CHAT_LINES, ChatLine, pack_chat, unpack_chat
from gamenight.net.connections import DisconnectReason, Rejected
from gamenight.net.roster import (
    MAX_MEMBERS,
    MAX_NUMBER,
    MAX_SEATS,
    Member,
    Roster,
    unpack_lines,
    unpack_roster,
)
from gamenight.net.wire import ProtocolError, numbers

MAX_BANNED = 200


@define
class HostState:
    roster: Roster
    keys: dict[str, int] = field(factory=dict)
    """Each member's number, by the digest of the secret that proves who it is."""
    banned: list[str] = field(factory=list)
    """Digests too."""
    admitted: int = 0
    chat: list[ChatLine] = field(factory=list)
    stand_ins: set[int] = field(factory=set)
    contributions: dict[int, list[str]] = field(factory=dict)
    """By member. Each is sent only to the member who gave it."""
    term: int = 0
    """Rises each time the arbiter grants the room to a successor."""
    revision: int = 0
    """Rises with each change of the roster, so that the newer of two copies can be told."""
    mandate: list[str] = field(factory=list)
    """The arbiter's proof of the term. No guest is sent it."""
    successors: list[int] = field(factory=list)
    """The members that were last named to the arbiter."""

    def holder(self, key: str) -> Member | None:
        """Raises Rejected."""
        if digest(key) in self.banned:
            raise Rejected(DisconnectReason.REMOVED)
        number = self.keys.get(digest(key))
        if number == self.roster.host:
            raise Rejected(DisconnectReason.REPLACED)
        return None if number is None else self.roster.member(number)

    def digests_of(self, members: list[int]) -> list[str]:
        return [key for key, number in self.keys.items() if number in members]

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
        self.keys[digest(key)] = self.admitted
        members.append(Member(self.admitted, names))
        return members[-1]

    def strike(self, member: Member, *, ban: bool) -> None:
        self.roster.members.remove(member)
        self.contributions.pop(member.id, None)
        for key in self.digests_of([member.id]):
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

    def pack_shared(self, *, with_keys: bool) -> dict[str, Json]:
        """What a `room` message holds beside the roster. Only players get the digests."""
        return {
            "keys": dict(self.keys) if with_keys else {},
            "banned": list(self.banned) if with_keys else [],
            "admitted": self.admitted,
            "term": self.term,
            "revision": self.revision,
        }

    def pack(self) -> Json:
        return {
            "roster": self.roster.pack(),
            **self.pack_shared(with_keys=True),
            "chat": pack_chat(self.chat),
            "stand_ins": sorted(self.stand_ins),
            "contributions": {str(number): lines for number, lines in self.contributions.items()},
            "mandate": list(self.mandate),
            "successors": list(self.successors),
        }


def unpack_shared(data: Json) -> HostState:
    """From a `room` message, or as the first part of a whole state. Raises ProtocolError."""
    match data:
        case {
            "roster": roster,
            "keys": dict(keys),
            "banned": banned,
            "admitted": admitted,
            "term": term,
            "revision": revision,
        }:
            numbers([admitted, revision], below=MAX_NUMBER)
            unpack_digests(list(keys), MAX_MEMBERS)
            numbers(list(keys.values()), below=admitted + 1)
            return HostState(
                unpack_roster(roster),
                dict(keys),
                unpack_digests(banned, MAX_BANNED),
                admitted,
                term=unpack_term(term),
                revision=revision,
            )
    raise ProtocolError("not a room's state")


def unpack_host_state(data: Json) -> HostState:
    """Raises ProtocolError."""
    state = unpack_shared(data)
    state.chat = unpack_chat(data.get("chat"))
    state.stand_ins = set(numbers(data.get("stand_ins"), below=MAX_SEATS))
    state.mandate = unpack_digests(data.get("mandate"), MAX_MANDATE)
    state.successors = list(numbers(data.get("successors"), below=MAX_NUMBER))
    given = data["contributions"] if isinstance(data.get("contributions"), dict) else {}
    state.contributions = {
        m.id: unpack_lines(given[str(m.id)]) for m in state.roster.members if str(m.id) in given
    }
    return state
