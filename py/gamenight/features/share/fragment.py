"""A record in a link's fragment: its JSON, compressed with zlib, in URL-safe base64."""

from gamenight.app.shell.link import RECORD
from gamenight.engine.data import Json, read_json, write_json
from gamenight.engine.link_text import deflated, inflated
from gamenight.engine.refusal import BadRecord
from gamenight.engine.text import Text, say

MAX_LENGTH = 100_000
MAX_UNPACKED = 500_000


def write_fragment(record: Json) -> str:
    return RECORD + deflated(write_json(record).encode(errors="replace"))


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
    try:
        unpacked = inflated(text, MAX_UNPACKED)
    except ValueError:
        reason = say("It is damaged or cut short. Check that all of it was copied.")
        raise BadRecord(reason) from None
    return read_json(unpacked, limit=MAX_UNPACKED, refusal=BadRecord)


def bad_link(reason: Text) -> Text:
    return say("The game in this link cannot be opened. {reason}", reason=reason)
