"""The seats and options of the last game that was set up here, kept for the next."""

from contextlib import suppress

from gamenight.engine.data import write_json
from gamenight.engine.match import Match
from gamenight.engine.record import pack_seat, unpack_seat
from gamenight.engine.refusal import Refusal
from gamenight.game_api.screens import Lineup
from gamenight.games.activity.game import GAME
from gamenight.games.activity.words.stored import own_list
from gamenight.ports.storage import Storage, StorageError, read_stored

KEY = "party:activity"
FORMAT = 1
MAX_SIZE = 20_000
PLAYERS_OWN = ("first", "children", "without")
"""Options that belong to the players, so that a room's do not replace this device's."""


def keep_party(storage: Storage, lineup: Lineup) -> None:
    """A room's players bring their own names, so of a room only the options are kept."""
    if lineup.fixed:
        options = {name: value for name, value in lineup.options.items() if name not in PLAYERS_OWN}
        kept = _read(storage)
        own = {name: value for name, value in kept.options.items() if name in PLAYERS_OWN}
        lineup = Lineup(kept.seats, options | own)
    data = {"format": FORMAT, "seats": [*map(pack_seat, lineup.seats)], "options": lineup.options}
    with suppress(StorageError):  # the game's own save tells the player that storage is full
        storage.write(KEY, write_json(data))


def restore_party(storage: Storage, lineup: Lineup) -> None:
    """Leaves the lineup as it is if what was kept no longer makes a game."""
    kept = _read(storage)
    seats = kept.seats or lineup.seats
    try:
        Match.start(GAME, seats, kept.options)
    except Refusal:
        return
    if any(seat.team is None for seat in seats) or all(seat.bot for seat in seats):
        return
    lineup.seats[:] = seats
    lineup.options |= kept.options | lineup.options
    if kept.options.get("words") and own_list(storage, kept.options["words"]) is None:
        del lineup.options["words"]


def _read(storage: Storage) -> Lineup:
    match read_stored(storage, KEY, limit=MAX_SIZE):
        case {"format": 1, "seats": list(seats), "options": dict(options)}:
            with suppress(Refusal):
                return Lineup([*map(unpack_seat, seats)], options)
    return Lineup([])
