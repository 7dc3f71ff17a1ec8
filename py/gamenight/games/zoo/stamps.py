"""The board's parts one by one, for the poster that `posters/zoo.js` makes of a bare record."""

from collections.abc import Iterator
from itertools import combinations

from attrs import evolve

from gamenight.engine.data import Json
from gamenight.game_api.diagram import WIDTH, box
from gamenight.games.zoo.rules.editions import FIRST
from gamenight.games.zoo.rules.pieces import (
    BONUS_TILES,
    Cell,
    Food,
    Heading,
    Species,
    Terrain,
    cell_name,
    replaced,
)
from gamenight.games.zoo.rules.state import ENTRANCE, STONE, Animal, Board
from gamenight.games.zoo.rules.turn import mark_on
from gamenight.games.zoo.screens import art, ground
from gamenight.games.zoo.screens.geometry import corner, stance
from gamenight.games.zoo.screens.park import park
from gamenight.games.zoo.screens.picture import fitting
from gamenight.ui.html import Node, h

CLASSES = ""
_EMPTY = Board(FIRST)


def stamps() -> Iterator[tuple[str, Node]]:
    fixed = h("g", park(FIRST, ""), ground.laid(_EMPTY, ""), transform=fitting(FIRST))
    yield "park", (box(0, 0, WIDTH, WIDTH, "var(--park)"), fixed)
    for cell in FIRST.plots:
        yield f"plot {cell_name(cell)} ", ground.plot(cell, mark_on(_EMPTY, cell), False)
    for pair in FIRST.pairs:
        yield f"seal {cell_name(pair.cells[0])}", ground.pair_seal(pair)
        for cell, partner in (pair.cells, pair.cells[::-1]):
            for terrain, tile in BONUS_TILES.items():
                mark = mark_on(evolve(_EMPTY, tiles=replaced(_EMPTY.tiles, partner, tile)), cell)
                yield f"plot {cell_name(cell)} {terrain}", ground.plot(cell, mark, False)
    yield from ((terrain, art.use(terrain)) for terrain in Terrain)
    yield from ((food, ground.snack(food)) for food in Food)
    for count in range(len(Heading) + 1):
        for sides in combinations(Heading, count):
            yield f"paths {' '.join(sides)}", ground.paths(sides)
    for species in Species:
        yield f"{species} ", art.figure(Animal(0, species, ENTRANCE))
        yield f"{species} hidden", art.figure(Animal(0, species, STONE))
    yield "sloth asleep", art.figure(Animal(0, Species.SLOTH, ENTRANCE, asleep=True))
    for heading in Heading:
        yield f"snake {heading}", art.figure(Animal(0, Species.SNAKE, ENTRANCE, heading))


def figures() -> Json:
    def alone(entrance: int, spot: int) -> list[float]:
        return _places([Animal(entrance, Species.WOLF, spot)])[0]

    herd = [Animal(index, Species.WOLF, 0) for index in range(len(FIRST.entrances))]
    return {
        "zoo": cell_name(FIRST.zoo),
        "fit": fitting(FIRST),
        "cells": {cell_name(cell): _cell(cell) for cell in FIRST.plots},
        "pairs": [list(map(cell_name, pair.cells)) for pair in FIRST.pairs],
        "entrances": [
            {"inward": each.inward, "stone": alone(n, STONE), "entrance": alone(n, ENTRANCE)}
            for n, each in enumerate(FIRST.entrances)
        ],
        "crowds": [_places(herd[: count + 1]) for count in range(len(herd))],
        "foods": list(Food),
        "headings": list(Heading),
    }


def _cell(cell: Cell) -> Json:
    """A side leads to a cell's name, or to None where a path always leaves."""
    always, pair = ground.exits(_EMPTY, cell), FIRST.pair_at.get(cell)
    sides = {
        side: None if side in always else cell_name(line[0])
        for side, line in FIRST.lines[cell].items()
        if side in always or line
    }
    partner = pair and cell_name(sum(pair.cells) - cell)
    return {"corner": corner(cell), "sides": sides, "partner": partner}


def _places(animals: list[Animal]) -> list[list[float]]:
    """Each figure's corner and scale."""
    stances = (stance(Board(FIRST, tuple(animals)), animal) for animal in animals)
    return [[x - size / 2, y - size / 2, size / 100] for (x, y), size in stances]
