"""A room's shared state: its members, their seats, and the next match's set-up."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence

from attrs import define

from gamenight.engine.data import Json
from gamenight.engine.record import pack_seat, unpack_seat
from gamenight.engine.refusal import BadRecord
from gamenight.engine.seats import Seat, tidy
from gamenight.game_api.contribution import LINE_LIMIT, MAX_LINES
from gamenight.game_api.screens import Lineup
from gamenight.net.wire import ProtocolError, numbers

FOUNDER = 0
"""The number of the member who created the room."""
MAX_NUMBER = 10**9
MAX_MEMBERS = 40
MAX_SEATS = 32
MAX_PLAYERS = 16
MAX_TITLE = 200
USUAL_LIMIT = 120
TOKEN = re.compile(r"[0-9a-f]{16,64}")
"""The form of a match's id and of a member's key."""


@define
class Member:
    """One device."""

    id: int
    names: list[str]
    """The people at it, at least one. An empty name stands for a default."""
    playing: bool = False
    seats: tuple[int, ...] = ()
    online: bool = True
    again: bool = False
    """Whether it has asked for a rematch."""
    rating: list[float] | None = None
    """Its player's rating at this game, as reported by the device itself."""
    relayed: bool = False
    """Whether its channel to the host goes through the server."""

    def pack(self) -> Json:
        return {
            "id": self.id,
            "names": list(self.names),
            "playing": self.playing,
            "seats": list(self.seats),
            "online": self.online,
            "again": self.again,
            "rating": self.rating and list(self.rating),
            "relayed": self.relayed,
        }


@define(kw_only=True)
class Roster:
    game: str
    members: list[Member]
    lineup: Lineup
    """The next match's seats, people first, and its options."""
    bots: list[str]
    """The levels that the host has asked for. A game may seat a bot of its own besides."""
    awaited: int = 0
    """With this many guests seated, the first match starts by itself."""
    limit: int = USUAL_LIMIT
    """Seconds for a decision, or 0 for no limit."""
    seeded: bool = False
    """Whether the host has fixed the match's chance, which leaves it unrated."""
    locked: bool = False
    listed: bool = False
    title: str = ""
    match: str | None = None
    """The id of the current match. None in the lobby."""
    host: int = FOUNDER
    """The number of the member who hosts."""
    arbitrated: bool = False
    """Whether the server lets a guest succeed the host."""
    continues: str | None = None
    """The id that the match had in another room, if it has been carried on from there."""

    @property
    def hosting(self) -> Member:
        return next(member for member in self.members if member.id == self.host)

    @property
    def guests(self) -> list[Member]:
        return [member for member in self.members if member.id != self.host]

    @property
    def starter(self) -> Member | None:
        """The guest who may start a private game of teams, since nobody plays at its host."""
        in_teams = any(seat.team is not None for seat in self.lineup.seats)
        if self.hosting.playing or self.listed or not in_teams:
            return None
        return next((member for member in self.guests if member.seats and member.online), None)

    @property
    def present(self) -> set[int]:
        """The seats whose devices are connected."""
        return {seat for member in self.members if member.online for seat in member.seats}

    def member(self, number: int) -> Member | None:
        return next((member for member in self.members if member.id == number), None)

    def owner(self, seat: int) -> Member | None:
        return next((member for member in self.members if seat in member.seats), None)

    def vacant(self, seats: Sequence[Seat]) -> list[int]:
        """The people's seats of a match that no member holds, and any watcher may take."""
        return [n for n, seat in enumerate(seats) if seat.bot is None and not self.owner(n)]

    @property
    def people(self) -> list[str]:
        return [name for member in self.members if member.playing for name in member.names]

    def pack(self) -> Json:
        return {
            "game": self.game,
            "members": [member.pack() for member in self.members],
            "seats": [pack_seat(seat) for seat in self.lineup.seats],
            "options": json.loads(json.dumps(self.lineup.options)),  # a form edits lists in place
            "bots": list(self.bots),
            "awaited": self.awaited,
            "limit": self.limit,
            "seeded": self.seeded,
            "locked": self.locked,
            "listed": self.listed,
            "title": self.title,
            "match": self.match,
            "host": self.host,
            "arbitrated": self.arbitrated,
            "continues": self.continues,
        }


def unpack_roster(data: Json) -> Roster:
    """Raises ProtocolError."""
    match data:
        case {
            "game": str(game),
            "members": list(members),
            "seats": seats,
            "options": dict(options),
            "bots": list(bots),
            "awaited": int(awaited),
            "limit": int(limit),
            "seeded": bool(seeded),
            "locked": bool(locked),
            "listed": bool(listed),
            "title": str(title),
            "match": str() | None as match_id,
            "host": int(host),
            "arbitrated": bool(arbitrated),
            "continues": str() | None as continues,
        } if (
            len(members) <= MAX_MEMBERS
            and len(bots) <= MAX_SEATS
            and all(isinstance(level, str) for level in bots)
            and 0 <= awaited <= MAX_PLAYERS
            and 0 <= limit <= 86_400
            and all(name is None or TOKEN.fullmatch(name) for name in (match_id, continues))
        ):
            return Roster(
                game=game,
                members=_unpack_members(members, host),
                lineup=Lineup(unpack_seats(seats), options, fixed=True),
                bots=bots,
                awaited=awaited,
                limit=limit,
                seeded=seeded,
                locked=locked,
                listed=listed,
                title=tidy(title, MAX_TITLE),
                match=match_id,
                host=host,
                arbitrated=arbitrated,
                continues=continues,
            )
    raise ProtocolError("not a roster")


def unpack_seats(data: Json) -> list[Seat]:
    """Raises ProtocolError."""
    if not isinstance(data, list) or len(data) > MAX_SEATS:
        raise ProtocolError("not a list of seats")
    try:
        seats = [unpack_seat(seat) for seat in data]
    except BadRecord as refusal:
        raise ProtocolError(str(refusal)) from None
    numbers([seat.team or 0 for seat in seats], below=MAX_SEATS * 2)
    return seats


def unpack_names(data: Json) -> list[str]:
    """Raises ProtocolError."""
    listed = isinstance(data, list) and 1 <= len(data) <= MAX_PLAYERS
    if not listed or not all(isinstance(name, str) for name in data):
        raise ProtocolError("not a list of names")
    return [tidy(name) for name in data]


def unpack_rating(data: Json) -> list[float] | None:
    match data:
        case [int() | float() as skill, int() | float() as doubt] if max(map(abs, data)) < 1000:
            return [skill, doubt]
    return None


def _unpack_members(data: list[Json], host: int) -> list[Member]:
    members = [_unpack_member(member) for member in data]
    known = {member.id for member in members}
    if host not in known or len(known) < len(members):
        raise ProtocolError("no host, or a member twice")
    return members


def _unpack_member(data: Json) -> Member:
    match data:
        case {
            "id": int(number),
            "names": names,
            "playing": bool(playing),
            "seats": seats,
            "online": bool(online),
            "again": bool(again),
        } if 0 <= number < MAX_NUMBER:
            seated = numbers(seats, below=MAX_SEATS)
            rating = unpack_rating(data.get("rating"))
            relayed = data.get("relayed") is True
            return Member(
                number, unpack_names(names), playing, seated, online, again, rating, relayed
            )
    raise ProtocolError("not a member")


def unpack_lines(data: Json) -> list[str]:
    """A device's contribution. Raises ProtocolError."""
    if not isinstance(data, list) or len(data) > MAX_LINES or {*map(type, data)} - {str}:
        raise ProtocolError("not a contribution")
    return [line for text in data if (line := tidy(text, LINE_LIMIT))]
