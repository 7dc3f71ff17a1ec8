"""The player's level and ratings, as the page reads them without loading the results.

Both stored values are copies of what the results give, and are written again whenever that changes.
"""

from contextlib import suppress
from typing import NamedTuple

from gamenight.engine.data import Json, write_json
from gamenight.ports.storage import Storage, StorageError, read_stored

FORMAT = 1
STANDING_KEY = "standing"
RATINGS_KEY = "ratings"


class Standing(NamedTuple):
    level: int = 1
    quests: int = 0
    """How many of the day's are done."""
    until: int = 0
    """When that day ends, in seconds of local time."""


def read_standing(storage: Storage) -> Standing:
    match _read(storage, STANDING_KEY):
        case {"level": int(level), "quests": int(quests), "until": int(until)}:
            return Standing(level, quests, until)
    return Standing()


def read_ratings(storage: Storage) -> dict[str, Json]:
    ratings = _read(storage, RATINGS_KEY).get("games")
    return ratings if isinstance(ratings, dict) else {}


def own_rating(storage: Storage, game: str) -> Json:
    """What to tell the rivals in a room: `[mu, sigma]`, or None."""
    match read_ratings(storage).get(game):
        case [float(mu), float(sigma), *_]:
            return [mu, sigma]
    return None


def write_standing(storage: Storage, standing: Standing) -> None:
    _write(storage, STANDING_KEY, standing._asdict())


def write_ratings(storage: Storage, ratings: dict[str, Json]) -> None:
    _write(storage, RATINGS_KEY, {"games": ratings})


def _write(storage: Storage, key: str, data: dict[str, Json]) -> None:
    text = write_json({"format": FORMAT, **data})
    with suppress(StorageError):
        if storage.read(key) != text:
            storage.write(key, text)


def _read(storage: Storage, key: str) -> dict[str, Json]:
    match read_stored(storage, key, limit=1_000_000):
        case {"format": 1} as data:
            return dict(data)
    return {}
