"""What the screens read off a scene about its players."""

from typing import TypeAlias

from gamenight.game_api.scene import Scene
from gamenight.games.hunt.rules.editions import DIAMETER
from gamenight.games.hunt.rules.geometry import distance
from gamenight.games.hunt.rules.moves import Move
from gamenight.games.hunt.rules.state import Arranging, Opening, State
from gamenight.games.hunt.screens import art
from gamenight.ui.faces import known
from gamenight.ui.html import Node

HuntScene: TypeAlias = Scene[Move, State]


def faces(scene: HuntScene) -> dict[int, str | None]:
    """The picture that the device's owner has chosen goes to the first seat played here,
    unless the heroes were picked for this game."""
    wearers = () if scene.view.settings.heroes else scene.mine[:1]
    return {seat: known(scene.cosmetics.get("hero")) for seat in wearers}


def doll(scene: HuntScene, seat: int, *, cheering: bool = False) -> Node:
    """A seat's hero in a box of 100, or a blank pawn until it has one."""
    hero = scene.view.heroes[seat]
    colour = hero.colour if hero else dict(enumerate(scene.view.settings.heroes)).get(seat)
    if colour is None:
        return art.centred("pawn-blank", 100, 50, 50)
    return art.hero(colour, faces(scene).get(seat), cheering=cheering)


def in_turn(state: State) -> int | None:
    """The seat that is to move or to roll, or that has won."""
    return None if isinstance(state.phase, Arranging | Opening) else state.phase.seat


def cared_for(state: State, seat: int) -> int:
    """The seat whose hero a player's turn is about: the own, or once that is home the next."""
    return min(state.walkers, key=lambda walker: (walker - seat) % state.seats, default=seat)


def still_to_go(state: State, seat: int) -> int | None:
    """From a hero's disc to the treasure, edge to edge, as the crow flies."""
    hero, table = state.heroes[seat], state.table
    if hero is None or table.treasure is None:
        return None
    if hero.disc is None or table.at_treasure(hero.disc):
        return 0
    return distance(table.centre(hero.disc), table.treasure) - DIAMETER
