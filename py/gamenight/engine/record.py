"""The record of a match: its options, seats and log, as JSON."""

import json
import re
from collections.abc import Callable

from gamenight.engine.data import Json, read_json
from gamenight.engine.game import CHANCE, AnyGame
from gamenight.engine.match import MAX_EVENTS, AnyMatch, Event, Match
from gamenight.engine.refusal import BadRecord, BadSetup, MalformedMove, Refusal, excerpt
from gamenight.engine.seats import Seat, tidy
from gamenight.engine.text import say

FORMAT = 1
MAX_SIZE = 2_000_000
"""Room for the longest log, with its seats and options."""
MAX_SEATS = 100
"""An event names its seat in two digits."""
_ENTRY = re.compile(r"(\*|[0-9]{1,2}) (.{1,4000})")


def pack_record(match: AnyMatch) -> Json:
    game = match.game
    off = {name for name in game.house_rules if match.options[name] == game.defaults[name]}
    return {
        "format": FORMAT,
        "game": game.id,
        "options": {name: value for name, value in match.options.items() if name not in off},
        "seats": [pack_seat(seat) for seat in match.seats],
        "log": [str(event) for event in match.log],
    }


def write_record(match: AnyMatch) -> str:
    return record_text(pack_record(match))


def record_text(record: Json) -> str:
    """A record as a file, with one event on each line."""
    return json.dumps(record, ensure_ascii=False, indent=1) + "\n"


def read_record(text: str | bytes, game_named: Callable[[str], AnyGame]) -> AnyMatch:
    """Replay a record's file through the rules. Raises BadRecord."""
    return unpack_record(read_json(text, limit=MAX_SIZE, refusal=BadRecord), game_named)


def game_of(data: Json) -> str:
    """The id of a record's game, which must be loaded before the rest can be read."""
    match data:
        case {"format": int(number)} if number > FORMAT:
            raise BadRecord(say("This game needs a newer version of Game Night."))
        case {"format": 1, "game": str(name), "options": dict(), "seats": list(), "log": list()}:
            return name
    raise BadRecord(say("It is not a game record: one has format, game, options, seats and log."))


def unpack_record(data: Json, game_named: Callable[[str], AnyGame]) -> AnyMatch:
    try:
        game = game_named(game_of(data))
        match = Match.start(game, [unpack_seat(seat) for seat in data["seats"]], data["options"])
    except BadSetup as refusal:
        raise BadRecord(refusal.text, refusal.rule) from refusal
    if len(data["log"]) > MAX_EVENTS:
        raise BadRecord(say("The log is too long: the limit is {limit} events.", limit=MAX_EVENTS))
    for entry in data["log"]:
        try:
            event = parse_event(entry)
            match = match.play(event.actor, event.move)
        except Refusal as refusal:
            reason = say(
                "Event {number} of the log, “{event}”, is refused. {reason}",
                number=match.ply + 1,
                event=excerpt(entry),
                reason=refusal.text,
            )
            raise BadRecord(reason, refusal.rule) from refusal
    return match


def parse_event(entry: Json) -> Event:
    parts = _ENTRY.fullmatch(entry) if isinstance(entry, str) else None
    if parts is None:
        raise MalformedMove(say("An event is a seat’s number or *, a space, and a move."))
    return Event(CHANCE if parts[1] == "*" else int(parts[1]), parts[2])


def pack_seat(seat: Seat) -> Json:
    return {"name": seat.name, "bot": seat.bot, "team": seat.team}


def unpack_seat(data: Json) -> Seat:
    match data:
        case {"name": str(name), "bot": str() | None as bot, "team": int() | None as team}:
            return Seat(tidy(name), tidy(bot or "") or None, team)
    raise BadRecord(say("A seat must have a name, a bot and a team."))
