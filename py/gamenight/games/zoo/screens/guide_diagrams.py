"""The diagrams of the rules page. Each board is reached by playing, so it cannot break a rule."""

from attrs import evolve

from gamenight.engine.game import CHANCE
from gamenight.engine.match import Match
from gamenight.engine.seats import Seat
from gamenight.engine.text import Text, say
from gamenight.game_api.rules_page import diagram
from gamenight.games.zoo.game import GAME
from gamenight.games.zoo.rules import turn
from gamenight.games.zoo.rules.moves import Discard, Go, Place, Source
from gamenight.games.zoo.rules.pieces import Action, Cell, Food, Terrain, Tile, at
from gamenight.games.zoo.rules.state import Board
from gamenight.games.zoo.screens import market
from gamenight.games.zoo.screens.board import district
from gamenight.ui.html import Node, h

_DEAL = "figures wolf wolf! penguin! sloth wolf penguin sloth penguin sloth!"
_WOLF = 1


def start() -> Node:
    return diagram(
        h("div.zoo", district(_opening(), prefix="start-")), say("A board at the start.")
    )


def prints() -> Node:
    caption = say("Any tile on b1 fires the arrow there. On b2 only a sand tile does.")
    return _top_of(_opening(), "prints-", caption)


def half_a_pair() -> Node:
    board = _with_tile(_opening(), Tile(Terrain.GRASS, food=Food.CARROT), at(0, 3))
    caption = say(
        "Grass lies on d1, so grass on e1 would earn the double arrow. The pair on the left is "
        "still open to any terrain."
    )
    return _top_of(board, "pair-", caption)


def discard() -> Node:
    board = _with_tile(_opening(), Tile(Terrain.SAND, food=Food.FISH), at(0, 2))
    board = turn.after(evolve(board, hand=Tile(Terrain.GRASS)), Discard(Source.HAND))
    caption = say("You discard grass. The wolf stood on a grass entrance, so it has stepped to c1.")
    return _top_of(turn.after(board, Go(_WOLF, at(0, 2))), "discard-", caption)


def leftovers() -> Node:
    terrains = (Terrain.ROCKS, Terrain.SAND, Terrain.SAND, Terrain.ROCKS, Terrain.GRASS)
    tiles = tuple(Tile(terrain, food=food) for terrain, food in zip(terrains, Food, strict=False))
    caption = say("Rocks and sand are tied, and rocks lie further left.")
    return diagram(h("div.zoo", market.leftovers(tiles)), caption)


def two_steps() -> Node:
    board = _with_tile(_opening(), Tile(Terrain.GRASS, food=Food.APPLE), at(0, 2))
    board = _with_tile(board, Tile(Terrain.SAND, (Action.DOUBLE,)), at(1, 2))
    board = turn.after(turn.after(board, Go(_WOLF, at(0, 2), Action.DOUBLE)), Go(_WOLF, at(1, 2)))
    caption = say("A double arrow has taken the wolf over two tiles. One more step brings it home.")
    return _top_of(board, "later-", caption)


def _opening() -> Board:
    match = Match.start(GAME, [Seat(), Seat()], {"species": ["penguin", "wolf", "sloth"]})
    return match.play(CHANCE, _DEAL).state.boards[0]


def _with_tile(board: Board, tile: Tile, cell: Cell) -> Board:
    return turn.after(evolve(board, hand=tile), Place(Source.HAND, cell))


def _top_of(board: Board, prefix: str, caption: Text) -> Node:
    return diagram(h("div.zoo.top-rows", district(board, prefix=prefix)), caption)
