"""A player's turn on their own board (Z7 to Z15): what may be done, and what comes of it."""

from attrs import evolve

from gamenight.games.zoo.rules.animals import moved, must_move, terrain_under, ways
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
from gamenight.games.zoo.rules.pieces import (
    BONUS_TILES,
    STARS,
    STORE_SIZE,
    Action,
    Cell,
    Mark,
    Species,
    Terrain,
    Tile,
    replaced,
)
from gamenight.games.zoo.rules.state import (
    ENTRANCE,
    STONE,
    Animal,
    Board,
    BonusInHand,
    Firing,
    Migration,
    Origin,
    SecondStep,
)

ARROWS = (Action.ARROW, Action.DOUBLE)


def fired(board: Board, tile: Tile, cell: Cell, half: Action | None = None) -> list[Firing]:
    """What placing the tile would fire. Without a `half`, a slashed tile's own is left out."""
    own = (half,) if half else tile.actions if len(tile.actions) == 1 else ()
    firings = [Firing(action, Origin.TILE, cell) for action in own]
    mark = mark_on(board, cell)
    if mark and mark.met_by(tile):
        origin = Origin.PAIR if cell in board.edition.pair_at else Origin.CELL
        firings += [Firing(action, origin, cell) for action in mark.actions]
    return firings


def mark_on(board: Board, cell: Cell) -> Mark | None:
    """What a tile would fire here. The last cell of a pair asks for its partner's terrain."""
    pair = board.edition.pair_at.get(cell)
    if pair and (partner := board.tiles[sum(pair.cells) - cell]):
        return Mark(pair.bonus, partner.terrain)
    return board.edition.marks.get(cell)


def migrants(board: Board, terrain: Terrain) -> tuple[int, ...]:
    """The animals that a discard of this terrain, or a round's end, would move."""
    return tuple(
        animal.entrance
        for animal in board.animals
        if terrain_under(board, animal) is terrain and ways(board, animal)
    )


def playable(board: Board, *, round_end: bool = False) -> dict[Source, Tile]:
    """The tiles that can be played now."""
    if isinstance(board.underway, BonusInHand):
        return {Source.BONUS: board.underway.tile}
    if board.underway or board.pending or round_end:
        return {}
    stored = dict(zip(STORE_SLOTS, board.store, strict=False))
    return {Source.HAND: board.hand, **stored} if board.hand else stored


def can_store(board: Board, source: Source) -> bool:
    return source not in STORE_SLOTS and len(board.store) < STORE_SIZE


def movers(board: Board) -> tuple[Animal, ...]:
    """The animals among which the player now picks one to move, whether they can or not."""
    match board.underway:
        case Migration(sprinter=int(cheetah)):
            return (board.animals[cheetah],)
        case Migration(animals=waiting):
            return tuple(board.animals[index] for index in waiting)
        case SecondStep():
            return board.animals
        case None if any(arrow in board.pending for arrow in ARROWS):
            return board.animals
    return ()


def spendable(board: Board) -> tuple[Action | None, ...]:
    """What an animal's move can now spend."""
    return (None,) if board.underway else tuple(a for a in ARROWS if a in board.pending)


def undiscovered(board: Board) -> list[int]:
    return [animal.entrance for animal in board.animals if animal.spot == STONE]


def can_pass(board: Board) -> bool:
    """Whether all that is on offer is optional. Passing gives all of that up."""
    match board.underway:
        case BonusInHand():
            return False
        case SecondStep(optional=True) | Migration(sprinter=int()):
            return True
        case None if not board.pending or _has_more_than_arrows(board):
            return False
    return not any(must_move(board, animal) for animal in movers(board))


def can_end(board: Board) -> bool:
    return not (board.hand or board.pending or board.underway)


def turn_moves(board: Board, *, round_end: bool = False) -> list[TurnMove]:
    moves: list[TurnMove] = []
    for source, tile in playable(board, round_end=round_end).items():
        empty = [cell for cell in board.edition.plots if board.tiles[cell] is None]
        moves += [Place(source, cell, half) for cell in empty for half in tile.halves]
        if can_store(board, source):
            moves.append(Store(source))
        moves.append(Discard(source))
    spends = spendable(board)
    for animal in movers(board):
        options = ways(board, animal)
        moves += [Go(animal.entrance, way, spend) for spend in spends for way in options]
    if not board.underway and Action.BINOCULARS in board.pending:
        moves += [Discover(animal) for animal in undiscovered(board)]
    if not board.underway and Action.PLUS in board.pending:
        moves += [Bonus(terrain) for terrain in Terrain]
    if can_pass(board):
        moves.append(Pass())
    if can_end(board):
        moves.append(End())
    return moves


def after(board: Board, move: TurnMove) -> Board:
    """The board after one of its `turn_moves`."""
    match move:
        case Go():
            board = _go(board, move)
        case Place(source, cell, half):
            board = _place(*_lift(board, source), cell, half)
        case Store(source):
            board, tile = _lift(board, source)
            board = evolve(board, store=(*board.store, tile))
        case Discard(source):
            board, tile = _lift(board, source)
            board = begin_migration(board, tile.terrain, by_discard=True)
        case Discover(animal):
            animals = replaced(board.animals, animal, evolve(board.animals[animal], spot=ENTRANCE))
            board = evolve(board, animals=animals, pending=_spent(board, Action.BINOCULARS))
        case Bonus(terrain):
            bonus = BonusInHand(BONUS_TILES[terrain])
            board = evolve(board, underway=bonus, pending=_spent(board, Action.PLUS))
        case Pass():
            board = _pass(board)
    return _lapse(board)


def begin_migration(board: Board, terrain: Terrain, *, by_discard: bool) -> Board:
    animals = migrants(board, terrain)
    return evolve(board, underway=Migration(terrain, animals, by_discard)) if animals else board


def _lift(board: Board, source: Source) -> tuple[Board, Tile]:
    tile = playable(board)[source]
    if source is Source.HAND:
        return evolve(board, hand=None), tile
    if source is Source.BONUS:
        return evolve(board, underway=None), tile
    slot = STORE_SLOTS.index(source)
    return evolve(board, store=board.store[:slot] + board.store[slot + 1 :]), tile


def _place(board: Board, tile: Tile, cell: Cell, half: Action | None) -> Board:
    firings = fired(board, tile, cell, half)
    return evolve(
        board,
        tiles=replaced(board.tiles, cell, tile),
        pending=(*board.pending, *(f.action for f in firings if f.action not in STARS)),
        stars=(*board.stars, *(f for f in firings if f.action in STARS)),
    )


def _go(board: Board, move: Go) -> Board:
    before = board.underway
    by_discard = isinstance(before, Migration) and before.by_discard
    animal = moved(board, board.animals[move.animal], move.way, by_discard=by_discard)
    underway: Migration | SecondStep | None = None
    if isinstance(before, Migration):
        waiting = tuple(index for index in before.animals if index != move.animal)
        sprints = by_discard and animal.species is Species.CHEETAH and before.sprinter is None
        sprinter = move.animal if sprints and ways(board, animal) else None
        if waiting or sprinter is not None:
            underway = Migration(before.terrain, waiting, by_discard, sprinter)
    elif move.spend is Action.DOUBLE:
        underway = SecondStep(optional=animal.home)
    pending = _spent(board, move.spend) if move.spend else board.pending
    animals = replaced(board.animals, move.animal, animal)
    return evolve(board, animals=animals, pending=pending, underway=underway)


def _pass(board: Board) -> Board:
    match board.underway:
        case Migration(sprinter=int(), animals=waiting) as migration if waiting:
            return evolve(board, underway=evolve(migration, sprinter=None))
        case None:
            return evolve(board, pending=())
    return evolve(board, underway=None)


def _lapse(board: Board) -> Board:
    """Drop a second step that cannot be made, and pending actions once none can be done."""
    if isinstance(board.underway, SecondStep) and not _anyone_can_move(board):
        board = evolve(board, underway=None)
    if board.underway or not board.pending or _has_more_than_arrows(board):
        return board
    return board if _anyone_can_move(board) else evolve(board, pending=())


def _anyone_can_move(board: Board) -> bool:
    return any(ways(board, animal) for animal in movers(board))


def _has_more_than_arrows(board: Board) -> bool:
    """Whether a pending plus or binoculars can be done."""
    pending = board.pending
    return Action.PLUS in pending or (Action.BINOCULARS in pending and bool(undiscovered(board)))


def _spent(board: Board, action: Action) -> tuple[Action, ...]:
    index = board.pending.index(action)
    return board.pending[:index] + board.pending[index + 1 :]
