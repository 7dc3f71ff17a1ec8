"""The ideas that a learner meets in a position and in a move, worked out from the rules."""

from gamenight.games.activity.rules import moves as activity
from gamenight.games.activity.rules.scoring import pushed
from gamenight.games.hunt.rules import moves as hunt
from gamenight.games.zoo.rules import moves as zoo
from gamenight.games.zoo.rules import turn
from gamenight.games.zoo.rules.pieces import STARS, Action, Species
from gamenight.games.zoo.rules.state import STONE, Origin

SYMBOLS = {action: str(action) for action in Action} | dict.fromkeys(STARS, "star")
SYMBOLS[Action.DOUBLE] = "arrow"
ORIGINS = {Origin.TILE: "tile", Origin.CELL: "printed cell", Origin.PAIR: "pair"}
HUNT_MOVES = {
    hunt.StepTo: "step",
    hunt.Relocate: "move",
    hunt.Hop: "hop",
    hunt.Ride: "ride",
    hunt.Swap: "swap",
}


def in_the_zoo(state, moves):
    """A wolf only steps, so the first lesson's arrow is all there is to its moves."""
    board = state.boards[0]
    for tile in filter(None, (board.hand, *board.store, *board.tiles, *state.market)):
        yield from map(SYMBOLS.get, tile.actions)
        yield len(tile.actions) > 1 and "slash"
        yield tile.food and "food"
    for animal in board.animals:
        yield animal.species is not Species.WOLF and str(animal.species)
        yield animal.spot == STONE and "binoculars"
    yield board.store and "store"
    yield board.edition.pairs and "pair"
    for move in moves:
        match move:
            case zoo.Place(source, cell, half):
                for firing in turn.fired(board, turn.playable(board)[source], cell, half):
                    yield from (ORIGINS[firing.origin], SYMBOLS[firing.action])
            case zoo.Take():
                yield "market"
            case zoo.Store() | zoo.Discard():
                yield type(move).__name__.lower()
            case zoo.End() if state.draft == 5:
                yield "leftovers"


def in_the_hunt(state, moves):
    yield state.seats > 1 and "rival"
    yield state.table.obstacles and "obstacle"
    yield state.settings.powers and "hop"
    yield from (HUNT_MOVES.get(type(move)) for move in moves)


def in_activity(state, moves):
    board = state.board
    yield str(board.colour.method)
    yield getattr(state.phase, "task", None) and state.phase.task.red and "open round"
    for move in moves:
        if isinstance(move, activity.Pick):
            yield pushed(board, board.playing, move.pile) and "push"
            yield board.cell + move.pile >= board.finish and "finish"
        ordinary = isinstance(move, activity.Pick | activity.Verdict)
        yield "turn" if ordinary or move in (activity.READY, activity.GO) else str(move)


def ideas_met(attempt):
    """All that the position shows, and that any move on offer would use."""
    find = {"zoo": in_the_zoo, "hunt": in_the_hunt, "activity": in_activity}[attempt.match.game.id]
    return set(filter(None, find(attempt.state, attempt.offered)))
