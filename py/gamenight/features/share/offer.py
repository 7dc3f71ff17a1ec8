"""What there is to share of a match, and the link to each thing."""

from collections.abc import Sequence
from enum import StrEnum

from attrs import evolve, field, frozen

from gamenight.app.shell.link import MAX_QUESTION, Link
from gamenight.engine.match import AnyMatch
from gamenight.engine.record import pack_record
from gamenight.engine.seats import LEVELS, Seat, tidy
from gamenight.features.share.fragment import write_fragment
from gamenight.features.share.notes import Notes, with_notes
from gamenight.games.registry import Entry
from gamenight.session.table import STAND_IN


class Purpose(StrEnum):
    STEP = "step"
    SOLVE = "solve"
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
    notes: Notes = field(factory=dict)
    rated: bool = False
    """Whether a rating is at stake, so that the moves and the hint are kept back."""

    @property
    def moment(self) -> AnyMatch | None:
        return self.match if self.match is None or self.ply is None else self.match.at(self.ply)

    @property
    def open(self) -> bool:
        """Whether the record may be given out."""
        return self.match is not None and self.match.public and not self.rated

    @property
    def mover(self) -> int | None:
        """The seat to set a puzzle or a hint for: the one shown if it is to move, else another."""
        actors = [seat for seat in self.moment.actors if seat >= 0] if self.moment else []
        if not (self.open and actors):
            return None
        return self.seat if self.seat in actors else actors[0]

    @property
    def purposes(self) -> list[Purpose]:
        possible = {
            Purpose.STEP: self.open,
            Purpose.SOLVE: self._has_turn(),
            Purpose.PLAY: self.open and self.moment and self.moment.result is None,
            Purpose.NEW: True,
        }
        return [purpose for purpose, can in possible.items() if can]

    def seat_for(self, purpose: Purpose) -> int | None:
        """Whose side a link or a picture shows. While there are secrets, nobody's."""
        if self.match is None or not self.match.public:
            return None
        return self.mover if purpose is Purpose.SOLVE else self.seat

    def link(
        self,
        purpose: Purpose,
        *,
        hints: bool = False,
        names: bool = True,
        notes: bool = True,
        question: str = "",
    ) -> Link:
        """A purpose that is not on offer gives a new game."""
        guided = {"hints": "1"} if hints and purpose in (Purpose.PLAY, Purpose.NEW) else {}
        match, moment = self.match, self.moment
        if not (match and moment) or purpose is Purpose.NEW or purpose not in self.purposes:
            return Link({"game": self.entry.id, **self._lineup(), **self._switches(), **guided})
        # Whoever plays on is not told what came next. A secret game travels only as a whole.
        shared = moment if purpose is not Purpose.STEP and moment.public else match
        told = self.notes if notes and purpose is Purpose.STEP else {}
        params = {"game": self.entry.id}
        if moment is not shared or told or purpose is Purpose.SOLVE:
            params["at"] = str(moment.ply)
        if (seat := self.seat_for(purpose)) is not None:
            params["seat"] = str(seat)
        if purpose is not Purpose.STEP:
            params[purpose.value] = "1"
        if purpose is Purpose.SOLVE and (asked := tidy(question, MAX_QUESTION)):
            params["question"] = asked
        record = pack_record(shared if names else nameless(shared))
        return Link(params | guided, write_fragment(with_notes(record, told)))

    def _has_turn(self) -> bool:
        moment = self.moment if self.entry.searches and self.mover is not None else None
        return moment is not None and moment.game.has_turn(moment.state)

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


def nameless(match: AnyMatch) -> AnyMatch:
    return evolve(match, seats=tuple(evolve(seat, name="") for seat in match.seats))
