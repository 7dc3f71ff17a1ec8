"""What there is to share of a match, and the link to each thing."""

from collections.abc import Sequence
from enum import StrEnum

from attrs import frozen

from gamenight.app.shell.link import Link
from gamenight.engine.match import AnyMatch
from gamenight.engine.record import pack_record
from gamenight.engine.seats import LEVELS, Seat
from gamenight.features.share.fragment import write_fragment
from gamenight.games.registry import Entry
from gamenight.session.table import STAND_IN


class Purpose(StrEnum):
    STEP = "step"
    PLAY = "play"
    NEW = "new"


@frozen
class Offer:
    entry: Entry
    seats: Sequence[Seat]
    match: AnyMatch | None
    """None where only a room's host has the log."""
    seat: int | None = None
    ply: int | None = None
    """The moment, if it is not the latest."""

    @property
    def purposes(self) -> list[Purpose]:
        if self.match is None or not self.match.public:
            return [Purpose.NEW]
        over = self._moment(self.match).result is not None
        return [purpose for purpose in Purpose if not (over and purpose is Purpose.PLAY)]

    def link(self, purpose: Purpose, *, hints: bool = False, names: bool = True) -> Link:
        """A purpose that is not on offer gives a new game."""
        guided = {"hints": "1"} if hints and purpose is not Purpose.STEP else {}
        if self.match is None or purpose is Purpose.NEW or purpose not in self.purposes:
            return Link({"game": self.entry.id, **self._lineup(), **self._switches(), **guided})
        moment = self._moment(self.match)
        playing = purpose is Purpose.PLAY
        # Whoever plays on is not told what came next. A secret game travels only as a whole.
        shared = moment if playing and moment.public else self.match
        params = {"game": self.entry.id}
        if moment is not shared:
            params["at"] = str(moment.ply)
        if self.seat is not None:
            params["seat"] = str(self.seat)
        if playing:
            params["play"] = "1"
        record = pack_record(shared)
        if not names:
            record["seats"] = [seat | {"name": ""} for seat in record["seats"]]
        return Link(params | guided, write_fragment(record))

    def _moment(self, match: AnyMatch) -> AnyMatch:
        return match if self.ply is None else match.at(self.ply)

    def _switches(self) -> dict[str, str]:
        options = self.match.options if self.match else {}
        return {name: "1" for name in self.entry.game.link_switches if options.get(name)}

    def _lineup(self) -> dict[str, str]:
        levels = [seat.bot if seat.bot in LEVELS else STAND_IN for seat in self.seats if seat.bot]
        people = len(self.seats) - len(levels)
        if not people:
            people, levels = 1, levels[1:]
        bots = {"bots": ",".join(levels)} if levels else {}
        return bots if bots and people == 1 else {"humans": str(people), **bots}
