"""What a device keeps of a room, so that opening its link again leads to the same seat."""

from contextlib import suppress

from attrs import define

from gamenight.engine.data import Json, write_json
from gamenight.engine.refusal import Refusal
from gamenight.engine.text import say
from gamenight.features.rooms.recent import TICKETS, stored_ticket, ticket_codes
from gamenight.net.arbiter import digest
from gamenight.net.host_state import HostState, unpack_host_state
from gamenight.net.roster import FOUNDER, TOKEN, Roster
from gamenight.net.standby import Standby, unpack_standby
from gamenight.net.wire import ProtocolError
from gamenight.ports.device import Device
from gamenight.ports.storage import Storage, StorageError

FORMAT = 2
MAX_TICKETS = 30
USE_STEP = 600
"""The time of last use is rounded to this, so that a quiet room is seldom written."""


@define(kw_only=True)
class Ticket:
    code: str
    secret: str
    """The key that gets this device its seats."""
    token: str = ""
    """A host's, which holds the code on the signalling server."""
    game: str | None = None
    match: str | None = None
    """The id of the save that is on the table."""
    guided: bool = False
    seed: str | None = None
    public: bool = False
    """Whether the player has agreed to meet through the public server."""
    host_state: HostState | None = None
    """Only the host has one."""
    standby: Standby | None = None
    """Only a guest has one."""
    chat_read: int = 0
    chat_heard: int = 0
    """The numbers of the last line that was seen in the chat, and that has shown as a toast."""

    @property
    def roster(self) -> Roster | None:
        """As this device last knew it."""
        state = self.host_state or (self.standby and self.standby.state)
        return state.roster if state else None

    def pack(self) -> dict[str, Json]:
        return {
            "format": FORMAT,
            "secret": self.secret,
            "game": self.game,
            "match": self.match,
            "guided": self.guided,
            "seed": self.seed,
            "public": self.public,
            "token": self.token,
            "register": self.host_state and self.host_state.pack(),
            "standby": self.standby and self.standby.pack(),
            "chat": [self.chat_read, self.chat_heard],
        }


def read_ticket(storage: Storage, code: str) -> Ticket | None:
    """None if there is none, or it is damaged. Raises Refusal if a newer version wrote it."""
    match _upgraded(stored_ticket(storage, code)):
        case {"format": int(number)} if number > FORMAT:
            raise Refusal(say("This room needs a newer version of Game Night. Reload the page."))
        case {
            "secret": str(secret),
            "game": str() | None as game,
            "match": str() | None as match_id,
            "guided": bool(guided),
            "seed": str() | None as seed,
            "public": bool(public),
            "token": str(token),
            "register": packed,
            "standby": standby,
            "chat": [int(read), int(heard)],
        } if TOKEN.fullmatch(secret):
            with suppress(ProtocolError):
                return Ticket(
                    code=code,
                    secret=secret,
                    game=game,
                    match=match_id,
                    guided=guided,
                    seed=seed,
                    public=public,
                    token=token,
                    host_state=None if packed is None else unpack_host_state(packed),
                    standby=None if standby is None else unpack_standby(standby),
                    chat_read=read,
                    chat_heard=heard,
                )
    return None


def _upgraded(ticket: dict[str, Json]) -> dict[str, Json]:
    """In format 1 the founder hosts for good, keeps the keys themselves, and has one secret."""
    if ticket.get("format") != 1:
        return ticket
    ticket = {**ticket, "token": "", "standby": None, "chat": [0, 0]}
    state: Json = ticket.get("register")
    match state:
        case {"roster": dict(roster), "keys": dict(keys), "banned": list(banned)}:
            ticket["token"] = ticket.get("secret")
            ticket["register"] = {
                **state,
                "roster": {**roster, "host": FOUNDER, "arbitrated": False, "continues": None},
                "keys": {digest(key): number for key, number in keys.items()},
                "banned": [digest(str(key)) for key in banned],
                "term": 0,
                "revision": 0,
                "mandate": [],
                "successors": [],
            }
    return ticket


class TicketLock:
    """One tab's lock on a ticket. The tab that opened the room last has it."""

    def __init__(self, device: Device, ticket: Ticket) -> None:
        self.ticket = ticket
        self.stored = True
        self._device = device
        self._key = TICKETS + ticket.code
        self._tab = device.token()
        self._written: str | None = None
        self._forget_oldest()
        self.keep()

    @property
    def overtaken(self) -> bool:
        text = self._device.storage.read(self._key)
        if text in (None, self._written) or self._written is None:
            return False
        return stored_ticket(self._device.storage, self.ticket.code).get("tab") != self._tab

    def keep(self) -> None:
        storage, used = self._device.storage, int(self._device.now() // USE_STEP * USE_STEP)
        text = write_json({**self.ticket.pack(), "tab": self._tab, "used": used})
        try:
            if text != storage.read(self._key):
                storage.write(self._key, text)
        except StorageError:
            self.stored = False
        else:
            self.stored, self._written = True, text

    def discard(self) -> None:
        self._device.storage.remove(self._key)

    def _forget_oldest(self) -> None:
        storage = self._device.storage

        def last_use(code: str) -> int:
            used = stored_ticket(storage, code).get("used")
            return used if isinstance(used, int) else 0

        others = [code for code in ticket_codes(storage) if code != self.ticket.code]
        if len(others) >= MAX_TICKETS:
            storage.remove(TICKETS + min(others, key=last_use))
