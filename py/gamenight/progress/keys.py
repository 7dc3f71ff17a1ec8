"""The key under which a game's result is kept: its match, and a checksum of how it went."""

from zlib import crc32

from gamenight.engine.data import write_json
from gamenight.engine.match import RESIGN
from gamenight.progress import rated
from gamenight.progress.results import Key
from gamenight.session.save import Origin, Save


def checksum(*parts: object) -> str:
    return f"{crc32(write_json(parts).encode(errors='backslashreplace')):08x}"


def key_of(save: Save) -> Key:
    """The same from the moment that the player resigns, though others may play on."""
    if save.origin == Origin.DAILY:
        # First tries on several devices share a key, so one of them counts.
        return f"{Origin.DAILY}-{checksum(save.seed)}", "first"
    log = save.record["log"]
    if len(save.mine) == 1 and rated.has_resigned(save, save.mine[0]):
        log = log[: log.index(f"{save.mine[0]} {RESIGN}")]
        return save.match_id, checksum(save.mine, log, RESIGN)
    return key_at(save, len(log))


def key_at(save: Save, ply: int) -> Key:
    """Had the game ended, or been deleted, after so many events."""
    return save.match_id, checksum(save.mine, save.record["log"][:ply])
