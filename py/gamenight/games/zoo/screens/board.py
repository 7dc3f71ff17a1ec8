"""A player's board: the district, the entrances round it, and the animals.

Positions are in cells, from the top left corner of the district to the middle of a piece.
"""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache, partial
from math import ceil, sqrt

from gamenight.engine.text import Text, Value, say
from gamenight.games.zoo.rules import turn
from gamenight.games.zoo.rules.animals import terrain_under
from gamenight.games.zoo.rules.edition import Edition
from gamenight.games.zoo.rules.moves import Go
from gamenight.games.zoo.rules.pieces import (
    STEPS,
    Action,
    Cell,
    Entrance,
    Heading,
    Mark,
    Pair,
    Terrain,
    Tile,
    cell_name,
    row_and_column,
)
from gamenight.games.zoo.rules.state import ENTRANCE, STONE, Animal, Board
from gamenight.games.zoo.rules.words import ACTIONS, HEADINGS, TERRAINS, tile_name
from gamenight.games.zoo.screens import art
from gamenight.games.zoo.screens.choices import Choices
from gamenight.ui.html import Asset, Element, Kept, Node, Region, classes, h
from gamenight.ui.widgets import flag, icon

Point = tuple[float, float]

ENTRANCE_OUT = 0.92
STONE_ALONG = 0.88
TURN_OUT = 0.66


def district(
    board: Board,
    choices: Choices | None = None,
    hover: Callable[[Cell, bool], object] | None = None,
) -> Element:
    """Without `choices` the board can only be looked at."""
    return h(
        "div.board-space",
        h(
            "div.board",
            _surroundings(board.edition),
            h("div.cells", (_cell(board, cell, choices, hover) for cell in board.edition.cells)),
            _pair_bonuses(board, choices.aim if choices else None),
            _animals(board, choices),
            _ways(board, choices) if choices else None,
            role="group",
            style=f"--rows:{board.edition.rows};--columns:{board.edition.columns}",
            aria_label=say("The district"),
        ),
    )


def miniature(id: str, board: Board) -> Region:
    """A board at a glance."""
    edition, tiles, animals = board.edition, board.tiles, board.animals

    def square(cell: Cell) -> Element:
        row, column = row_and_column(cell)
        kind = "home" if cell == edition.zoo else tile.terrain if (tile := tiles[cell]) else None
        return h("rect", x=column + 0.05, y=row + 0.05, width=0.9, height=0.9, rx=0.14, cls=kind)

    def pawn(animal: Animal) -> Element:
        x, y = _spot(edition, animal)
        drawing = Asset(f"art.svg#{art.PICTURES[animal.species]}")
        return h("use", href=drawing, x=f"{x - 0.5:.2f}", y=f"{y - 0.5:.2f}", width=1, height=1)

    def build() -> Element:
        pawns = (pawn(animal) for animal in animals if animal.on_the_way)
        box = f"-0.9 -0.9 {edition.columns + 1.8} {edition.rows + 1.8}"
        squares = map(square, edition.cells)
        return h("svg.miniature", squares, pawns, viewBox=box, aria_hidden="true")

    return Region(id, (edition, tiles, animals), build)


def _middle(cell: Cell) -> Point:
    row, column = row_and_column(cell)
    return column + 0.5, row + 0.5


def _gateway(entrance: Entrance, along: float = 0) -> Point:
    """Outside the entrance's cell, and `along` the edge clockwise."""
    (x, y), (down, right) = _middle(entrance.cell), STEPS[entrance.inward]
    return x - right * ENTRANCE_OUT + down * along, y - down * ENTRANCE_OUT - right * along


def _spot(edition: Edition, animal: Animal) -> Point:
    if animal.spot in (STONE, ENTRANCE):
        return _gateway(edition.entrances[animal.entrance], STONE_ALONG * (animal.spot == STONE))
    return _middle(edition.zoo if animal.home else animal.spot)


def _at(point: Point, size: float = 1) -> str:
    return f"--x:{point[0]:.2f};--y:{point[1]:.2f};--size:{size:.2f}"


@cache
def _surroundings(edition: Edition) -> Kept:
    stone_tip = say("A white stone. An animal waits here until binoculars discover it.")

    def approach(entrance: Entrance) -> Iterator[Node]:
        cell, terrain = cell_name(entrance.cell), TERRAINS[entrance.terrain]
        words = say("The entrance to {cell}: {terrain}.", cell=cell, terrain=terrain)
        looks = f"{entrance.terrain} {entrance.inward}"
        yield h("span.path", style=_at(_gateway(entrance, STONE_ALONG / 2)), cls=entrance.inward)
        yield h("span.stone", style=_at(_gateway(entrance, STONE_ALONG)), data_tip=stone_tip)
        yield h("span.entrance", style=_at(_gateway(entrance)), cls=looks, **art.explained(words))

    return Kept([list(approach(entrance)) for entrance in edition.entrances])


def _cell(
    board: Board, cell: Cell, choices: Choices | None, hover: Callable[[Cell, bool], object] | None
) -> Element:
    tile, mark = board.tiles[cell], turn.mark_on(board, cell)
    words = _cell_words(board.edition, cell, tile, mark)
    is_zoo, paired = cell == board.edition.zoo, cell in board.edition.pair_at
    shown: Node = art.face(tile) if tile else art.gate() if is_zoo else _printed(cell, mark)
    tip = art.tile_tip(tile) if tile else words if mark or paired or is_zoo else None
    looks = classes(gateway=is_zoo, paired=paired)
    if choices is None:
        return h("span.cell", shown, cls=looks, role="img", aria_label=words, data_tip=tip)
    held = choices.tile if choices.takes_tile(cell) else None
    if held:
        met = mark and mark.met_by(held)
        looks += " " + classes(open=True, met=met, unmet=mark and not met)
    return h(
        "button.cell",
        shown,
        h("span.ghost", art.face(held)) if held and cell == choices.aim else None,
        cls=looks,
        aria_label=words,
        data_tip=tip,
        on_hover=partial(hover, cell) if hover and held else None,
        **choices.control(f"cell-{cell}", partial(choices.click_cell, cell), live=bool(held)),
    )


@cache
def _printed(cell: Cell, mark: Mark | None) -> Kept:
    """What the board itself shows on a cell."""
    name = h("span.cell-name", data_name=cell_name(cell))
    if mark is None:
        return Kept(name)
    return Kept((name, h("span.print", _condition(mark), h("span", map(art.symbol, mark.actions)))))


def _condition(mark: Mark) -> Node:
    if isinstance(mark.condition, Terrain):
        return h("span.condition", cls=mark.condition)
    return mark.condition and h("span.condition", art.symbol(mark.condition))


@lru_cache(maxsize=256)
def _cell_words(edition: Edition, cell: Cell, tile: Tile | None, mark: Mark | None) -> Text:
    name = cell_name(cell)
    if tile:
        return say("{cell}: {tile}", cell=name, tile=tile_name(tile))
    if cell == edition.zoo:
        return say("{cell}: the zoo. An animal that reaches it is home.", cell=name)
    if mark is None and cell in edition.pair_at:
        return say("{cell}: empty. {pair}", cell=name, pair=_pair_words(edition.pair_at[cell]))
    if mark is None:
        return say("{cell}: empty.", cell=name)
    fires: dict[str, Value] = {
        "cell": name,
        "actions": tuple(ACTIONS[action] for action in mark.actions),
    }
    if isinstance(mark.condition, Terrain):
        needed = TERRAINS[mark.condition]
        return say("{cell}: fires {actions}, if the tile is {terrain}.", terrain=needed, **fires)
    if mark.condition is Action.BINOCULARS:
        return say("{cell}: fires {actions}, if the tile shows binoculars.", **fires)
    return say("{cell}: fires {actions}, with any tile.", **fires)


def _pair_words(pair: Pair) -> Text:
    bonus = tuple(ACTIONS[action] for action in pair.bonus)
    return say("Cover both dark cells with one terrain for a bonus: {bonus}.", bonus=bonus)


def _pair_bonuses(board: Board, aim: Cell | None) -> Iterator[Node]:
    """A bonus lies between its two cells, as long as it hides no tile there."""
    for pair in board.edition.pairs:
        if not any(board.tiles[cell] or cell == aim for cell in pair.cells):
            yield _pair_bonus(pair)


@cache
def _pair_bonus(pair: Pair) -> Kept:
    (x1, y1), (x2, y2) = map(_middle, pair.cells)
    between = _at(((x1 + x2) / 2, (y1 + y2) / 2))
    return Kept(h("span.pair-bonus", map(art.symbol, pair.bonus), style=between))


def _animals(board: Board, choices: Choices | None) -> Iterator[Node]:
    tile = choices.tile if choices else None
    herd = turn.migrants(board, tile.terrain) if tile else ()
    for animal in board.animals:
        index, words = animal.entrance, _animal_words(board.edition, animal)
        looks = classes(home=animal.home, undiscovered=animal.spot == STONE, herd=index in herd)
        common = {
            "style": _crowded(board, animal),
            "cls": looks,
            "data_terrain": terrain_under(board, animal),
        }
        tip = say(
            "{animal}. {card}", animal=words, card=art.species_card(board.edition, animal.species)
        )
        if choices is None:
            yield h("span.animal", art.figure(animal), **common, **art.explained(tip))
            continue
        live = index in choices.ways or index in choices.hidden
        yield h(
            "button.animal",
            art.figure(animal),
            aria_label=words,
            aria_pressed=flag(index == choices.animal) if index in choices.ways else None,
            data_tip=None if live else tip,
            disabled=animal.home,
            **common,
            **choices.control(f"animal-{index}", partial(choices.click_animal, index), live=live),
        )


def _crowded(board: Board, animal: Animal) -> str:
    """Animals that share a cell shrink, and stand in rows."""
    x, y = _spot(board.edition, animal)
    crowd = [other.entrance for other in board.animals if other.spot == animal.spot]
    if animal.spot < 0 or len(crowd) == 1:
        return _at((x, y))
    across = ceil(sqrt(len(crowd)))
    row, column = divmod(crowd.index(animal.entrance), across)
    if len(crowd) == 2:
        row = column
    return _at((x + (column + 0.5) / across - 0.5, y + (row + 0.5) / across - 0.5), 1.5 / across)


def _animal_words(edition: Edition, animal: Animal) -> Text:
    name, gateway = art.animal_name(animal), cell_name(edition.entrances[animal.entrance].cell)
    if animal.spot == STONE:
        return say("Undiscovered, by the entrance to {cell}: {animal}", animal=name, cell=gateway)
    if animal.spot == ENTRANCE:
        return say("At the entrance to {cell}: {animal}", animal=name, cell=gateway)
    if animal.home:
        return say("At home: {animal}", animal=name)
    return say("On {cell}: {animal}", animal=name, cell=cell_name(animal.spot))


def _ways(board: Board, choices: Choices) -> Iterator[Node]:
    """Where the selected animal can go, over everything else so that nothing is in the way."""
    if choices.animal is None:
        return
    x, y = _spot(board.edition, board.animals[choices.animal])
    for way in choices.ways[choices.animal]:
        control = choices.making(Go(choices.animal, way, choices.spend))
        if isinstance(way, Heading):
            down, right = STEPS[way]
            label = say("Turn to face {heading}", heading=HEADINGS[way])
            beside = _at((x + right * TURN_OUT, y + down * TURN_OUT))
            yield h(
                "button.turn", icon("arrow-up"), style=beside, cls=way, aria_label=label, **control
            )
        elif isinstance(way, int):
            label = (
                say("Go home")
                if way == board.edition.zoo
                else say("Go to {cell}", cell=cell_name(way))
            )
            there = _at(_middle(way))
            yield h("button.way", icon("paw-print"), style=there, aria_label=label, **control)
