"""An own list in a link's fragment: its stored JSON, compressed with zlib, in URL-safe base64."""

from gamenight.engine.data import read_json, write_json
from gamenight.engine.link_text import deflated, inflated
from gamenight.engine.refusal import Refusal
from gamenight.engine.text import say
from gamenight.games.activity.words.stored import FORMAT, OwnList, pack_list, unpack_list

PREFIX = "words="
MAX_LENGTH = 30_000
"""Characters. Chats cut longer links."""
MAX_UNPACKED = 300_000


def write_link(home: str, kept: OwnList) -> str:
    """Raises Refusal if the link would not open."""
    content = write_json(pack_list(kept)).encode()
    packed = deflated(content)
    if len(packed) > MAX_LENGTH or len(content) > MAX_UNPACKED:
        raise Refusal(say("This list is too long for a link. Export it and send the file."))
    return f"{home}?game=activity#{PREFIX}{packed}"


def read_fragment(fragment: str) -> OwnList:
    """Raises Refusal."""
    text = fragment.removeprefix(PREFIX)
    too_long = Refusal(say("The link’s list of words is too long."))
    damaged = Refusal(say("The link’s list of words is damaged. Check that all of it was copied."))
    if len(text) > MAX_LENGTH:
        raise too_long
    try:
        content = inflated(text, MAX_UNPACKED)
    except ValueError:
        raise damaged from None
    if len(content) > MAX_UNPACKED:
        raise too_long
    match data := read_json(content, limit=MAX_UNPACKED):
        case {"format": int(number)} if number > FORMAT:
            raise Refusal(say("The link’s list of words is from a newer version. Reload the page."))
    if (sent := unpack_list(data, "")) is None:
        raise damaged
    return sent
