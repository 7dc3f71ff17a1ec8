"""A player's board: its drawings in layers, and over them the cells and animals as controls."""

from collections.abc import Iterator
from functools import partial

from gamenight.engine.text import say
from gamenight.games.zoo.rules import turn
from gamenight.games.zoo.rules.moves import Go, Place
from gamenight.games.zoo.rules.pieces import STEPS, Cell, Heading, cell_name
from gamenight.games.zoo.rules.state import Animal, Board
from gamenight.games.zoo.rules.words import HEADINGS
from gamenight.games.zoo.screens import art, ground, labels
from gamenight.games.zoo.screens.choices import Choices
from gamenight.games.zoo.screens.geometry import middle, placed, spot, stance
from gamenight.games.zoo.screens.hint import shown_reason
from gamenight.games.zoo.screens.park import park
from gamenight.ui.html import Element, Node, Region, classes, h
from gamenight.ui.widgets import flag

TURN_OUT = 78


def district(board: Board, choices: Choices | None = None, prefix: str = "") -> Element:
    """Without `choices` it can only be looked at. A page's further boards need an id `prefix`."""
    edition, held = board.edition, choices.tile if choices else None
    tried = (
        edition.pair_at.get(choices.previewed)
        if choices and choices.previewed is not None
        else None
    )
    plots = partial(ground.plots, board, held, tried, prefix)
    layers = (
        Region(f"{prefix}park", edition, partial(park, edition, prefix)),
        Region(f"{prefix}plots", (edition, board.tiles, held, tried), plots),
        Region(f"{prefix}tiles", (edition, board.tiles), partial(ground.laid, board, prefix)),
    )
    animals = (_animal(board, a, choices, prefix) for a in board.animals if not a.home)
    return h(
        "div.board-space",
        h(
            "div.board",
            layers,
            _preview(choices) if choices else None,
            h("div.cells", (_cell(board, cell, choices, prefix) for cell in edition.cells)),
            h("div.animals", animals),
            (_halves(choices), _ways(choices), shown_reason(choices)) if choices else None,
            role="group",
            aria_label=say("The district"),
            style=f"--rows:{edition.rows};--columns:{edition.columns}",
        ),
    )


def _preview(choices: Choices) -> Node:
    tile, cell = choices.tile, choices.previewed
    return ground.preview(choices.board, tile, cell) if tile and cell is not None else None


def _halves(choices: Choices) -> Node:
    """Lets a pointer pick a half where it is drawn. The tray has the same choice as buttons."""
    source, tile, cell = choices.source, choices.tile, choices.picked.cell
    if not (source and tile and cell is not None and choices.halving):
        return None
    sides = (
        h(
            "span",
            id=f"side-{half}",
            on_click=partial(choices.scene.play, Place(source, cell, half)),
            data_final=True,
        )
        for half in tile.actions
    )
    return h("div.halves", sides, style=placed(middle(cell)), aria_hidden="true")


def _cell(board: Board, cell: Cell, choices: Choices | None, prefix: str) -> Element:
    edition, tile, mark = board.edition, board.tiles[cell], turn.mark_on(board, cell)
    words = labels.cell_label(edition, cell, tile, mark)
    printed = mark or cell in edition.pair_at or cell == edition.zoo
    tip = (tile.food and labels.tile_tip(tile)) if tile else words if printed else None
    if choices is None:
        return h("span.cell", id=f"{prefix}cell-{cell}", role="img", aria_label=words, data_tip=tip)
    live = choices.takes_tile(cell)
    # A tap on the zoo that comes too early is refused, and a tip would hide the way there.
    quiet = choices.picked.drag or (choices.ways and cell == edition.zoo)
    return h(
        "button.cell",
        cls=classes(tried=cell == choices.previewed),
        aria_label=words,
        data_tip=None if quiet else tip,
        data_drop=live,
        on_hover=partial(choices.hover, cell) if live else None,
        **choices.control(f"cell-{cell}", partial(choices.click_cell, cell), live=live),
    )


def _animal(board: Board, animal: Animal, choices: Choices | None, prefix: str) -> Element:
    index, words = animal.entrance, labels.animal_label(board.edition, animal)
    card = labels.species_card(board.edition, animal.species)
    tip = say("{animal}. {card}", animal=words, card=card)
    shown = Region(f"{prefix}figure-{index}", animal, partial(art.figure, animal))
    style, name = placed(*stance(board, animal)), f"{prefix}animal-{index}"
    if choices is None:
        return h("span.animal", shown, id=name, style=style, **labels.explained(tip))
    live = index in choices.ways or index in choices.hidden
    crowd = sum(other.spot == animal.spot for other in board.animals) if animal.spot >= 0 else 1
    return h(
        "button.animal",
        shown,
        style=style,
        cls=classes(packed=crowd > 4),
        aria_label=words,
        aria_pressed=flag(index == choices.animal) if index in choices.ways else None,
        data_tip=None if live else tip,
        data_final=index == choices.animal,
        **choices.control(name, partial(choices.click_animal, index), live=live),
    )


def _ways(choices: Choices) -> Iterator[Node]:
    """Where the selected animal can go, over everything else so that nothing is in the way."""
    if choices.animal is None:
        return
    edition = choices.board.edition
    x, y = spot(edition, choices.board.animals[choices.animal])
    for way in choices.ways[choices.animal]:
        control = choices.making(Go(choices.animal, way, choices.spend))
        if isinstance(way, Heading):
            down, right = STEPS[way]
            label = say("Turn to face {heading}", heading=HEADINGS[way])
            beside = placed((x + right * TURN_OUT, y + down * TURN_OUT), 78)
            arrow = art.portrait("heading", style=f"rotate:{art.degrees(way)}deg")
            yield h("button.veer", arrow, style=beside, aria_label=label, **control)
        elif isinstance(way, int):
            home = way == edition.zoo
            label = say("Go home") if home else say("Go to {cell}", cell=cell_name(way))
            there, paw = placed(middle(way)), art.portrait("paw")
            looks = classes(occupied=home or any(a.spot == way for a in choices.board.animals))
            yield h("button.way", paw, style=there, cls=looks, aria_label=label, **control)
