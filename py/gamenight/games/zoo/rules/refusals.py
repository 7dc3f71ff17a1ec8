"""Whether a move of a turn is legal, and if not, which rule forbids it."""

from gamenight.engine.refusal import IllegalMove
from gamenight.engine.text import say
from gamenight.games.zoo.rules import turn
from gamenight.games.zoo.rules.animals import ways
from gamenight.games.zoo.rules.moves import (
    STORE_SLOTS,
    Bonus,
    Discard,
    Discover,
    End,
    Go,
    Pass,
    Place,
    Source,
    Store,
    TurnMove,
)
from gamenight.games.zoo.rules.pieces import Action, Tile
from gamenight.games.zoo.rules.state import STONE, Board, BonusInHand, Migration, SecondStep
from gamenight.games.zoo.rules.words import ACTIONS_AS_OBJECT, GAITS


def objection(board: Board, move: TurnMove, *, round_end: bool = False) -> IllegalMove | None:
    """Why the move is not among the board's `turn_moves`. None if it is."""
    match move:
        case Go():
            return _to_going(board, move)
        case Place(source) | Store(source) | Discard(source):
            tile = turn.playable(board, round_end=round_end).get(source)
            if tile is None:
                return _to_source(board, source, round_end)
            return _to_playing(board, tile, move)
        case Discover(animal):
            refusal = _to_spending(board, Action.BINOCULARS)
            if not refusal and board.animals[animal].spot != STONE:
                return IllegalMove(say("That animal has already been discovered."), "Z12")
            return refusal
        case Bonus():
            return _to_spending(board, Action.PLUS)
        case Pass() if not turn.can_pass(board):
            if board.pending or board.underway:
                rule = "Z15" if isinstance(board.underway, Migration) else "Z12"
                return IllegalMove(say("What can be done must be done: you cannot pass."), rule)
            return IllegalMove(say("There is nothing to pass."), "Z12")
        case End() if not turn.can_end(board):
            if board.pending or board.underway:
                return _unfinished(board)
            return IllegalMove(say("First place, store or discard the tile in your hand."), "Z7")
    return None


def _unfinished(board: Board) -> IllegalMove:
    match board.underway:
        case BonusInHand():
            return IllegalMove(say("First place, store or discard the bonus tile."), "Z12")
        case SecondStep():
            return IllegalMove(say("First finish the double arrow."), "Z12")
        case Migration(sprinter=int()):
            return IllegalMove(say("First take or pass the cheetah’s second step."), "Z17")
        case Migration():
            return IllegalMove(say("First move the animals that stand on that terrain."), "Z15")
    return IllegalMove(say("First do your pending actions."), "Z12")


def _to_source(board: Board, source: Source, round_end: bool) -> IllegalMove:
    if round_end:
        return IllegalMove(say("No tile is played at the end of a round."), "Z14")
    if board.pending and not board.underway and source in STORE_SLOTS:
        return IllegalMove(say("A stored tile must wait until no action is pending."), "Z9")
    if board.pending or board.underway:
        return _unfinished(board)
    return IllegalMove(say("You have no tile there."), "Z8")


def _to_playing(board: Board, tile: Tile, move: Place | Store | Discard) -> IllegalMove | None:
    match move:
        case Place(cell=cell) if cell not in board.edition.cells:
            return IllegalMove(say("This board has no such cell."), "Z3")
        case Place(cell=cell) if cell == board.edition.zoo:
            return IllegalMove(say("No tile goes on the zoo."), "Z8")
        case Place(cell=cell) if board.tiles[cell]:
            return IllegalMove(say("That cell already holds a tile."), "Z8")
        case Place(half=half) if half not in tile.halves:
            if None in tile.halves:
                return IllegalMove(say("That tile has no halves to pick from."), "Z10")
            return IllegalMove(say("Pick one of the two actions that the tile shows."), "Z10")
        case Store(source) if source in STORE_SLOTS:
            return IllegalMove(say("That tile is already in the store."), "Z9")
        case Store(source) if not turn.can_store(board, source):
            return IllegalMove(say("The store is full."), "Z8")
    return None


def _to_spending(board: Board, action: Action) -> IllegalMove | None:
    if board.underway:
        return _unfinished(board)
    if action not in board.pending:
        reason = say("To do that, you must first get {action}.", action=ACTIONS_AS_OBJECT[action])
        return IllegalMove(reason, "Z12")
    return None


def _to_going(board: Board, move: Go) -> IllegalMove | None:
    animal = board.animals[move.animal]
    if animal.spot == STONE:
        return IllegalMove(say("That animal is not discovered yet. It takes binoculars."), "Z3")
    if animal.home:
        return IllegalMove(say("That animal is already home."), "Z16")
    if move.spend and (refusal := _to_spending(board, move.spend)):
        return refusal
    if move.spend not in turn.spendable(board):
        return IllegalMove(say("An animal moves by an arrow, a discard or a round’s end."), "Z12")
    if animal not in turn.movers(board):
        return _unfinished(board)
    if move.way not in ways(board, animal):
        reason = say("That animal cannot move like that. {gait}", gait=GAITS[animal.species])
        return IllegalMove(
            reason, "Z18" if board.edition.cards[animal.species].latecomer else "Z17"
        )
    return None
