"""The little that the page knows of a player's progress without loading the rest.

Both stored values are copies of what the results give, and are written again whenever that changes.
"""

from contextlib import suppress
from typing import NamedTuple

from gamenight.app.preferences import Preferences
from gamenight.app.save import WEAKENED, Save
from gamenight.engine.data import Json, read_json, write_json
from gamenight.engine.match import RESIGN
from gamenight.engine.refusal import Refusal
from gamenight.engine.text import Text, say
from gamenight.kit.device import Storage, StorageError

FORMAT = 1
STANDING_KEY = "standing"
RATINGS_KEY = "ratings"
DISCARDED = "discarded:"
"""The prefix of deleted games that the ledger has yet to hear of."""
FIRST_AVATAR = "penguin"
COPY_OF = "copy of"
"""In the extras of a second copy: the id that the match began with."""
MARK = "progress"
"""In the extras of a save that was played here: whether its game has a rating."""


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


def write_standing(storage: Storage, standing: Standing, ratings: dict[str, Json]) -> None:
    for key, data in ((STANDING_KEY, standing._asdict()), (RATINGS_KEY, {"games": ratings})):
        text = write_json({"format": FORMAT, **data})
        with suppress(StorageError):
            if storage.read(key) != text:
                storage.write(key, text)


def has_rating(save: Save) -> bool:
    """Whether the match is of a rated kind, and the player has a seat in it."""
    return save.extras.get(MARK) is True and bool(save.mine)


def why_unrated(save: Save) -> Text | None:
    """For a save that `has_rating`. None if it is rated."""
    reasons = (
        (save.origin == "lesson", say("Unrated: this is a lesson.")),
        (save.origin == "opened", say("Unrated: this game was opened from a record.")),
        (save.seed or save.extras.get("seeded"), say("Unrated: this game has a chosen seed.")),
        (len(save.mine) > 1, say("Unrated: several people share this device.")),
        (len(save.record["seats"]) < 2, say("Unrated: a solo game has no rival.")),
        (WEAKENED in save.extras, say("Unrated: the bots could not play at full strength.")),
        (save.hinted, say("Unrated: hints were shown.")),
    )
    return next((reason for holds, reason in reasons if holds), None)


def is_rated(save: Save) -> bool:
    return has_rating(save) and why_unrated(save) is None


def has_resigned(save: Save, seat: int) -> bool:
    return f"{seat} {RESIGN}" in save.record["log"]


def at_stake(save: Save) -> bool:
    """Whether the match is rated, and its result is still open."""
    return save.result is None and is_rated(save) and not has_resigned(save, save.mine[0])


def is_over_for_player(save: Save) -> bool:
    """Whether the match has a result to count. One that was opened already finished has none."""
    if MARK not in save.extras or not save.mine:
        return False
    return save.result is not None or (len(save.mine) == 1 and has_resigned(save, save.mine[0]))


def avatar_of(preferences: Preferences) -> str:
    return str(preferences.cosmetics.get("avatar") or FIRST_AVATAR)


def _read(storage: Storage, key: str) -> dict[str, Json]:
    with suppress(Refusal):
        match read_json(storage.read(key) or "{}", limit=1_000_000):
            case {"format": 1} as data:
                return dict(data)
    return {}
