"""The rooms that this device has been in, as the home screen reads them from their tickets."""

from gamenight.engine.data import Json
from gamenight.games.registry import GAMES, Entry
from gamenight.ports.device import Device
from gamenight.ports.storage import Storage, read_stored

TICKETS = "room:"
"""What a device keeps of a room is stored under this and the room's code."""
TICKET_SIZE = 500_000
RECENT_SECONDS = 12 * 3600


def ticket_codes(storage: Storage) -> list[str]:
    return [key.removeprefix(TICKETS) for key in storage.keys(TICKETS)]


def stored_ticket(storage: Storage, code: str) -> dict[str, Json]:
    """Unchecked, and empty if there is none."""
    data = read_stored(storage, TICKETS + code, limit=TICKET_SIZE)
    return data if isinstance(data, dict) else {}


def recent_rooms(device: Device) -> list[tuple[str, Entry]]:
    """Each room's code and game, the latest first."""
    found, since = [], device.now() - RECENT_SECONDS
    for code in ticket_codes(device.storage):
        match stored_ticket(device.storage, code):
            case {"game": str(game), "used": int(used)} if game in GAMES and used > since:
                found.append((used, code, game))
    return [(code, GAMES[game]) for _, code, game in sorted(found, reverse=True)]
