"""What each tap means during a turn, and which tap leads toward a given move."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import cached_property
from typing import TypeAlias

from attrs import frozen

from gamenight.games.hunt.rules.geometry import distance
from gamenight.games.hunt.rules.moves import Action, Hop, Move, Relocate, Ride, StepTo, Swap
from gamenight.games.hunt.rules.state import State
from gamenight.games.hunt.screens.players import cared_for

Power: TypeAlias = type[Action]


@frozen
class Selection:
    """What the player has picked so far."""

    power: Power | None = None
    disc: int | None = None


NOTHING = Selection()


class Choices:
    """A seat's legal moves, sorted by the taps that make them."""

    def __init__(self, state: State, seat: int, moves: Sequence[Move]) -> None:
        self.state = state
        self.own = None if state.is_home(seat) else state.disc_of(seat)
        self.cared_for = state.disc_of(cared_for(state, seat))
        """The own hero's disc, or once that is home a friend's."""
        self.moves = moves

    @cached_property
    def powers(self) -> set[Power]:
        return {type(move) for move in self.moves if isinstance(move, Hop | Ride | Swap)}

    @cached_property
    def _carried(self) -> set[Selection]:
        return {_holding(move) for move in self.moves if isinstance(move, Relocate | Ride)}

    @cached_property
    def _walks(self) -> set[Move]:
        return {move for move in self.moves if isinstance(move, StepTo | Hop | Swap)}

    def carries(self, held: Selection) -> bool:
        """Whether this is a disc in the hand, which wants a spot."""
        return held in self._carried

    def walk(self, disc: int) -> Move | None:
        """How the own hero gets there: by a die with that number, or else by a Hop."""
        ways = (StepTo(disc), Hop(self.own, disc)) if self.own else ()
        return next((move for move in ways if move in self._walks), None)

    def tap_disc(self, held: Selection, disc: int) -> Move | Selection | None:
        """A move, a new pick, or None if the tap can do nothing."""
        if held.power is not None:
            return self._tap_with(held.power, held.disc, disc)
        walk, lift = self.walk(disc), Selection(disc=disc)
        if disc == held.disc:
            return walk or NOTHING
        if disc == self.own:
            return lift if any(map(self.walk, self.state.table.neighbours(disc))) else None
        if self.carries(held):  # a tap that just misses its spot must not spend a die
            return lift if self.carries(lift) else NOTHING
        # A disc that can do both is stepped on if it lies ahead, and picked up if it lies behind.
        ahead = isinstance(walk, StepTo) and self._ahead(disc)
        if walk and (ahead or held.disc == self.own or not self.carries(lift)):
            return walk
        return lift if self.carries(lift) else None

    def tap_die(self, held: Selection, face: int) -> Move | Selection | None:
        """A die picks up its disc, which reaches one that is out of view too."""
        lift = Selection(disc=face)
        if self.carries(lift):
            return NOTHING if held == lift else lift
        return StepTo(face) if StepTo(face) in self._walks else None

    def tap_power(self, held: Selection, power: Power) -> Selection | None:
        if power not in self.powers:
            return None
        if held.power is power:
            return NOTHING
        own_only = power is not Ride and all(self.own in pair for pair in self._pairs(power))
        return Selection(power, self.own if own_only else None)

    def next_tap(self, held: Selection, move: Move, in_view: Collection[int]) -> str:
        """The id of the control that makes the move, or comes a step nearer to it."""
        match move:
            case Relocate(disc) | Ride(disc) if held == _holding(move):
                return "spot"
            case Relocate(disc):
                direct = disc in in_view and self.tap_disc(held, disc) == Selection(disc=disc)
                return f"disc-{disc}" if direct else f"die-{disc}"
            case StepTo(disc):
                return power_id(held.power) if held.power else f"disc-{disc}"
            case Hop(disc=disc) if self.tap_disc(held, disc) == move:
                return f"disc-{disc}"
            case Hop() | Ride() | Swap() if held.power is not type(move):
                return power_id(type(move))
            case Ride(disc):
                return f"disc-{disc}"
            case Hop(start, disc) | Swap(start, disc):
                if held.disc in (start, disc):
                    return f"disc-{start + disc - held.disc}"
                return f"disc-{held.disc or start}"
        return "end-turn"

    def _tap_with(self, power: Power, first: int | None, disc: int) -> Move | Selection | None:
        if disc == first:
            return Selection(power)
        if power is Ride:
            return Selection(power, disc) if self.carries(Selection(power, disc)) else None
        pairs = self._pairs(power)
        if first is not None and (first, disc) in pairs:
            return pairs[first, disc]
        return Selection(power, disc) if any(start == disc for start, _ in pairs) else None

    def _pairs(self, power: Power) -> dict[tuple[int, int], Move]:
        moves = (move for move in self._walks if isinstance(move, Hop | Swap))
        return {(move.start, move.disc): move for move in moves if type(move) is power}

    def _ahead(self, disc: int) -> bool:
        table = self.state.table
        assert table.treasure is not None
        here, there = table.centre(self.cared_for), table.centre(disc)
        return distance(there, table.treasure) < distance(here, table.treasure)


def power_id(power: Power) -> str:
    return f"power-{power.__name__.lower()}"


def _holding(move: Relocate | Ride) -> Selection:
    return Selection(Ride if isinstance(move, Ride) else None, move.disc)
