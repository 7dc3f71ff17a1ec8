"""A record in a link's fragment: its JSON, compressed with zlib, in URL-safe base64."""

import zlib
from base64 import b64decode, urlsafe_b64encode

from gamenight.app.shell.link import RECORD
from gamenight.engine.data import Json, read_json, write_json
from gamenight.engine.refusal import BadRecord
from gamenight.engine.text import Text, say

MAX_LENGTH = 100_000
MAX_UNPACKED = 500_000


def write_fragment(record: Json) -> str:
    packed = zlib.compress(write_json(record).encode(errors="replace"), 9)
    return RECORD + urlsafe_b64encode(packed).decode().rstrip("=")


def fits(fragment: str) -> bool:
    """Whether a link with this fragment would open."""
    try:
        read_fragment(fragment)
    except BadRecord:
        return False
    return True


def read_fragment(fragment: str) -> Json:
    """The record as data, not yet checked against the rules. Raises BadRecord."""
    text = fragment.removeprefix(RECORD).partition("&")[0]  # the rest is for the poster
    if len(text) > MAX_LENGTH:
        reason = say("It is too long: the limit is {limit} characters.", limit=MAX_LENGTH)
        raise BadRecord(reason)
    damaged = BadRecord(say("It is damaged or cut short. Check that all of it was copied."))
    stream = zlib.decompressobj()
    try:
        packed = b64decode(text + "=" * (-len(text) % 4), "-_", validate=True)
        # One byte past the limit is enough to refuse a bomb, however far it would go on.
        unpacked = stream.decompress(packed, MAX_UNPACKED + 1)
    except (ValueError, zlib.error):
        raise damaged from None
    if not stream.eof and len(unpacked) <= MAX_UNPACKED:
        raise damaged
    return read_json(unpacked, limit=MAX_UNPACKED, refusal=BadRecord)


def bad_link(reason: Text) -> Text:
    return say("The game in this link cannot be opened. {reason}", reason=reason)
