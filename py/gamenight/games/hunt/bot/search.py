"""Planning a whole roll: every advance of the own hero, then a beam over the spare dice."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from random import Random

from attrs import evolve, frozen

from gamenight.games.hunt.bot.evaluation import CERTAIN
from gamenight.games.hunt.bot.lines import AHEAD, Line, LineGenerator
from gamenight.games.hunt.bot.paths import paths_on
from gamenight.games.hunt.bot.position import Position
from gamenight.games.hunt.rules.editions import DIRECTIONS, NO_POWERS, Costs
from gamenight.games.hunt.rules.state import Acting, State

_ACTION_COST = CERTAIN // 2000
"""What an action must gain to be worth making."""
_PROGRESS_WEIGHT = 10
"""What a bot gives for each unit of its own way, so that of two equal lines it takes the faster."""
_HURRY_AFTER = 30
"""After this many turns, a bot cares more and more for getting on, and less for spoiling."""
_OVERSIGHT = 3
"""A beginner overlooks the superpowers in one turn of so many."""
_WOBBLE = 1
"""A child lays a disc up to so many steps of 15° off the way to the treasure."""


@frozen
class Searcher:
    evaluate: Callable[[Position, int, Costs], int]
    """The worth of a position to the seat that ends its turn there."""
    width: int
    """How many lines are kept after each spare die. The positions judged grow in step with it."""
    variety: int
    bearings: tuple[int, ...]
    stretch: bool = False
    every_bridge: bool = False

    def scaled(self, effort: float) -> "Searcher":
        return evolve(self, width=max(1, round(self.width * effort)))

    def best_line(self, state: State, turn: Acting) -> Line:
        return self.ranked(state, turn)[0]

    def ranked(self, state: State, turn: Acting) -> list[Line]:
        """The lines that the search keeps, the best first. A winning line stands alone."""
        seat, costs = turn.seat, state.settings.costs
        lines = LineGenerator(
            paths_on(state),
            seat,
            costs,
            self.variety,
            self.bearings,
            self.stretch,
            self.every_bridge,
        )
        haste = _PROGRESS_WEIGHT + max(0, state.turns - _HURRY_AFTER) * 4
        judged: dict[Position, int] = {}

        def worth(line: Line) -> int:
            position = line.position
            if position not in judged:
                value = self.evaluate(position, seat, costs)
                judged[position] = value - haste * position.way_left(seat)
            return judged[position] - _ACTION_COST * len(line.actions)

        found = all_advances(lines, Line(Position.of(state), turn.dice))
        if winning := [line for line in found if line.position.is_over()]:
            return [min(winning, key=lambda line: len(line.actions))]
        kept = list(found)
        while found:
            beam = _leading([line for line in found if line.dice.left], worth, self.width)
            grown = (chain(lines.road_works(line), lines.spoilers(line)) for line in beam)
            children = [_leading(_unfinished(each), worth, 1 + self.width // 4) for each in grown]
            found = list(chain.from_iterable(children))
            kept += found
        return sorted(kept, key=worth, reverse=True)


def beginners_line(state: State, turn: Acting, rng: Random) -> Line:
    """Runs as far as it can and builds its road on, whoever else that helps. It spoils nothing."""
    seat, costs = turn.seat, _noticed_powers(state, rng)
    lines = LineGenerator(paths_on(state), seat, costs, variety=1, bearings=(AHEAD,))

    def way_left(line: Line) -> tuple[int, int]:
        return line.position.way_left(seat), len(line.actions)

    line = min(all_advances(lines, Line(Position.of(state), turn.dice)), key=way_left)
    while not line.position.is_over():
        forward = [each for each in lines.road_works(line) if _builds_on(line, each, seat)]
        if not forward:
            break
        line = min(forward, key=lambda each: sum(each.position.far))
    return line


def childs_line(state: State, turn: Acting, rng: Random) -> Line:
    """Never thinks two moves ahead: it goes forward while it can, and else lays a disc in front."""
    seat, costs = turn.seat, _noticed_powers(state, rng)
    line = Line(Position.of(state), turn.dice)

    def way_left(line: Line) -> int:
        return line.position.way_left(seat)

    while not line.position.is_over():
        bearing = rng.randint(-_WOBBLE, _WOBBLE)
        lines = LineGenerator(paths_on(state), seat, costs, variety=0, bearings=(bearing,))
        steps = (each for each in lines.advances(line) if each.actions[:-1] == line.actions)
        if way_left(farthest := min(steps, key=way_left, default=line)) < way_left(line):
            line = farthest
        elif roads := [each for each in lines.road_works(line) if _builds_on(line, each, seat)]:
            line = roads[0]
        else:
            break
    return line


def fresh_approach(state: State, turn: Acting, planned: Line, rng: Random) -> Line | None:
    """If the plan leaves the hero jammed at a tight gap, a line to another spot to try from."""
    seat, paths, start = turn.seat, paths_on(state), Line(Position.of(state), turn.dice)
    if paths.leads_on(planned.position.centre_of(seat), strides=1):
        return None
    lines = LineGenerator(paths, seat, state.settings.costs, variety=len(DIRECTIONS), bearings=())
    fresh = [
        line for line in lines.advances(start) if line.position.centres != start.position.centres
    ]
    rng.shuffle(fresh)
    through = (line for line in fresh if paths.leads_on(line.position.centre_of(seat), strides=4))
    return next(chain(through, fresh), None)


def _noticed_powers(state: State, rng: Random) -> Costs:
    noticed = state.settings.powers and rng.randrange(_OVERSIGHT) > 0
    return state.settings.costs if noticed else NO_POWERS


def _builds_on(before: Line, after: Line, seat: int) -> bool:
    """Whether a disc went from behind the hero to somewhere nearer to the treasure."""
    disc, far = after.actions[-1].disc, before.position.far
    return far[disc] > far[before.position.heroes[seat]] and after.position.far[disc] < far[disc]


def all_advances(lines: LineGenerator, start: Line) -> list[Line]:
    """Every line that moves only the own hero, the shortest first."""
    found, seen = [start], {(start.position, start.dice.usable, len(start.dice.left))}
    for line in found:
        if line.position.is_over():
            continue
        for grown in lines.advances(line):
            key = grown.position, grown.dice.usable, len(grown.dice.left)
            if key not in seen:
                seen.add(key)
                found.append(grown)
    return found


def _unfinished(lines: Iterable[Line]) -> Iterator[Line]:
    """Without those that carry a rival to the treasure."""
    return (line for line in lines if not line.position.is_over())


def _leading(lines: Iterable[Line], worth: Callable[[Line], int], count: int) -> list[Line]:
    """The best lines, counting those as one that reach one position in different orders."""
    distinct = {(line.position, line.dice.left): line for line in lines}
    return sorted(distinct.values(), key=worth, reverse=True)[:count]
