"""The updates of a match for one guest: what has changed, without others' secrets."""

from functools import cached_property
from itertools import takewhile

from gamenight.engine import text
from gamenight.engine.data import Json
from gamenight.engine.match import AnyMatch
from gamenight.engine.record import pack_seat
from gamenight.engine.seats import Seat
from gamenight.session.source import Snapshot, snapshot_of
from gamenight.session.table import Table


class Views:
    """One moment of a match with secrets. What guests have in common is packed once for all."""

    def __init__(self, match: AnyMatch) -> None:
        self._match = match
        self._lines: dict[int, Json] = {}

    def pack(self, mine: tuple[int, ...], since: int) -> dict[str, Json]:
        """A spectator's view, and each own seat's, which is null if it shows no more."""
        match, (public, packed) = self._match, self._spectators
        views = [_pack(public, packed)]
        for now in (snapshot_of(match, seat) for seat in mine):
            views.append(
                _pack(now, None if now.view == public.view else match.game.pack_view(now.view))
            )
        if since not in self._lines:
            moments = takewhile(lambda moment: moment.ply > since, match.backwards())
            lines = ((moment.ply, moment.description()) for moment in moments)
            self._lines[since] = [[ply, text.pack(line)] for ply, line in lines if line][::-1]
        shared = {"ply": match.ply, "actors": list(match.actors), "lines": self._lines[since]}
        return {**shared, "views": views}

    @cached_property
    def _spectators(self) -> tuple[Snapshot, Json]:
        now = snapshot_of(self._match, None)
        return now, self._match.game.pack_view(now.view)


class Feed:
    """Lasts as long as one channel. `Replica` is its other end."""

    def __init__(self, match_id: str, table: Table) -> None:
        self.match_id = match_id
        self._table = table
        self._seats: tuple[Seat, ...] | None = None
        self._last_sent: tuple[int, tuple[int, ...]] | None = None
        """The ply and the guest's seats, as last sent."""
        self._logged = self._stood_in = 0
        self._notes: dict[str, Json] = {}

    def news(self, mine: tuple[int, ...], views: Views | None = None) -> Json:
        """The next `play` message, or None if nothing has changed. Feeds may share `views`."""
        match = self._table.match
        news: dict[str, Json] = {}
        if match.seats != self._seats:
            self._seats, self._last_sent, self._logged, self._notes = match.seats, None, 0, {}
            seats = [pack_seat(seat) for seat in match.seats]
            news["opening"] = {"seats": seats, "options": dict(match.options)}
        if self._last_sent != (match.ply, mine):
            news["mine"] = list(mine)
            if not match.public:
                since = self._last_sent[0] if self._last_sent else 0
                news |= (views or Views(match)).pack(mine, since)
            disclosed = match.disclosed
            fresh = takewhile(lambda moment: moment.ply > self._logged, disclosed.backwards())
            news["events"] = [str(moment.event) for moment in fresh][::-1]
            self._logged = disclosed.ply
            self._last_sent = (match.ply, mine)
        if len(stand_in_moves := self._table.stand_in_moves) > self._stood_in:
            news["stand_in_moves"], self._stood_in = list(stand_in_moves), len(stand_in_moves)
        news |= self._note_changes(mine)
        return {"type": "play", "match": self.match_id, **news} if news else None

    def _note_changes(self, mine: tuple[int, ...]) -> dict[str, Json]:
        before, now = self._notes, dict(self._table.referee.notes_for(mine))
        self._notes = now
        changed = {
            key: note for key, note in now.items() if key not in before or before[key] is not note
        }
        gone = [key for key in before if key not in now]
        return {"notes": changed, "gone": gone} if changed or gone else {}


def _pack(now: Snapshot, view: Json) -> Json:
    return [view, [str(move) for move in now.moves], now.decision, now.can_undo]
