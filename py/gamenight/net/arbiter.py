"""The server's record of who hosts each room. It grants an absent host's code to one successor.

| Request | From | Fields |
|---|---|---|
| `hold` | A host, every few seconds | `code`, `token`, `term`, `mandate`, `successors` |
| `claim` | A player whose host is gone | `code`, `token`, `term`, `key` |
| `wait` | One whose host is not gone for long enough | The same |

The answer to each is a `Ruling`.
"""

import hmac
import re
from hashlib import sha256

from attrs import asdict, define, field, frozen

from gamenight.engine.data import Json
from gamenight.net.wire import ProtocolError, numbers

ARBITER = "ARBITER"
"""The type of the server's messages that carry requests and rulings."""
ABSENT_SECONDS = 25.0
"""How long a host must have been silent before its code goes to another."""
WAITING_SECONDS = 10.0
KEPT_SECONDS = 24 * 3600
MAX_ROOMS = 20_000
MAX_SUCCESSORS = 16
MAX_MANDATE = 8
MAX_TERM = 10**6
DIGEST = re.compile(r"[0-9a-f]{32}")
_NAME = re.compile(r"[A-Za-z0-9_-]{1,64}")


def digest(secret: str) -> str:
    """Lets whoever is shown the secret check it, and nobody guess it."""
    return sha256(secret.encode(errors="replace")).hexdigest()[:32]


@frozen
class Ruling:
    term: int
    """That of the code's holder. It rises with each grant."""
    yours: bool = False
    """Whether the asker's token holds the code. Only then are the lists filled."""
    mandate: list[str] = field(factory=list)
    """The seals of earlier hosts, which only a grant reveals. They prove it to a server that
    has restarted, and has given the code to one of those hosts again."""
    successors: list[str] = field(factory=list)
    """The digests of their keys."""
    waiting: list[str] = field(factory=list)
    """Those of them who have just asked, and so are looking for the room."""


@define
class _Room:
    token: str
    heard_at: float
    used_at: float
    term: int = 0
    mandate: list[str] = field(factory=list)
    successors: list[str] = field(factory=list)
    asked_at: dict[str, float] = field(factory=dict)
    """By successor."""

    @property
    def seal(self) -> str:
        return digest(f"seal {self.token}")

    def held_by(self, token: str) -> bool:
        return hmac.compare_digest(self.token, token)


class Arbiter:
    """Times are seconds on any clock that does not jump."""

    def __init__(self, absent_seconds: float = ABSENT_SECONDS) -> None:
        self._absent_seconds = absent_seconds
        self._rooms: dict[str, _Room] = {}
        """The one that was used longest ago comes first."""

    def admits(self, code: str, token: str, now: float) -> bool:
        """Whether this token holds the code, or nobody does."""
        room = self._room(code, now)
        return room is None or room.held_by(token)

    def register(self, code: str, token: str, now: float) -> bool:
        """A host has connected. False if the code is another's."""
        if admitted := self.admits(code, token, now):
            room = self._room(code, now) or _Room(token, now, now)
            room.heard_at = now
            self._keep(code, room, now)
        return admitted

    def left(self, code: str, token: str, now: float) -> None:
        """A host's socket has closed. Its code is kept for it, so that nobody poses as it."""
        room = self._rooms.get(code) or _Room(token, now, now)
        if room.held_by(token):
            self._keep(code, room, now)

    def answer(self, request: Json, now: float) -> Json:
        """Raises ProtocolError."""
        match request:
            case {"type": kind, "code": str(code), "token": str(token), "term": term} if all(
                map(_NAME.fullmatch, (code, token))
            ):
                term, key = unpack_term(term), request.get("key")
                if kind == "hold":
                    mandate = unpack_digests(request.get("mandate"), MAX_MANDATE)
                    successors = unpack_digests(request.get("successors"), MAX_SUCCESSORS)
                    self._hold(code, _Room(token, now, now, term, mandate, successors), now)
                    return self._ruling(code, token, now)
                if kind in ("claim", "wait") and isinstance(key, str) and _NAME.fullmatch(key):
                    if kind == "claim":
                        self._claim(code, token, term, key, now)
                    if (room := self._room(code, now)) and digest(key) in room.successors:
                        room.asked_at[digest(key)] = now
                    return self._ruling(code, token, now)
        raise ProtocolError("not a request")

    def _hold(self, code: str, wanted: _Room, now: float) -> None:
        room = self._room(code, now)
        if room is None or room.held_by(wanted.token) or room.seal in wanted.mandate:
            asked_at = room.asked_at if room else {}
            wanted.asked_at = {key: asked_at[key] for key in wanted.successors if key in asked_at}
            self._keep(code, wanted, now)

    def _claim(self, code: str, token: str, term: int, key: str, now: float) -> None:
        room = self._room(code, now)
        if room and room.held_by(token):  # the answer to its first claim was lost
            room.heard_at = now
        elif (
            room and digest(key) in room.successors and now - room.heard_at >= self._absent_seconds
        ):
            term = unpack_term(max(term, room.term) + 1)
            mandate = [*room.mandate, room.seal][-MAX_MANDATE:]
            self._keep(code, _Room(token, now, now, term, mandate, room.successors), now)

    def _ruling(self, code: str, token: str, now: float) -> Json:
        room = self._room(code, now)
        if room and room.held_by(token):
            waiting = [key for key, at in room.asked_at.items() if now - at < WAITING_SECONDS]
            return asdict(Ruling(room.term, True, room.mandate, room.successors, waiting))
        return asdict(Ruling(room.term if room else 0))

    def _room(self, code: str, now: float) -> _Room | None:
        room = self._rooms.get(code)
        return room if room and now - room.used_at < KEPT_SECONDS else None

    def _keep(self, code: str, room: _Room, now: float) -> None:
        self._rooms.pop(code, None)
        self._rooms[code], room.used_at = room, now
        if len(self._rooms) > MAX_ROOMS:
            del self._rooms[next(iter(self._rooms))]


def unpack_ruling(data: Json) -> Ruling:
    """Raises ProtocolError."""
    match data:
        case {"term": term, "yours": bool(yours), "mandate": mandate, "successors": successors}:
            return Ruling(
                unpack_term(term),
                yours,
                unpack_digests(mandate, MAX_MANDATE),
                unpack_digests(successors, MAX_SUCCESSORS),
                unpack_digests(data.get("waiting"), MAX_SUCCESSORS),
            )
    raise ProtocolError("not a ruling")


def unpack_term(data: Json) -> int:
    """Raises ProtocolError."""
    return numbers([data], below=MAX_TERM)[0]


def unpack_digests(data: Json, most: int) -> list[str]:
    """Raises ProtocolError."""
    listed = isinstance(data, list) and len(data) <= most
    if not listed or not all(isinstance(item, str) and DIGEST.fullmatch(item) for item in data):
        raise ProtocolError("not a list of digests")
    return list(data)
