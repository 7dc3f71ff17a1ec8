"""A moment of the Zoo as a diagram: one player's board, and the market or the tray."""

from collections import Counter
from collections.abc import Iterator

from gamenight.engine.text import Text, all_of, say, say_n
from gamenight.game_api.diagram import (
    CREAM,
    INK,
    TRAY_HEIGHT,
    WIDTH,
    Diagram,
    Plate,
    box,
    gold_ring,
    inset,
    sentence,
    words,
)
from gamenight.game_api.scene import Scene
from gamenight.games.zoo.rules import scoring, turn
from gamenight.games.zoo.rules.draft import market_size
from gamenight.games.zoo.rules.editions import Edition
from gamenight.games.zoo.rules.moves import (
    STORE_SLOTS,
    Discard,
    Discover,
    Go,
    Move,
    Place,
    Store,
    Take,
)
from gamenight.games.zoo.rules.pieces import (
    DRAFTS_PER_ROUND,
    STORE_SIZE,
    Action,
    Tile,
    cell_name,
)
from gamenight.games.zoo.rules.state import Animal, Board, Migration, Phase, SecondStep, State
from gamenight.games.zoo.rules.words import TILES, gains, tile_as_subject
from gamenight.games.zoo.screens import art, ground, labels
from gamenight.games.zoo.screens.choices import Choices, Selection
from gamenight.games.zoo.screens.geometry import MARGIN, corner, stance
from gamenight.games.zoo.screens.hint import shown_reason
from gamenight.games.zoo.screens.miniature import miniature
from gamenight.games.zoo.screens.park import park
from gamenight.games.zoo.screens.tray import in_hand
from gamenight.ui.html import Node, h
from gamenight.ui.widgets import piece

_STALL_WIDTH = 324
_STRIPES = 9
_MOST_TOKENS = 4
_VERGE = 15
"""Beyond the park, for a snake's heading at an entrance."""


def diagram(scene: Scene[Move, State]) -> Diagram:
    advised, state = scene.advised, scene.view
    choices = Choices(scene, Selection.of(advised) if advised else Selection())
    board = choices.board
    tray = (
        box(0, 0, WIDTH, TRAY_HEIGHT, "var(--wood)"),
        box(0, 0, WIDTH, 5, "var(--wood-light)"),
        _stall(state, advised) if state.phase is Phase.DRAFT else _hand(board, advised),
        _store(board, advised),
        _leftovers(state),
        _herd(board),
    )
    district = h("g", _district(board, choices), _advice(choices), transform=fitting(board.edition))
    return Diagram(
        plates=list(_plates(scene, choices.seat)),
        board=(box(0, 0, WIDTH, WIDTH, "var(--park)"), district),
        tray=tray,
        status=labels.round_and_draft(state),
        facts=list(_facts(scene, choices.seat)),
    )


def fitting(edition: Edition) -> str:
    """The transform from a board's units to the picture's."""
    rim = MARGIN + _VERGE
    scale = WIDTH / (100 * max(edition.rows, edition.columns) + 2 * rim)
    return f"scale({scale:.4g}) translate({rim} {rim})"


def _district(board: Board, choices: Choices) -> Node:
    def standing(animal: Animal) -> Node:
        (x, y), size = stance(board, animal)
        return inset(art.figure(animal), x - size / 2, y - size / 2, size / 100)

    tile, cell = choices.tile, choices.chosen
    tried = board.edition.pair_at.get(cell) if cell is not None else None
    return (
        park(board.edition, ""),
        ground.plots(board, None, tried),
        ground.laid(board, ""),
        ground.preview(board, tile, cell) if tile and cell is not None else None,
        (standing(animal) for animal in board.animals if not animal.home),
    )


def _advice(choices: Choices) -> Iterator[Node]:
    match choices.scene.advised:
        case Place(cell=cell):
            yield gold_ring(*corner(cell), 100, 100, 12)
        case Go(animal) | Discover(animal):
            (x, y), size = stance(choices.board, choices.board.animals[animal])
            yield gold_ring(x - size * 0.6, y - size * 0.6, size * 1.2, size * 1.2, size)
    yield shown_reason(choices)


def _plates(scene: Scene[Move, State], shown: int) -> Iterator[Plate]:
    state = scene.view
    for seat, board in enumerate(state.boards):
        scale = 88 / (100 * max(board.edition.rows, board.edition.columns))
        small = box(0, 0, 100, 100, "var(--park)", 10), inset(miniature(board, ""), 6, 6, scale)
        figure = art.use("zoo") if seat == shown else small
        yield Plate(figure, scene.names[seat], str(scoring.score(board).total), seat == shown)
    if leo := state.leo:
        places = " › ".join(str(place + 1) for place in leo.card or ())
        card = places and say("takes {places}", places=places)
        yield Plate(piece("leo-calm", 0, 0, 100), say("Leo"), card)


def _tile(tile: Tile | None, x: float, y: float, size: float, *, gold: bool = False) -> Node:
    corners = size * 0.12
    if tile is None:
        dashes = {"stroke": "#6b423480", "stroke_width": 2, "stroke_dasharray": "5 5"}
        return box(x, y, size, size, "#a9744a33", corners, **dashes)
    return (
        box(x - 2, y - 2, size + 4, size + 7, INK, corners + 2),
        inset(art.face(tile), x, y, size / 100),
        gold and gold_ring(x - 2, y - 2, size + 4, size + 4, corners + 2),
    )


def _stall(state: State, advised: Move | None) -> Iterator[Node]:
    count, stripe = market_size(state), _STALL_WIDTH // _STRIPES
    step = min((_STALL_WIDTH - 20) / count, 84)
    yield box(8, 20, _STALL_WIDTH, TRAY_HEIGHT - 20, "var(--wood-dark)")
    yield box(14, 20, _STALL_WIDTH - 12, TRAY_HEIGHT - 20, "#3a2f62")
    for number in range(_STRIPES):
        scallop = f"M{8 + number * stripe} 10h{stripe}v18a18 13 0 0 1-{stripe} 0z"
        yield h("path", d=scallop, fill="#fffaf0" if number % 2 else "var(--red)")
    yield box(116, 12, 108, 24, INK, 9)
    yield words(say("Market"), 170, 24, 16, 96, fill=CREAM, align="middle")
    left, size = 170 - step * count / 2 + 6, step - 12
    for place, tile in enumerate(state.market):
        yield _tile(tile, left + step * place, 85 - size / 2, size, gold=advised == Take(place))


def _hand(board: Board, advised: Move | None) -> Iterator[Node]:
    played = isinstance(advised, Place | Store | Discard) and advised.source not in STORE_SLOTS
    yield words(say("In hand"), 18, 24, 17, 96)
    yield _tile(in_hand(board), 20, 42, 74, gold=played)
    tokens = list(_to_do(board))[:_MOST_TOKENS]
    yield bool(tokens) and words(say("To do"), 122, 24, 17, 200)
    for number, (sign, count) in enumerate(tokens):
        x = 122 + 52 * number
        yield box(x, 54, 48, 48, CREAM, 24, stroke=INK, stroke_width=2.5), inset(sign, x + 5, 59)
        yield count > 1 and words(f"×{count}", x + 24, 114, 16, 48, align="middle")


def _to_do(board: Board) -> Iterator[tuple[Node, int]]:
    """Each kind of animal that has still to move, and of action, with its number."""
    movers = turn.movers(board) if isinstance(board.underway, Migration) else ()
    for species, count in Counter(animal.species for animal in movers).items():
        yield art.use(species, 0, 0, 38), count
    second_step = [Action.ARROW] * isinstance(board.underway, SecondStep)
    for action, count in Counter((*second_step, *board.pending)).items():
        yield art.sign(action, 0, 0, 38), count


def _store(board: Board, advised: Move | None) -> Iterator[Node]:
    source = advised.source if isinstance(advised, Place | Discard) else None
    yield words(say("Store"), 346, 24, 17, 124)
    for slot, tile in enumerate((*board.store, None, None)[:STORE_SIZE]):
        x = 348 + 64 * slot
        yield _tile(tile, x, 50, 55, gold=source is STORE_SLOTS[slot])
        yield tile is None and art.use("basket", x + 12, 62, 31, opacity=0.5)


def _leftovers(state: State) -> Iterator[Node]:
    yield words(say("Leftovers"), 488, 19, 15, 180)
    for number in range(DRAFTS_PER_ROUND):
        tile = state.leftovers[number] if number < len(state.leftovers) else None
        yield _tile(tile, 490 + 37 * number, 32, 30)


def _herd(board: Board) -> Iterator[Node]:
    home = scoring.at_home(board)
    yield words(say_n("{n} animal at home", "{n} animals at home", len(home)), 488, 81, 15, 180)
    step = min(37, 148 / max(len(home) - 1, 1))
    yield (art.use(animal.species, 488 + step * n, 92, 34) for n, animal in enumerate(home))


def _facts(scene: Scene[Move, State], seat: int) -> Iterator[Text]:
    state, board = scene.view, scene.view.boards[seat]
    for name, each in zip(scene.names, state.boards, strict=True):
        points = scoring.score(each).total
        yield say_n("{name} has {n} point.", "{name} has {n} points.", points, name=name)
    yield say("{name} plays on the board that is shown.", name=scene.names[seat])
    for terrain, kind in TILES.items():
        if cells := [cell_name(c) for c, t in enumerate(board.tiles) if t and t.terrain is terrain]:
            yield say("{tile} lies on {cells}.", tile=kind, cells=all_of(cells))
    for animal in board.animals:
        if animal.on_the_way or animal.home:
            yield sentence(labels.animal_label(board.edition, animal))
    for tile in filter(None, state.market):
        yield say("{tile} is on the market.", tile=tile_as_subject(tile))
    if hand := in_hand(board):
        yield say("{tile} is in hand.", tile=tile_as_subject(hand))
    for tile in board.store:
        yield say("{tile} is in the store.", tile=tile_as_subject(tile))
    if board.pending:
        yield say("The player has yet to use {actions}.", actions=gains(board.pending))
