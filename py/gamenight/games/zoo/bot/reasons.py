"""Why a hint's moves are good, in facts that are read off the boards before and after them."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from gamenight.engine.bot import Step
from gamenight.engine.text import Text, say, say_n
from gamenight.games.zoo.bot.drafting import Pick
from gamenight.games.zoo.bot.routes import BestRoute, RouteFinder, bits
from gamenight.games.zoo.rules import turn
from gamenight.games.zoo.rules.animals import terrain_under
from gamenight.games.zoo.rules.draft import leading_terrain
from gamenight.games.zoo.rules.moves import (
    Bonus,
    Discard,
    Discover,
    End,
    Go,
    Move,
    Pass,
    Place,
    Source,
    Store,
    Take,
    TurnMove,
)
from gamenight.games.zoo.rules.pieces import (
    BONUS_TILES,
    DRAFTS,
    STARS,
    Heading,
    Species,
    Terrain,
    cell_name,
)
from gamenight.games.zoo.rules.scoring import foods, score
from gamenight.games.zoo.rules.state import Animal, Board, Origin, Phase, State
from gamenight.games.zoo.rules.words import ACTIONS, ON_TERRAIN, SPECIES

MOST_REASONS = 3
_RULES = {
    Place: "Z10",
    Store: "Z9",
    Discard: "Z13",
    Go: "Z17",
    Discover: "Z12",
    Bonus: "Z12",
    Pass: "Z12",
    End: "Z7",
}


def for_pick(board: Board, pick: Pick) -> Step[Move]:
    """`board` holds the tile."""
    return Step(Take(pick.place), tuple(_picking(board, pick))[:MOST_REASONS], "Z6")


def for_turn(state: State, seat: int, moves: Sequence[TurnMove]) -> Iterator[Step[Move]]:
    boards = list(accumulate(moves, turn.after, initial=state.boards[seat]))
    for number, move in enumerate(moves):
        before, after = boards[number : number + 2]
        found = list(_reasons(state, before, move, after, moves[number + 1 :]))
        if isinstance(move, Place | Discard | Bonus) and (home := _arrivals(after, boards[-1])):
            sequel = say("In this turn you can then bring home: {species}.", species=home)
            found.insert(MOST_REASONS - 1, sequel)
        yield Step(move, tuple(found[:MOST_REASONS]), _RULES[type(move)])


def _picking(board: Board, pick: Pick) -> Iterator[Text]:
    assert board.hand
    *_, end = accumulate(pick.moves, turn.after, initial=board)
    if home := _arrivals(board, end):
        yield say("With this tile you can bring home in this turn: {species}.", species=home)
    if board.hand.food and board.hand.food not in foods(board):
        yield say("It shows a kind of food that your district lacks.")
    if gain := _gain(board, end):
        yield say_n(
            "You can score {n} point in this turn.", "You can score {n} points in this turn.", gain
        )
    if pick.denies:
        yield say("It is the tile that would help the next player most.")
    for move in pick.moves:
        match move:
            case Place(Source.HAND, cell):
                yield say("It fits well on {cell}.", cell=cell_name(cell))
            case Store(Source.HAND):
                yield say("It is worth keeping in your store.")
            case Discard(Source.HAND):
                yield _discard_plan(board.hand.terrain)


def _reasons(
    state: State, before: Board, move: TurnMove, after: Board, later: Sequence[TurnMove]
) -> Iterator[Text]:
    match move:
        case Place():
            yield from _placing(before, move, after)
        case Discard(source):
            yield from _discarding(before, turn.playable(before)[source].terrain)
        case Go(animal):
            yield from _going(before, move, after)
            lead = leading_terrain(state.leftovers) if state.phase is Phase.PLACING else None
            if lead and terrain_under(after, after.animals[animal]) is lead:
                yield say(
                    "It then stands {on_terrain}, which leads among the leftovers.",
                    on_terrain=ON_TERRAIN[lead],
                )
        case Discover(animal):
            yield from _discovering(before, after, after.animals[animal])
        case Bonus(terrain):
            yield _bonus(after, terrain, later[0])
        case Store():
            yield say("In the store the tile can wait for a moment when it does more.")
        case Pass():
            yield say("This move is optional, and making it would not help.")
        case End() if not turn.playable(before, round_end=state.phase is Phase.ROUND_END):
            yield say("Nothing is left to do in this turn.")
        case End() if state.played == DRAFTS - 1:
            yield say("Playing a stored tile would add nothing to your score.")
        case End():
            yield say("What you have stored should do more in a later turn.")


def _placing(before: Board, move: Place, after: Board) -> Iterator[Text]:
    tile, cell = turn.playable(before)[move.source], move.cell
    firings = turn.fired(before, tile, cell, move.half)
    said = []
    if len(foods(after)) > len(foods(before)):
        said.append(_new_food(score(after).food - score(before).food))
    if stars := sum(STARS.get(firing.action, 0) for firing in firings):
        said.append(say_n("It scores {n} point at once.", "It scores {n} points at once.", stars))
    if any(firing.origin is Origin.PAIR for firing in firings):
        said.append(say("It completes a linked pair with one terrain."))
    if served := _names([a for a in before.animals if _fills_gap(before, after, a)]):
        said.append(say("It fills a gap on the way home for: {species}.", species=served))
    if actions := tuple(ACTIONS[f.action] for f in firings if f.action in after.pending):
        said.append(say("Actions that you gain: {actions}.", actions=actions))
    if (pair := before.edition.pair_at.get(cell)) and not any(before.tiles[c] for c in pair.cells):
        said.append(say("It starts a linked pair: the same terrain beside it earns the bonus."))
    yield from said or [say("It widens your paths, and keeps better cells free for later tiles.")]


def _new_food(gain: int) -> Text:
    if not gain:
        return say("It is your first kind of food. Each further kind will score.")
    return say_n("A new kind of food adds {n} point.", "A new kind of food adds {n} points.", gain)


def _discarding(board: Board, terrain: Terrain) -> Iterator[Text]:
    movers = [board.animals[index] for index in turn.migrants(board, terrain)]
    if not movers:
        yield say("It moves nobody, but no other use of the tile looks better.")
        return
    yield say_n(
        "Discarding it moves {n} animal {on_terrain}.",
        "Discarding it moves {n} animals {on_terrain}.",
        len(movers),
        on_terrain=ON_TERRAIN[terrain],
    )
    if any(animal.species is Species.CHEETAH for animal in movers):
        yield say("On a discard a cheetah may step twice.")


def _discard_plan(terrain: Terrain) -> Text:
    return say(
        "You can discard it, which moves your animals {on_terrain}.", on_terrain=ON_TERRAIN[terrain]
    )


def _bonus(board: Board, terrain: Terrain, then: TurnMove) -> Text:
    if isinstance(then, Discard):
        return _discard_plan(terrain)
    if not isinstance(then, Place):
        return say("A tile of this terrain is worth keeping in your store.")
    cell = cell_name(then.cell)
    if actions := tuple(
        ACTIONS[f.action] for f in turn.fired(board, BONUS_TILES[terrain], then.cell)
    ):
        return say("On {cell} this tile fires: {actions}.", cell=cell, actions=actions)
    return say("A tile of this terrain fits well on {cell}.", cell=cell)


def _going(before: Board, move: Go, after: Board) -> Iterator[Text]:
    was, animal = before.animals[move.animal], after.animals[move.animal]
    if animal.home:
        gain = _gain(before, after)
        yield say_n(
            "An animal comes home: {species}. It counts {worth} now, so you gain {n} point.",
            "An animal comes home: {species}. It counts {worth} now, so you gain {n} points.",
            gain,
            species=SPECIES[animal.species],
            worth=gain + after.edition.on_the_way_points,
        )
        return
    said = []
    if animal.pollen > was.pollen:
        said.append(say("The butterfly gains a pollen, which scores when it is home."))
    if len(animal.foods) > len(was.foods):
        said.append(say("The raccoon keeps a new kind of food, which scores when it is home."))
    if was.asleep:
        said.append(say("The sloth wakes, so its next move can be a step."))
    old, new = _best_route(before, was), _best_route(after, animal)
    if new and (not old or new.moves < old.moves):
        if isinstance(move.way, Heading):
            said.append(say("The snake turns toward its way home."))
        said.append(_way_home(new))
    yield from said or [say("Of the moves on offer, this leaves your animals best placed.")]


def _discovering(before: Board, after: Board, animal: Animal) -> Iterator[Text]:
    yield say_n(
        "A discovered animal counts {n} point, and can start for home.",
        "A discovered animal counts {n} points, and can start for home.",
        _gain(before, after),
    )
    if best_route := _best_route(after, animal):
        yield _way_home(best_route)


def _way_home(best_route: BestRoute) -> Text:
    if best_route.gaps:
        return say_n(
            "With more tiles on its way, it can reach the zoo in {n} move.",
            "With more tiles on its way, it can reach the zoo in {n} moves.",
            best_route.moves,
        )
    return say_n(
        "Its way is clear: it can reach the zoo in {n} move.",
        "Its way is clear: it can reach the zoo in {n} moves.",
        best_route.moves,
    )


def _best_route(board: Board, animal: Animal) -> BestRoute | None:
    ground = sum(bits(tile, cell) for cell, tile in enumerate(board.tiles) if tile)
    return RouteFinder(board.edition, animal).best_route(ground)


def _fills_gap(before: Board, after: Board, animal: Animal) -> bool:
    if not animal.on_the_way:
        return False
    old, new = _best_route(before, animal), _best_route(after, animal)
    return bool(old and new and new.gaps.bit_count() < old.gaps.bit_count())


def _gain(before: Board, after: Board) -> int:
    return score(after).total - score(before).total


def _arrivals(before: Board, after: Board) -> tuple[Text, ...]:
    return _names([a for a in after.animals if a.home and not before.animals[a.entrance].home])


def _names(animals: Sequence[Animal]) -> tuple[Text, ...]:
    return tuple(dict.fromkeys(SPECIES[animal.species] for animal in animals))
