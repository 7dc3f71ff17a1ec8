"""Why a hint's move is good: facts that are read off the boards of its plan, the weightiest first.

A reason shows a `route` (an animal, then its stops), some `cells` or some `animals`.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

from gamenight.engine.bot import Highlight, Reason
from gamenight.engine.text import Text, say, say_n
from gamenight.games.zoo.bot.outcome import Outcome, way_home
from gamenight.games.zoo.rules import turn
from gamenight.games.zoo.rules.animals import terrain_under
from gamenight.games.zoo.rules.draft import leading_terrain
from gamenight.games.zoo.rules.moves import Bonus, Discard, Discover, End, Go, Pass, Place, Store
from gamenight.games.zoo.rules.pieces import (
    DRAFTS,
    DRAFTS_PER_ROUND,
    STARS,
    Cell,
    Species,
    Terrain,
    cell_name,
)
from gamenight.games.zoo.rules.scoring import score
from gamenight.games.zoo.rules.state import Animal, Board, Origin, Phase, State
from gamenight.games.zoo.rules.words import ON_TERRAIN, SPECIES, SPECIES_AS_OBJECT, gains

MOST_REASONS = 4
_Weighed: TypeAlias = tuple[float, Reason]
"""A reason after roughly the points that it stands for."""
_HOMECOMING, _ACTION = 9, 2


def for_move(state: State, plan: Outcome) -> list[Reason]:
    """For the plan's first move."""
    before, move = plan.start, plan.moves[0]
    match move:
        case Place():
            return _ranked(_placing(plan, move), say("Better cells stay free for later tiles."))
        case Discard(source):
            found = _discarding(plan, turn.playable(before)[source].terrain)
            return _ranked(found, say("It moves nobody, but nothing else is better."))
        case Go():
            return _ranked(_going(state, plan, move), say("No other move does more for you."))
        case Discover(animal):
            points = before.edition.on_the_way_points
            counts = say_n("That gains you {n} point.", "That gains you {n} points.", points)
            return [*(reason for _, reason in _heading_home(plan, animal)), Reason(counts)]
        case Bonus():
            return for_tile(Outcome(plan.boards[1], plan.moves[1:]))
        case Store(source):
            terrain = turn.playable(before)[source].terrain
            return _ranked(_storing(plan.end, terrain), say("It can wait for a better moment."))
        case Pass():
            return [Reason(say("Moving would not help you."))]
        case End() if not turn.playable(before, round_end=state.phase is Phase.ROUND_END):
            return [Reason(say("Nothing is left to do."))]
        case End() if state.played == DRAFTS - 1:
            return [Reason(say("A stored tile would add nothing to your score."))]
    return [Reason(say("What you have stored can do more later."))]


def for_tile(plan: Outcome, *, denies: bool = False) -> list[Reason]:
    """For taking the tile that the plan's first board holds."""
    # The turn is searched again once the tile is taken, so this promises no use for it.
    return _ranked(_prospects(plan, denies), say("No other tile does more for you."))


def _ranked(found: Iterable[_Weighed], otherwise: Text) -> list[Reason]:
    ranked = sorted(found, key=lambda weighed: -weighed[0])
    return [reason for _, reason in ranked[:MOST_REASONS]] or [Reason(otherwise)]


def _prospects(plan: Outcome, denies: bool) -> Iterator[_Weighed]:
    yield from _homecomings(plan, plan.arrivals)
    if plan.gain:
        text = say_n(
            "You can score {n} point this turn.", "You can score {n} points this turn.", plan.gain
        )
        yield min(plan.gain - 0.5, _ACTION + 0.5), Reason(text)
    if denies:
        yield _ACTION + 0.25, Reason(say("Otherwise the next player will want it."))
    source, tile = next(iter(turn.playable(plan.start).items()))
    for before, move, after in zip(plan.boards, plan.moves, plan.boards[1:], strict=False):
        if isinstance(move, Place | Store | Discard) and move.source is source:
            if isinstance(move, Place):
                yield from _place_for(before, move, after)
            elif isinstance(move, Discard) and (movers := turn.migrants(before, tile.terrain)):
                text = say("A discard of it moves your animals {on}.", on=ON_TERRAIN[tile.terrain])
                yield _ACTION * len(movers), Reason(text, (Highlight("animals", movers),))
            return


def _place_for(before: Board, move: Place, after: Board) -> Iterator[_Weighed]:
    """What a tile that is not yet taken would do on its cell."""
    placed, cell, there = Outcome(before, [move]), cell_name(move.cell), _cells(move.cell)
    if placed.pairs:
        yield 5, Reason(say("On {cell} it completes a pair.", cell=cell), _cells(*placed.pairs[0]))
    if placed.new_foods:
        worth = max(_ACTION + 1, score(after).food - score(before).food)
        yield worth, Reason(say("It has a kind of food that you lack."))
    yield from _paving(before, after)
    fired = turn.fired(before, turn.playable(before)[move.source], move.cell, move.half)
    if actions := [firing.action for firing in fired]:
        text = say("On {cell} it gives you {gains}.", cell=cell, gains=gains(actions))
        yield min(4.5, sum(STARS.get(action, _ACTION) for action in actions)), Reason(text, there)
    else:
        yield 0, Reason(say("It fits well on {cell}.", cell=cell), there)


def _placing(plan: Outcome, move: Place) -> Iterator[_Weighed]:
    before, after = plan.boards[:2]
    fired = turn.fired(before, turn.playable(before)[move.source], move.cell, move.half)
    pair = before.edition.pair_at.get(move.cell)
    moving = any(firing.action not in STARS for firing in fired)
    helped = [a for a in plan.arrivals if moving or move.cell in plan.walk(a.entrance)]
    yield from _homecomings(plan, helped)
    if pair and (bonus := [firing.action for firing in fired if firing.origin is Origin.PAIR]):
        text = say("That completes the pair, for {gains}.", gains=gains(bonus))
        yield 6, Reason(text, _cells(*pair.cells))
    elif pair and not any(before.tiles[cell] for cell in pair.cells):
        text = say("That starts a pair, which is worth {gains}.", gains=gains(pair.bonus))
        yield 1.5, Reason(text, _cells(*pair.cells))
    if Outcome(before, [move]).new_foods:
        if gain := score(after).food - score(before).food:
            text = say_n(
                "A new kind of food adds {n} point.", "A new kind of food adds {n} points.", gain
            )
            yield gain + 0.5, Reason(text)
        else:
            yield 1, Reason(say("Every kind of food after this one will score."))
    actions = [firing.action for firing in fired if firing.origin is not Origin.PAIR]
    if actions := actions[bool(move.half) :]:  # the move's own name tells its half
        gained = gains(actions)
        also = move.half and say("The cell adds {gains}.", gains=gained)
        worth = sum(STARS.get(action, _ACTION) for action in actions)
        yield worth, Reason(also or say("There it gives you {gains}.", gains=gained))
    yield from _paving(before, after)


def _paving(before: Board, after: Board) -> Iterator[_Weighed]:
    """For the animal whose way home gains most by a new tile."""
    served = [
        (animal, new)
        for animal in before.animals
        if not animal.home
        if (old := way_home(before, animal)) and (new := way_home(after, animal))
        if new.gaps < old.gaps and any(before.tiles[c] != after.tiles[c] for c in new.crossed)
    ]
    if not served:
        return
    animal, way = min(served, key=lambda each: (not each[0].on_the_way, each[1].gaps))
    name, shows = SPECIES[animal.species], _route(animal.entrance, way.stops)
    if not animal.on_the_way:
        text = say("A {animal} can use it once it is discovered.", animal=name)
        yield 0.5, Reason(text, shows)
    elif way.gaps:
        yield 3, Reason(say("It lies on your {animal}’s way home.", animal=name), shows)
    else:
        yield 4.75, Reason(say("It completes your {animal}’s way home.", animal=name), shows)


def _homecomings(plan: Outcome, arrivals: Sequence[Animal]) -> Iterator[_Weighed]:
    routes = tuple(shown for a in arrivals for shown in _route(a.entrance, plan.walk(a.entrance)))
    if len(arrivals) > 1:
        text = say_n(
            "Then {n} animal can get home.", "Then {n} animals can get home.", len(arrivals)
        )
        yield _HOMECOMING, Reason(text, routes)
    elif arrivals:
        text = say("Then your {animal} can get home.", animal=SPECIES[arrivals[0].species])
        yield _HOMECOMING, Reason(text, routes)


def _discarding(plan: Outcome, terrain: Terrain) -> Iterator[_Weighed]:
    movers = turn.migrants(plan.start, terrain)
    kinds, shows = [plan.start.animals[m].species for m in movers], (Highlight("animals", movers),)
    yield from _homecomings(plan, [a for a in plan.arrivals if a.entrance in movers])
    if len(movers) > 1:
        text = say_n(
            "That moves {n} animal {on}.",
            "That moves {n} animals {on}.",
            len(movers),
            on=ON_TERRAIN[terrain],
        )
        yield _ACTION * len(movers), Reason(text, shows)
    elif movers:
        text = say("That moves your {animal}.", animal=SPECIES_AS_OBJECT[kinds[0]])
        yield _ACTION, Reason(text, shows)
    if Species.CHEETAH in kinds:
        yield _ACTION + 1, Reason(say("On a discard your cheetah may step twice."), shows)
    most = plan.start.edition.cards[Species.BUTTERFLY].max_tokens
    herd = (plan.start.animals[mover] for mover in movers)
    if any(animal.species is Species.BUTTERFLY and animal.pollen < most for animal in herd):
        yield _ACTION + 1, Reason(say("On a discard your butterfly gains a pollen."), shows)


def _storing(board: Board, terrain: Terrain) -> Iterator[_Weighed]:
    if movers := turn.migrants(board, terrain):
        text = say("Later its discard can move your animals {on}.", on=ON_TERRAIN[terrain])
        yield 1, Reason(text, (Highlight("animals", movers),))


def _going(state: State, plan: Outcome, move: Go) -> Iterator[_Weighed]:
    before, after = plan.boards[:2]
    was, animal = before.animals[move.animal], after.animals[move.animal]
    if animal.home:
        yield from _arriving(before, animal, score(after).total - score(before).total)
        return
    old, new = way_home(before, was), way_home(after, animal)
    if plan.end.animals[move.animal].home or (new and (not old or new.moves < old.moves)):
        yield from _heading_home(plan, move.animal)
    if animal.pollen > was.pollen:
        yield 2, Reason(say("It gains a pollen, which scores at home."))
    if len(animal.foods) > len(was.foods):
        yield 4, Reason(say("It picks up new food, which scores at home."))
    if was.asleep:
        yield 1, Reason(say("Then it can step again."))
    terrain = terrain_under(after, animal)
    leads = state.phase is Phase.PLACING and terrain is leading_terrain(state.leftovers)
    if terrain and leads and move.animal in turn.migrants(after, terrain):
        if state.draft == DRAFTS_PER_ROUND:
            yield 3.5, Reason(say("From there the round’s end moves it again."))
        else:
            text = say("As the leftovers lie, the round’s end moves it from there.")
            yield 0.5, Reason(text)


def _arriving(board: Board, animal: Animal, gain: int) -> Iterator[_Weighed]:
    yield 2, Reason(say_n("That gains you {n} point.", "That gains you {n} points.", gain))
    away, points = board.edition.on_the_way_points, board.edition.cards[animal.species].points
    text = say("It counts {home} at home, and only {away} on the way.", home=gain + away, away=away)
    yield 1, Reason(text)
    if points[0] < points[1] < points[2]:
        name = SPECIES[animal.species]
        yield 0, Reason(say("Each further {animal} at home is worth more.", animal=name))


def _heading_home(plan: Outcome, index: int) -> Iterator[_Weighed]:
    """How the animal gets on after the plan's first move."""
    board, first = plan.boards[1], Outcome(plan.start, plan.moves[:1]).walk(index)
    if plan.end.animals[index].home:
        yield (
            _HOMECOMING,
            Reason(say("It can get home this turn."), _route(index, plan.walk(index))),
        )
    elif way := way_home(board, board.animals[index]):
        if way.gaps:
            text = say_n(
                "It then needs {n} more tile to get home.",
                "It then needs {n} more tiles to get home.",
                way.gaps,
            )
        else:
            text = say_n(
                "It is then {n} move from home.", "It is then {n} moves from home.", way.moves
            )
        yield 3, Reason(text, _route(index, [*first, *way.stops]))


def _route(animal: int, stops: Sequence[Cell]) -> tuple[Highlight]:
    return (Highlight("route", (animal, *stops)),)


def _cells(*cells: Cell) -> tuple[Highlight]:
    return (Highlight("cells", cells),)
