"""What the coach says of a move: its name, and in one sentence what a turn does or misses."""

from collections import Counter
from collections.abc import Iterator, Sequence

from gamenight.engine.bot import Step
from gamenight.engine.text import Text, all_of, say, say_in, say_n
from gamenight.games.zoo.bot import reasons
from gamenight.games.zoo.bot.drafting import Pick
from gamenight.games.zoo.bot.outcome import Outcome, way_home
from gamenight.games.zoo.rules import turn
from gamenight.games.zoo.rules.draft import holding
from gamenight.games.zoo.rules.moves import (
    STORE_SLOTS,
    Bonus,
    Discard,
    Discover,
    End,
    Go,
    Move,
    Pass,
    Place,
    Store,
    Take,
    TurnMove,
)
from gamenight.games.zoo.rules.pieces import Heading, Species, Tile, cell_name
from gamenight.games.zoo.rules.state import STONE, Board, State
from gamenight.games.zoo.rules.words import (
    ACTIONS_AS_OBJECT,
    HEADINGS,
    SPECIES_AS_OBJECT,
    TILES_AS_OBJECT,
    tile_as_object,
    with_face,
)

_TILE = say_in("object of a verb", "tile")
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


def for_pick(state: State, seat: int, pick: Pick) -> Step[Move]:
    board = holding(state, seat, pick.place)
    assert board.hand
    name = _told_apart(board.hand, [tile for tile in state.market if tile and tile != board.hand])
    found = reasons.for_tile(Outcome(board, pick.moves), denies=pick.denies)
    return Step[Move].explained(Take(pick.place), say("Take the {tile}.", tile=name), found, "Z6")


def _told_apart(tile: Tile, others: Sequence[Tile]) -> Text:
    """The shortest name that fits none of the others."""
    if all(other.terrain is not tile.terrain for other in others):
        return TILES_AS_OBJECT[tile.terrain]
    if all((other.actions, other.food) != (tile.actions, tile.food) for other in others):
        return with_face(_TILE, tile)
    return tile_as_object(tile)


def for_turn(state: State, board: Board, moves: Sequence[TurnMove]) -> Iterator[Step[Move]]:
    for index, move in enumerate(moves):
        rest = Outcome(board, moves[index:])
        found = reasons.for_move(state, rest)
        yield Step[Move].explained(move, action(board, move), found, _RULES[type(move)])
        board = rest.boards[1]


def action(board: Board, move: TurnMove) -> Text:
    match move:
        case Place(source) | Store(source) | Discard(source):
            halved = isinstance(move, Place) and move.half  # which makes the sentence long enough
            name = _TILE if halved else TILES_AS_OBJECT[turn.playable(board)[source].terrain]
            stored = say("{tile} from your store", tile=name)
            return _playing(move, stored if source in STORE_SLOTS else name)
        case Go():
            return _going(board, move)
        case Discover(animal):
            return _discovering(board, animal)
        case Bonus(terrain):
            return say("Take a {tile}.", tile=TILES_AS_OBJECT[terrain])
        case Pass():
            return say("Pass this move.")
    return say("End the turn.")


def _playing(move: Place | Store | Discard, tile: Text) -> Text:
    if isinstance(move, Store):
        return say("Store the {tile}.", tile=tile)
    if isinstance(move, Discard):
        return say("Discard the {tile}.", tile=tile)
    cell = cell_name(move.cell)
    if move.half:
        half = ACTIONS_AS_OBJECT[move.half]
        return say("Put the {tile} on {cell} and pick {half}.", tile=tile, cell=cell, half=half)
    return say("Put the {tile} on {cell}.", tile=tile, cell=cell)


def _discovering(board: Board, index: int) -> Text:
    species = board.animals[index].species
    name, cell = SPECIES_AS_OBJECT[species], cell_name(board.edition.entrances[index].cell)
    if sum(board.animals[other].species is species for other in turn.undiscovered(board)) > 1:
        return say("Discover the {animal} by {cell}.", animal=name, cell=cell)
    return say("Discover the {animal}.", animal=name)


def _going(board: Board, move: Go) -> Text:
    animal = SPECIES_AS_OBJECT[board.animals[move.animal].species]
    if isinstance(move.way, Heading):
        return say("Turn the snake {heading}.", heading=HEADINGS[move.way])
    if not isinstance(move.way, int):
        return say("Wake the sloth.")
    if move.way == board.edition.zoo:
        return say("Bring the {animal} home.", animal=animal)
    return say("Move the {animal} to {cell}.", animal=animal, cell=cell_name(move.way))


def gist(outcome: Outcome) -> Text:
    gain, home = outcome.gain, _homecomers(outcome)
    if home.total() > 1:
        return say_n(
            "That brings {n} animal home, and the turn scores +{gain}.",
            "That brings {n} animals home, and the turn scores +{gain}.",
            home.total(),
            gain=gain,
        )
    if home:
        return say(
            "That brings the {animal} home, and the turn scores +{gain}.",
            animal=SPECIES_AS_OBJECT[next(iter(home))],
            gain=gain,
        )
    if outcome.pairs:
        return say("That completes a pair, and the turn scores +{gain}.", gain=gain)
    if outcome.new_foods and gain:
        return say("That adds a new kind of food, and the turn scores +{gain}.", gain=gain)
    if gain:
        return say_n("That scores {n} point.", "That scores {n} points.", gain)
    return say("That scores nothing yet.")


def missed(played: Outcome, best: Outcome) -> Text:
    if left_out := _homecomers(best) - _homecomers(played):
        if left_out.keys() & _homecomers(played).keys():
            more = left_out.total()
            if best.gain > played.gain and len(best.arrivals) - len(played.arrivals) == more:
                return say_n(
                    "You could have brought {n} more animal home.",
                    "You could have brought {n} more animals home.",
                    more,
                )
        else:
            animals = all_of([SPECIES_AS_OBJECT[species] for species in left_out])
            return say("You could have brought the {animal} home.", animal=animals)
    if len(best.pairs) > len(played.pairs):
        return say("You could have completed a pair.")
    if len(best.new_foods) > len(played.new_foods):
        return say("You could have added a new kind of food.")
    if (more := best.gain - played.gain) > 0:
        return say_n(
            "You could have scored {n} point more.", "You could have scored {n} points more.", more
        )
    if best.moves and (nearer := _nearer(played.end, best.end)):
        return say("You could have brought the {animal} nearer home.", animal=nearer)
    if len(best.end.store) > len(played.end.store):
        return say("You could have kept a tile for later.")
    if best.start.hand and best.start.hand != played.start.hand:
        return say("It was better to take the {tile}.", tile=tile_as_object(best.start.hand))
    return say("Another move would have left you more for later turns.")


def _homecomers(outcome: Outcome) -> Counter[Species]:
    return Counter(animal.species for animal in outcome.arrivals)


def _nearer(board: Board, better: Board) -> Text | None:
    """The animal that is most moves nearer home on the better board."""
    leads = {
        SPECIES_AS_OBJECT[one.species]: far.moves - near.moves
        for one, other in zip(board.animals, better.animals, strict=True)
        if one.on_the_way and other.spot not in (one.spot, STONE) and not other.home
        if (far := way_home(board, one)) and (near := way_home(better, other))
        if far.moves > near.moves
    }
    return max(leads, key=leads.__getitem__, default=None)
