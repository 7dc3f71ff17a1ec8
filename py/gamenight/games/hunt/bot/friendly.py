"""Planning a roll without spite: for everyone in Together, and as a child's hint.

A line's position holds only the heroes that are still on their way.
"""

from collections.abc import Iterator
from itertools import chain
from random import Random
from typing import NamedTuple

from attrs import evolve, frozen

from gamenight.engine.bot import HINT
from gamenight.games.hunt.bot.lines import AHEAD, Line, LineGenerator
from gamenight.games.hunt.bot.paths import paths_on
from gamenight.games.hunt.bot.position import MEMBERS, Position
from gamenight.games.hunt.rules.editions import DIAMETER, MM, NO_POWERS
from gamenight.games.hunt.rules.moves import Action, Relocate, Ride
from gamenight.games.hunt.rules.state import Acting, State

_HOMECOMING = 4 * DIAMETER
"""What a hero's last step is worth beyond its length. All worths are lengths."""
_ACTION_COST = 2 * MM
_HOPE = 25
"""A road counts for so many percent of what it promises, so that no step is put off to keep it."""


@frozen
class Style:
    width: int
    """How many lines are kept after each further move."""
    variety: int
    bearings: tuple[int, ...] = (AHEAD,)
    stretch: bool = False
    oversight: int = 0
    """In how many turns of three it overlooks the superpowers."""
    harmless: bool = False
    """Whether it leaves the other heroes where they are, with the discs in front of them."""


_HARD = Style(width=8, variety=2, bearings=(0, -4, 4), stretch=True)
STYLES = {
    "gentle": Style(width=1, variety=0, oversight=1),
    "easy": Style(width=1, variety=1, oversight=1),
    "normal": Style(width=4, variety=1),
    "hard": _HARD,
    HINT: evolve(_HARD, width=16, variety=3),
}
CHILDS_HINT = evolve(_HARD, width=12, variety=3, oversight=3, harmless=True)
"""It tries the flanks too, or a child behind another hero would only be told to end the turn."""
CHILDS_RIVAL = Style(width=1, variety=0, oversight=3, harmless=True)
"""`gentle` in a race with a child. Or it would take the roads that the child's hints leave it."""


class _Turn(NamedTuple):
    line: Line
    walkers: tuple[int, ...]
    """The seat of each hero in the line's position."""


def best_actions(state: State, turn: Acting, style: Style, rng: Random) -> tuple[Action, ...]:
    """A beam search, one move at a time."""
    search = _Search(state, turn.seat, style, rng)
    on_the_way = evolve(state, heroes=tuple(state.heroes[seat] for seat in state.walkers))
    beam = [_Turn(Line(Position.of(on_the_way), turn.dice), state.walkers)]
    best = beam[0]
    while beam:
        grown = chain.from_iterable(map(search.grown, beam))
        distinct = {(each.line[:2], each.walkers): each for each in grown}
        ranked = sorted(distinct.values(), key=search.worth, reverse=True)
        best = max((best, *ranked[:1]), key=search.worth)
        beam = [each for each in ranked if each.line.dice.left][: style.width]
    return best.line.actions


class _Search:
    def __init__(self, state: State, seat: int, style: Style, rng: Random) -> None:
        costs = NO_POWERS if rng.randrange(3) < style.oversight else state.settings.costs
        self._seat, self._harmless = seat, style.harmless
        self._side = set(range(state.seats)) if state.settings.together else {seat}
        self._lines = [
            LineGenerator(paths_on(state), i, costs, style.variety, style.bearings, style.stretch)
            for i in range(state.seats)
        ]

    def grown(self, turn: _Turn) -> Iterator[_Turn]:
        """The own hero's advances, and Rides and roads for every hero of its side."""
        for index, seat in enumerate(turn.walkers):
            if seat not in self._side:
                continue
            lines = self._lines[index]
            advances = lines.advances(turn.line)
            if seat != self._seat:
                advances = (line for line in advances if isinstance(line.actions[-1], Ride))
            for line in chain(advances, lines.road_works(turn.line)):
                if not (self._harmless and self._harms(turn, line)):
                    yield _without_arrivals(line, turn.walkers)

    def worth(self, turn: _Turn) -> int:
        """The hero that is farthest behind counts twice, since all must get home."""
        position, _, actions = turn.line
        discs = [d for d, s in zip(position.heroes, turn.walkers, strict=True) if s in self._side]
        ways = [
            position.far[disc] + _HOMECOMING - _prospect(position, disc) * _HOPE // 100
            for disc in discs
        ]
        return -sum(ways) - max(ways, default=0) - _ACTION_COST * len(actions)

    def _harms(self, before: _Turn, line: Line) -> bool:
        was = before.line.position
        others = [d for d, s in zip(was.heroes, before.walkers, strict=True) if s != self._seat]
        return any(
            action.disc in others
            or (
                isinstance(action, Relocate)
                and any(action.disc in _ahead_of(was, other) for other in others)
            )
            for action in line.actions[len(before.line.actions) :]
        )


def _without_arrivals(line: Line, walkers: tuple[int, ...]) -> _Turn:
    position = line.position
    if not position.is_over():
        return _Turn(line, walkers)
    left = {s: d for s, d in zip(walkers, position.heroes, strict=True) if position.far[d] > 0}
    return _Turn(line._replace(position=position._replace(heroes=(*left.values(),))), (*left,))


def _ahead_of(position: Position, disc: int) -> list[int]:
    """The free discs that touch this one and are nearer to the treasure."""
    _, far, links, heroes = position
    return [
        other for other in MEMBERS[links[disc]] if far[other] < far[disc] and other not in heroes
    ]


def _prospect(position: Position, disc: int) -> int:
    """About what the road in front of a disc gains with the next roll, which has each number
    about every other time."""
    far = position.far
    gains = sorted(
        far[disc] - far[step] + (_prospect(position, step) if far[step] > 0 else _HOMECOMING)
        for step in _ahead_of(position, disc)
    )
    expected = 0
    for gain in gains:
        expected = (expected + gain) // 2
    return expected
