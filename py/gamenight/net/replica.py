"""A guest's copy of a match. Every event that is no secret any more passes through the rules."""

from collections.abc import Callable, Iterator, Mapping

from gamenight.engine import text
from gamenight.engine.data import Json
from gamenight.engine.game import CHANCE, AnyGame
from gamenight.engine.match import MAX_EVENTS, AnyMatch, Match
from gamenight.engine.record import parse_event
from gamenight.engine.refusal import StaleMove
from gamenight.engine.text import Text, say
from gamenight.net.roster import unpack_seats
from gamenight.net.wire import ProtocolError, numbers
from gamenight.session.source import MatchSource, Snapshot, lines_of, snapshot_of

MAX_NOTES = 5000


class Diverged(Exception):
    """The host's log does not continue the one that this guest holds."""


class Replica(MatchSource):
    host = False

    def __init__(
        self,
        match_id: str,
        match: AnyMatch,
        mine: tuple[int, ...],
        request: Callable[[Json], None],
    ) -> None:
        """`match` is what the guest already holds, if only the start. `request` may refuse."""
        self.match_id = match_id
        self.mine = mine
        self.connected = False
        self._known = match
        self.sent: set[tuple[int, int | None]] = set()
        """The seats and decisions of moves on their way to the host."""
        self._request = request
        self._snapshots: dict[int | None, Snapshot] = {}
        self._lines: list[tuple[int, Text]] = []
        self._notes: dict[str, Json] = {}

    @property
    def match(self) -> AnyMatch | None:
        return None if self._snapshots else self.known

    @property
    def known(self) -> AnyMatch:
        return self._known

    @property
    def notes(self) -> Mapping[str, Json]:
        return self._notes

    def snapshot(self, seat: int | None) -> Snapshot:
        if self._snapshots:
            return self._snapshots.get(seat, self._snapshots[None])
        return snapshot_of(self.known, seat)

    def lines(self) -> Iterator[tuple[int, Text]]:
        return reversed(self._lines) if self._snapshots else lines_of(self.known)

    def accepts(self, seat: int, decision: int) -> bool:
        return self.connected and (seat, decision) not in self.sent

    def submit(self, seat: int, move: str, decision: int | None) -> None:
        if self.match is not None:
            self.match.play(seat, move, decision)  # a refusal needs no round trip
        if (seat, decision) in self.sent:
            raise StaleMove(say("The position has changed since that move was chosen."))
        self._send("move", seat=seat, move=move, decision=decision)
        self.sent.add((seat, decision))

    def signal(self, seat: int | None, data: Json) -> None:
        self._send("signal", seat=seat, data=data)

    def close(self) -> None:
        """The guest keeps its copy, for when it comes back."""

    def follow(self, news: dict[str, Json]) -> None:
        """Take in a `play` message. Raises ProtocolError, Diverged, or the Refusal of an event."""
        afresh = "opening" in news
        match = read_opening(news, self.known.game) if afresh else self.known
        mine = numbers(news["mine"], below=len(match.seats)) if "mine" in news else self.mine
        if "stand_in_moves" in news:
            self.stand_in_moves = numbers(news["stand_in_moves"], below=len(match.seats))
        if afresh or "mine" in news or "events" in news:
            match, snapshots = self._continued(match, news.get("events"), afresh=afresh), {}
            if not match.public:
                snapshots, lines = (
                    _read_snapshots(news, match, mine),
                    _read_lines(news.get("lines")),
                )
                self._lines = (lines if afresh else self._lines + lines)[-MAX_EVENTS:]
            self._known, self._snapshots = match, snapshots
        self.mine = mine
        self._update_notes(news, afresh=afresh)
        self.sent = {
            (seat, decision)
            for seat, decision in self.sent
            if seat in mine and not afresh and decision == self.snapshot(seat).decision
        }

    def _send(self, kind: str, **fields: Json) -> None:
        self._request({"type": kind, "match": self.match_id, **fields})

    def _continued(self, match: AnyMatch, entries: Json, *, afresh: bool) -> AnyMatch:
        if not isinstance(entries, list) or match.ply + len(entries) > MAX_EVENTS:
            raise ProtocolError("not a log")
        events = [parse_event(entry) for entry in entries]
        known = self.known
        if afresh and known.ply:
            grown = match.seats[: len(known.seats)] == known.seats
            if not grown or match.options != known.options or events[: known.ply] != known.log:
                raise Diverged
            if match.seats == known.seats:
                match, events = known, events[known.ply :]
        for event in events:
            match = match.play(event.actor, event.move)
        return match

    def _update_notes(self, news: dict[str, Json], *, afresh: bool) -> None:
        changed, gone = news.get("notes", {}), news.get("gone", [])
        if not isinstance(changed, dict) or not isinstance(gone, list):
            raise ProtocolError("not notes")
        dropped = set(map(str, gone))
        kept = {} if afresh else self._notes
        self._notes = {key: note for key, note in kept.items() if key not in dropped} | changed
        if len(self._notes) > MAX_NOTES:
            raise ProtocolError("too many notes")


def read_opening(news: dict[str, Json], game: AnyGame) -> AnyMatch:
    """Raises ProtocolError or BadSetup."""
    match news.get("opening"):
        case {"seats": seats, "options": dict(options)}:
            return Match.start(game, unpack_seats(seats), options)
    raise ProtocolError("no opening")


def _read_snapshots(
    news: dict[str, Json], start: AnyMatch, mine: tuple[int, ...]
) -> dict[int | None, Snapshot]:
    game, views = start.game, news.get("views", ())
    (ply,) = numbers([news.get("ply")], below=MAX_EVENTS)
    actors = numbers(news.get("actors"), below=len(start.seats), least=CHANCE)

    snapshots: dict[int | None, Snapshot] = {}

    def read(data: Json) -> Snapshot:
        match data:
            case [view, list(moves), int(decision), bool(can_undo)]:
                seen = (
                    snapshots[None].view if snapshots and view is None else game.unpack_view(view)
                )
                shared = (start.seats, start.options, seen, ply, actors, None)
                return Snapshot(*shared, [game.parse(str(m)) for m in moves], decision, can_undo)
        raise ValueError("not a view")

    try:
        for seat, data in zip((None, *mine), views, strict=True):
            snapshots[seat] = read(data)
    except (ValueError, TypeError) as error:
        raise ProtocolError(str(error)) from None
    return snapshots


def _read_lines(data: Json) -> list[tuple[int, Text]]:
    try:
        lines = [(ply, text.unpack(line)) for ply, line in data]
    except (ValueError, TypeError) as error:
        raise ProtocolError(str(error)) from None
    return [(ply, line) for ply, line in lines if type(ply) is int and isinstance(line, Text)]
