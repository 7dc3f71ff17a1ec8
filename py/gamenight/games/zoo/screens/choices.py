"""What a click means: the steps from a tap on a piece to a legal move."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Any

from attrs import astuple, define

from gamenight.engine.refusal import IllegalMove
from gamenight.engine.text import say
from gamenight.game_api.scene import Scene
from gamenight.games.zoo.game import GAME
from gamenight.games.zoo.rules import turn
from gamenight.games.zoo.rules.moves import (
    WAKE,
    Bonus,
    Discard,
    Discover,
    End,
    Go,
    Move,
    Place,
    Source,
    Store,
    Take,
    Way,
)
from gamenight.games.zoo.rules.pieces import Action, Cell, Tile, cell_name
from gamenight.games.zoo.rules.state import STONE, Phase, State


@define
class Selection:
    """What the player has picked toward a move. It lasts for one decision."""

    source: Source | None = None
    cell: Cell | None = None
    animal: int | None = None
    spend: Action | None = None
    hovered: Cell | None = None
    press: tuple[float, float] | None = None
    """Where the pointer went down on a tile, in pixels."""
    drag: tuple[float, float] | None = None
    """How far it has carried the tile since."""

    @staticmethod
    def of(move: Move) -> "Selection":
        """The selection under which the gold lies where the move takes its tile or animal."""
        match move:
            case Place(source) | Store(source) | Discard(source):
                return Selection(source)
            case Go(animal, _, spend):
                return Selection(animal=animal, spend=spend)
        return Selection()


class Choices:
    """The legal moves and the selection for one render. A lone option counts as selected."""

    def __init__(self, scene: Scene[Move, State], picked: Selection) -> None:
        self.scene = scene
        self.state = scene.view
        self.seat = scene.me or 0
        self.board = self.state.boards[self.seat]
        self.picked = picked
        # A review shows a hint among choices that can no longer be made.
        self.moves: Sequence[Move] = scene.moves or (
            GAME.moves(self.state, self.seat) if scene.hint else ()
        )
        playing = bool(self.moves) and self.state.phase is not Phase.DRAFT
        round_end = self.state.phase is Phase.ROUND_END
        self.tiles = turn.playable(self.board, round_end=round_end) if playing else {}
        self.spends = turn.spendable(self.board) if playing else ()
        # The moves may go while something is picked, as when the player resigns.
        self.spend = picked.spend if picked.spend in self.spends else next(iter(self.spends), None)
        held = (source for source in (Source.HAND, Source.BONUS) if source in self.tiles)
        self.source = picked.source if picked.source in self.tiles else next(held, None)
        self.hidden = {move.animal for move in self.moves if isinstance(move, Discover)}
        self.ways: dict[int, list[Way]] = {}
        for move in self.moves:
            if isinstance(move, Go) and move.spend == self.spend:
                self.ways.setdefault(move.animal, []).append(move.way)
        animal = picked.animal if picked.animal in self.ways else None
        self.animal = next(iter(self.ways)) if len(self.ways) == 1 else animal

    @cached_property
    def key(self) -> object:
        """All that the player's own controls depend on. A rival's move leaves it equal."""
        scene, picked = self.scene, (id(self.picked), astuple(self.picked, recurse=False))
        decision = scene.me, scene.decision, self.state.phase, bool(self.moves), bool(scene.undo)
        return self.board, decision, picked, scene.hint, scene.played

    @property
    def tile(self) -> Tile | None:
        """The tile that is about to be played."""
        return self.tiles[self.source] if self.source else None

    @property
    def aim(self) -> Cell | None:
        """The cell where that tile is being tried."""
        cell = self.picked.hovered if self.picked.cell is None else self.picked.cell
        return cell if cell is not None and self.takes_tile(cell) else None

    @property
    def chosen(self) -> Cell | None:
        """The cell that was tapped for that tile, or else the one that the hint advises."""
        if self.picked.cell is not None:
            return self.picked.cell
        move = self.scene.advised
        return move.cell if isinstance(move, Place) and move.source is self.source else None

    @property
    def previewed(self) -> Cell | None:
        """The cell that shows that tile."""
        return self.chosen if self.aim is None else self.aim

    @property
    def halving(self) -> bool:
        """Whether a slashed tile has its cell, and waits for its half."""
        return bool(self.tile and self.picked.cell is not None and None not in self.tile.halves)

    @property
    def astray(self) -> bool:
        """Whether a cell has been tapped for that tile, and the hint advises something else."""
        move, cell = self.scene.advised, self.picked.cell
        return cell is not None and not (
            isinstance(move, Place) and (move.source, move.cell) == (self.source, cell)
        )

    @cached_property
    def _open_cells(self) -> set[Cell]:
        return {m.cell for m in self.moves if isinstance(m, Place) and m.source is self.source}

    def takes_tile(self, cell: Cell) -> bool:
        return cell in self._open_cells

    def offers(self, move: Move) -> bool:
        return move in self.moves

    @cached_property
    def gold(self) -> str | None:
        """The id of the next control to click toward the advised move."""
        match move := self.scene.advised:
            case None:
                return None
            case Place(source) | Store(source) | Discard(source) if source is not self.source:
                return "cancel" if self.halving else f"tile-{source}"
            case Place(cell=cell, half=half) if not half or cell != self.picked.cell:
                return f"cell-{cell}"
            case Store() | Discard() if self.halving:
                return "cancel"
            case End() if self.source:
                return "cancel" if self.halving else f"tile-{self.source}"
            case Go(spend=spend) if spend != self.spend:
                return f"spend-{spend}"
            case Go(animal, way) if way is WAKE or animal != self.animal:
                return f"animal-{animal}"
        return control_id(move)

    @cached_property
    def crossed(self) -> str | None:
        """In a review, the id of the piece or place that the played move took instead."""
        match move := self.scene.played:
            case None:
                return None
            case Go(way=way) if isinstance(way, int) and self.gold != f"way-{way}":
                return f"cell-{way}"
            case Go(animal):
                return f"animal-{animal}"
            case Place(cell=cell):
                return f"cell-{cell}"
        return control_id(move)

    def control(self, id: str, click: Callable[[], object], *, live: bool) -> dict[str, Any]:
        """A piece's attributes. One that is not live still answers a click, by saying why."""
        return {
            "id": id,
            "type": "button",
            "on_click": click,
            "data_move": live,
            "data_hint": id == self.gold,
            "data_played": id == self.crossed != self.gold,
            "tabindex": None if live else -1,
        }

    def making(self, move: Move) -> dict[str, Any]:
        """The attributes of the control that makes this move."""
        control = self.control(
            control_id(move), partial(self.scene.play, move), live=self.offers(move)
        )
        # The stall and the tray's buttons take each other's places under a repeated tap.
        return control | {"data_final": not isinstance(move, Go)}

    def hover(self, cell: Cell, inside: bool) -> None:
        self.picked.hovered = cell if inside else None

    def cancel(self) -> None:
        self.picked.cell = None

    def click_cell(self, cell: Cell) -> None:
        if self.tile and self.source:
            previewed = cell in (self.picked.hovered, self.chosen)
            slashed = None not in self.tile.halves
            # A mouse has shown what the tile would fire by hovering. A finger needs a first tap.
            if self.takes_tile(cell) and (slashed or not previewed):
                self.picked.cell = cell
            else:
                self.scene.play(Place(self.source, cell))
        elif self.animal is not None:
            self._walk(self.animal, cell)
        elif self.ways:
            self.scene.refuse(IllegalMove(say("First pick the animal that moves."), "Z12"))
        elif self.board.tiles[cell] is None and self.scene.me is not None:
            self.scene.play(Place(Source.HAND, cell))

    def _walk(self, animal: int, cell: Cell) -> None:
        """A cell that is two steps away is a fair aim, so its refusal names the first step."""
        if cell not in self.ways[animal]:
            for way in self.ways[animal]:
                onward = turn.turn_moves(turn.after(self.board, Go(animal, way, self.spend)))
                steps = {(move.animal, move.way) for move in onward if isinstance(move, Go)}
                if isinstance(way, int) and (animal, cell) in steps:
                    words = say("One step at a time. Go to {cell} first.", cell=cell_name(way))
                    self.scene.refuse(IllegalMove(words, "Z16"))
                    return
        self.scene.play(Go(animal, cell, self.spend))

    def click_animal(self, index: int) -> None:
        if self.ways.get(index) == [WAKE]:
            self.scene.play(Go(index, WAKE, self.spend))
        elif index in self.ways:
            self.picked.animal = None if index == self.picked.animal else index
        elif self.board.animals[index].spot == STONE and (self.hidden or self.ways):
            self.scene.play(Discover(index))
        elif self.ways:
            self.scene.refuse(IllegalMove(say("That animal cannot move now."), "Z16"))

    def click_tile(self, source: Source) -> None:
        if source in self.tiles:
            self.picked.source = None if source is self.picked.source else source
            self.picked.cell = None
        elif self.moves:
            self.scene.play(Discard(source))  # refused, with the rule's own reason

    def click_spend(self, action: Action) -> None:
        self.picked.spend = action


def control_id(move: Move) -> str:
    """The id of the control whose click completes a move."""
    match move:
        case Take(place):
            return f"market-{place}"
        case Place(half=half):
            return f"half-{half}"
        case Go(way=way):
            return f"way-{way}"
        case Discover(animal):
            return f"animal-{animal}"
        case Bonus(terrain):
            return f"bonus-{terrain}"
    return type(move).__name__.lower()
