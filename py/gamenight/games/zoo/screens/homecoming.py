"""The end screen's picture: Leo at the zoo's gate, with the animals that came home."""

from gamenight.game_api.stage_parts import tableau
from gamenight.games.zoo.rules.state import Board
from gamenight.games.zoo.screens import art
from gamenight.ui.html import Element, Node, h
from gamenight.ui.widgets import piece

_PLACES = (
    *((8, 166, 74), (84, 162, 70), (-66, 162, 68), (156, 166, 68)),
    *((122, 120, 50), (-92, 112, 46), (172, 108, 44), (76, 110, 44), (-172, 96, 40)),
)
"""Where each stands, in the order in which the places fill, and how tall."""
_TREES = (
    *(("pine", -290, 118, 96), ("tree", -222, 112, 76), ("pine", -150, 104, 92)),
    *(("tree", -88, 98, 62), ("pine", 96, 98, 70), ("tree", 156, 104, 84), ("pine", 236, 114, 96)),
    *(("bush", -58, 108, 40), ("bush", 60, 108, 40)),
)
_STARS = "M-180 10h0M-132-34h0M-104 22h0M-170-84h0M-70-96h0M118 4h0M182-22h0M140-70h0M64-112h0"


def homecoming(board: Board, leos_face: str) -> Element:
    home = [animal.species for animal in board.animals if animal.home]
    guests = sorted(zip(home, _PLACES, strict=False), key=lambda guest: guest[1][1])
    return tableau(
        "zoo homecoming",
        172,
        (h("circle.halo", cy=50, r=radius) for radius in (210, 150, 104)),
        h("circle.full-moon", cy=50, r=72),
        h("path.stars", d=_STARS),
        h("path.far-lawn", d="M-900 120H-300Q0 64 300 120H900V180H-900z"),
        (_standing(*tree) for tree in _TREES),
        h("path.near-lawn", d="M-900 140H-300Q-100 108 40 126T300 134H900V180H-900z"),
        h("path.drive", d="M-18 103H18Q26 132 84 180H-70Q-22 134-18 103z"),
        _standing("gate", 0, 104, 138),
        (
            h("g.guest", _standing(species, *place), style=f"--nth:{number}")
            for number, (species, place) in enumerate(guests)
        ),
        piece(f"shared/{leos_face}", -194, 78, 92),
    )


def _standing(name: str, x: int, ground: int, size: int) -> Node:
    return art.use(name, x - size / 2, ground - size, size)
