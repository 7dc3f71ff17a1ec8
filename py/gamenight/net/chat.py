"""The lines of a room's chat."""

from attrs import frozen

from gamenight.engine.data import Json
from gamenight.engine.seats import tidy
from gamenight.net.wire import ProtocolError

CHAT_LIMIT = 200
CHAT_LINES = 100


@frozen
class ChatLine:
    number: int
    member: int
    name: str
    text: str


def pack_chat(lines: list[ChatLine]) -> Json:
    return [[line.number, line.member, line.name, line.text] for line in lines]


def unpack_chat(data: Json) -> list[ChatLine]:
    """Raises ProtocolError."""
    if not isinstance(data, list):
        raise ProtocolError("not a chat")
    return [_unpack_line(line) for line in data[-CHAT_LINES:]]


def _unpack_line(data: Json) -> ChatLine:
    match data:
        case [int(number), int(member), str(name), str(text)]:
            return ChatLine(number, member, tidy(name), tidy(text, CHAT_LIMIT))
    raise ProtocolError("not a line of chat")
