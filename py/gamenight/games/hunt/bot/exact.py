"""The exact search of one roll: whether it can reach the treasure, and in how few actions.

A disc can be laid at about 120 spots, so the search never tries them blindly. It lists the
outlines of a turn, which say what each die does and leave open where discs go. Then it fills in
one outline at a time, from the treasure backward: a disc that the hero will stand on must lie
within so many contacts of both, and its anchor within one more diameter.

A piece is a disc during one stay at one spot. So a disc that is laid becomes a new piece.
"""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from attrs import evolve

from gamenight.engine.exact import Budget, OutOfBudgetError, Solution
from gamenight.games.hunt.bot.paths import paths_on
from gamenight.games.hunt.rules.dice import Dice
from gamenight.games.hunt.rules.editions import (
    CONTACT,
    DIAMETER,
    DIRECTIONS,
    NUMBERS,
    SLACK,
    TABLE_LENGTH,
    TABLE_WIDTH,
)
from gamenight.games.hunt.rules.geometry import Point, distance, touching
from gamenight.games.hunt.rules.moves import Action, Hop, Relocate, Ride, StepTo, Swap
from gamenight.games.hunt.rules.state import Acting, State

_TREASURE = 0
"""Its number as a piece. The discs, as they lie before the turn, keep theirs."""
_ANYWHERE = TABLE_WIDTH + TABLE_LENGTH
_ANCHOR_RANGE = DIAMETER + 1
"""No direction is as long as this."""
_OVERLAPPING = (DIAMETER - SLACK) ** 2

_Circles: TypeAlias = tuple[tuple[Point, int], ...]
"""A centre must lie inside each of these."""
_Spot: TypeAlias = tuple[int, Point]
"""A direction from an anchor, and the centre that it gives."""


class _Laying(NamedTuple):
    action: int
    """Its index among the outline's actions."""
    lifted: int
    """The piece that the disc was until then."""
    others: dict[int, int]
    """The other discs at that moment, by their pieces."""
    carries_rival: bool


class _Outline(NamedTuple):
    dice: Dice
    own: int
    rivals: frozenset[int]
    """The discs that they stand on. Which of them stands where makes no difference to a win."""
    pieces: dict[int, int]
    """By disc."""
    trail: tuple[tuple[int, int], ...]
    """Each piece that the hero stands on, and how far it can have come by then."""
    layings: dict[int, _Laying]
    """By the piece that each makes."""
    actions: tuple[Action, ...] = ()
    """Anchors and directions are not filled in."""

    def walked(self, dice: Dice, action: StepTo | Hop | Swap, stride: int) -> "_Outline":
        disc = action.disc
        rivals = self.rivals ^ {disc, self.own} if disc in self.rivals else self.rivals
        trail = (*self.trail, (self.pieces[disc], self.trail[-1][1] + stride))
        actions = (*self.actions, action)
        return _Outline(dice, disc, rivals, self.pieces, trail, self.layings, actions)

    def laid(self, dice: Dice, action: Relocate | Ride) -> "_Outline":
        disc, piece, trail = action.disc, len(NUMBERS) + 1 + len(self.layings), self.trail
        others = {self.pieces[other]: other for other in NUMBERS if other != disc}
        laying = _Laying(len(self.actions), self.pieces[disc], others, disc in self.rivals)
        if disc == self.own:
            trail = (*trail, (piece, trail[-1][1] + _ANYWHERE))
        pieces, layings = self.pieces | {disc: piece}, self.layings | {piece: laying}
        actions = (*self.actions, action)
        return _Outline(dice, self.own, self.rivals, pieces, trail, layings, actions)


def solve(state: State, budget: int) -> Solution[Action]:
    """A shortest win for the seat that has rolled, with the value 1. Else no moves, and 0."""
    search = _Search(state, Budget(budget))
    try:
        moves, finished = next(search.wins(), ()), True
    except OutOfBudgetError:
        moves, finished = (), False
    return Solution(moves, int(bool(moves)), finished, search.budget.spent)


class _Search:
    def __init__(self, state: State, budget: Budget) -> None:
        assert isinstance(state.phase, Acting) and state.table.treasure is not None
        self.budget = budget
        self._costs = state.settings.costs
        self._has_room = paths_on(state).has_room
        self._centres = dict(enumerate((state.table.treasure, *state.table.discs)))
        """Of the pieces that have one so far."""
        self._chosen: dict[int, tuple[int, int]] = {}
        """The anchor and the direction of each piece that has been laid."""
        self._seen: dict[tuple[Point, _Circles], list[_Spot]] = {}
        own = state.disc_of(state.phase.seat)
        rivals = frozenset(map(state.disc_of, range(state.seats))) - {own}
        pieces = {disc: disc for disc in NUMBERS}
        self._start = _Outline(state.phase.dice, own, rivals, pieces, ((own, 0),), {})

    def wins(self) -> Iterator[tuple[Action, ...]]:
        """The shortest first."""
        outlines = [self._start]
        for outline in outlines:
            for longer in self._continuations(outline):
                self.budget.spend()
                if len(longer.trail) > len(outline.trail) and self._in_range(longer, CONTACT):
                    yield from self._filled_in(longer)
                dice, costs = longer.dice, self._costs
                leaps = dice.most_alike >= min(costs.ride, costs.swap)
                if dice.left and (leaps or self._in_range(longer, CONTACT * (len(dice.left) + 1))):
                    outlines.append(longer)

    def _continuations(self, outline: _Outline) -> Iterator[_Outline]:
        dice, own, costs = outline.dice, outline.own, self._costs
        here, near = self._centres.get(outline.pieces[own]), []
        for disc, piece in outline.pieces.items():
            there = self._centres.get(piece)
            if disc != own and (not here or not there or touching(here, there)):
                near.append(disc)
        for disc in dice.usable:
            if disc in near:
                yield outline.walked(dice.without(disc), StepTo(disc), CONTACT)
            if disc != own and disc not in outline.rivals:
                yield outline.laid(dice.without(disc), Relocate(disc, 0, 0))
        alike = dice.most_alike
        for disc in near if alike >= costs.hop else ():
            yield outline.walked(dice.without_alike(costs.hop), Hop(own, disc), CONTACT)
        for disc in (own, *sorted(outline.rivals)) if alike >= costs.ride else ():
            yield outline.laid(dice.without_alike(costs.ride), Ride(disc, 0, 0))
        for disc in sorted(outline.rivals) if alike >= costs.swap else ():
            yield outline.walked(dice.without_alike(costs.swap), Swap(own, disc), _ANYWHERE)

    def _in_range(self, outline: _Outline, more: int) -> bool:
        """Whether the treasure may be less than so much beyond the trail's end."""
        centres, end = self._centres, outline.trail[-1][1] + more
        return all(
            distance(centres[piece], centres[_TREASURE]) < end - come
            for piece, come in outline.trail
            if piece in centres
        )

    def _filled_in(self, outline: _Outline) -> Iterator[tuple[Action, ...]]:
        """Discs that only make room come last, since nearly any spot will do for them."""
        trodden = [piece for piece, _ in reversed(outline.trail)]
        ending = (_TREASURE, outline.trail[-1][1] + CONTACT)
        outline = outline._replace(trail=(*outline.trail, ending))
        for _ in self._place_all(outline, [*trodden, *outline.layings]):
            actions = list(outline.actions)
            for piece, laying in outline.layings.items():
                action, (anchor, direction) = actions[laying.action], self._chosen[piece]
                assert isinstance(action, Relocate | Ride)
                actions[laying.action] = evolve(action, anchor=anchor, direction=direction)
            yield tuple(actions)

    def _place_all(self, outline: _Outline, pieces: list[int]) -> Iterator[None]:
        """Like `_place`, it yields once for each way, while `_centres` holds that way."""
        if not pieces:
            yield
            return
        for _ in self._place(outline, pieces[0], ()):
            yield from self._place_all(outline, pieces[1:])

    def _place(self, outline: _Outline, piece: int, wanted: _Circles) -> Iterator[None]:
        centres = self._centres
        if piece in centres:
            yield
            return
        circles = wanted + self._circles(outline, piece)
        wider = tuple([(centre, radius + _ANCHOR_RANGE) for centre, radius in circles])
        for anchor, disc in outline.layings[piece].others.items():
            for _ in self._place(outline, anchor, wider):
                self.budget.spend()
                circles = wanted + self._circles(outline, piece)
                for direction, centre in self._spots(centres[anchor], circles):
                    if self._fits(outline, piece, centre):
                        centres[piece], self._chosen[piece] = centre, (disc, direction)
                        yield
                        del centres[piece]

    def _circles(self, outline: _Outline, piece: int) -> _Circles:
        """What the trail demands of a piece. For a neighbour on it, that is exactly a contact."""
        centres, trail = self._centres, outline.trail
        return tuple(
            (centres[other], abs(come - other_come))
            for trodden, come in trail
            if trodden == piece
            for other, other_come in trail
            if other in centres
        )

    def _spots(self, anchor: Point, circles: _Circles) -> list[_Spot]:
        """Where a disc could lie against an anchor, were there no other discs."""
        spots = self._seen.get((anchor, circles))
        if spots is None:
            x, y = anchor
            spots = [(index, (x + dx, y + dy)) for index, (dx, dy) in enumerate(DIRECTIONS)]
            for (cx, cy), radius in circles:
                limit = radius * radius
                spots = [s for s in spots if (s[1][0] - cx) ** 2 + (s[1][1] - cy) ** 2 < limit]
            spots = [spot for spot in spots if self._has_room(spot[1])]
            self._seen[anchor, circles] = spots
        return spots

    def _fits(self, outline: _Outline, piece: int, centre: Point) -> bool:
        """Whether it agrees with the pieces that have a centre, be they earlier or later."""
        self.budget.spend()
        layings, (x, y) = outline.layings, centre
        laying = layings[piece]
        for other, there in self._centres.items():
            if (x - there[0]) ** 2 + (y - there[1]) ** 2 >= _OVERLAPPING:
                continue
            later = layings.get(other)
            if other in laying.others or (later and piece in later.others):
                return False
            same_disc = other == laying.lifted or (later and later.lifted == piece)
            if same_disc and distance(centre, there) <= SLACK:
                return False
        return not (laying.carries_rival and touching(centre, self._centres[_TREASURE]))
