"""What a device keeps of a room, so that opening its link again leads to the same seat."""

from contextlib import suppress

from attrs import define

from gamenight.engine.data import Json, write_json
from gamenight.engine.refusal import Refusal
from gamenight.engine.text import say
from gamenight.features.rooms.recent import TICKETS, stored_ticket, ticket_codes
from gamenight.net.host_state import HostState, unpack_host_state
from gamenight.net.roster import TOKEN
from gamenight.net.wire import ProtocolError
from gamenight.ports.device import Device
from gamenight.ports.storage import Storage, StorageError

FORMAT = 1
MAX_TICKETS = 30
USE_STEP = 600
"""The time of last use is rounded to this, so that a quiet room is seldom written."""


@define(kw_only=True)
class Ticket:
    code: str
    secret: str
    """A guest's key, or the host's token for the signalling server."""
    game: str | None = None
    match: str | None = None
    """The id of the save that is on the table."""
    guided: bool = False
    seed: str | None = None
    public: bool = False
    """Whether the player has agreed to meet through the public server."""
    register: HostState | None = None
    """Only the host has one."""

    def pack(self) -> dict[str, Json]:
        return {
            "format": FORMAT,
            "secret": self.secret,
            "game": self.game,
            "match": self.match,
            "guided": self.guided,
            "seed": self.seed,
            "public": self.public,
            "register": self.register and self.register.pack(),
        }


def read_ticket(storage: Storage, code: str) -> Ticket | None:
    """None if there is none, or it is damaged. Raises Refusal if a newer version wrote it."""
    match stored_ticket(storage, code):
        case {"format": int(number)} if number > FORMAT:
            raise Refusal(say("This room needs a newer version of Game Night. Reload the page."))
        case {
            "secret": str(secret),
            "game": str() | None as game,
            "match": str() | None as match_id,
            "guided": bool(guided),
            "seed": str() | None as seed,
            "public": bool(public),
            "register": packed,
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
                    register=None if packed is None else unpack_host_state(packed),
                )
    return None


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
