"""Rooms' codes, and the server's list of the rooms whose hosts chose to show them."""

import re
from contextlib import suppress

from attrs import frozen

from gamenight.engine.data import Json, read_json
from gamenight.engine.refusal import Refusal, excerpt
from gamenight.engine.seats import tidy
from gamenight.engine.text import say
from gamenight.games.registry import GAMES

LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
"""Without those that are mistaken for one another."""
CODE_LENGTH = 6
TITLE_LIMIT = 40
MAX_LISTED = 200
_CODE = re.compile(f"[{LETTERS}]{{{CODE_LENGTH}}}")


@frozen
class Listing:
    code: str
    game: str
    title: str
    players: int
    free: int
    """Seats that a newcomer may take. With none, the room can only be watched."""


def new_code(token: str) -> str:
    number, base = int(token, 16), len(LETTERS)
    return "".join(LETTERS[number // base**place % base] for place in range(CODE_LENGTH))


def read_code(text: str) -> str:
    """A code as someone may type it. Raises Refusal."""
    code = re.sub(r"[\s-]", "", text[:100]).upper()
    if not _CODE.fullmatch(code):
        reason = say(
            "“{code}” is not a room’s code. A code has six letters and digits, such as K7QM2X.",
            code=excerpt(text),
        )
        raise Refusal(reason)
    return code


def unpack_listing(data: Json) -> Listing | None:
    match data:
        case {
            "code": str(code),
            "game": str(game),
            "title": str(title),
            "players": int(players),
            "free": int(free),
        } if _CODE.fullmatch(code) and game in GAMES and 0 <= players < 100 and 0 <= free < 100:
            return Listing(code, game, tidy(title, TITLE_LIMIT), int(players), int(free))
    return None


def read_listings(text: str) -> list[Listing]:
    """What can be read of the server's answer."""
    with suppress(Refusal):
        match read_json(text, limit=200_000):
            case {"rooms": list(rooms)}:
                found = filter(None, map(unpack_listing, rooms[:MAX_LISTED]))
                return list({listing.code: listing for listing in found}.values())
    return []
