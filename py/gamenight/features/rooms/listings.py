"""The server's list of the rooms whose hosts chose to show them."""

from contextlib import suppress

from attrs import frozen

from gamenight.engine.data import Json, read_json
from gamenight.engine.refusal import Refusal
from gamenight.engine.seats import tidy
from gamenight.features.rooms.codes import CODE
from gamenight.games.registry import GAMES

TITLE_LIMIT = 40
MAX_LISTED = 200


@frozen
class Listing:
    code: str
    game: str
    title: str
    players: int
    free: int
    """Seats that a newcomer may take. With none, the room can only be watched."""


def unpack_listing(data: Json) -> Listing | None:
    match data:
        case {
            "code": str(code),
            "game": str(game),
            "title": str(title),
            "players": int(players),
            "free": int(free),
        } if CODE.fullmatch(code) and game in GAMES and 0 <= players < 100 and 0 <= free < 100:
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
