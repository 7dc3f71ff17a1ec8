"""The controllers of the set-up for placing the treasure or an obstacle (H6, H7)."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property, lru_cache, partial
from itertools import islice
from math import isqrt
from typing import Any, Generic, TypeVar

from attrs import evolve

from gamenight.engine.text import Text, say, say_n
from gamenight.game_api.stage_parts import undo_button
from gamenight.games.hunt.rules.editions import (
    DIAMETER,
    DIRECTIONS,
    MM,
    RADIUS,
    TABLE_LENGTH,
    TABLE_WIDTH,
    TRIANGLE,
    Band,
)
from gamenight.games.hunt.rules.geometry import Obstacle, Point, distance
from gamenight.games.hunt.rules.moves import Move, PlaceObstacle, PlaceTreasure
from gamenight.games.hunt.rules.placing import Fault, obstacle_fault, treasure_fault
from gamenight.games.hunt.rules.setup import spare_obstacles
from gamenight.games.hunt.rules.words import OBSTACLE_NAMES, duration, length
from gamenight.games.hunt.screens import art, mat
from gamenight.games.hunt.screens.camera import Camera, laying_out
from gamenight.games.hunt.screens.controller import Controller, where
from gamenight.games.hunt.screens.snapping import nearest_obstacle_spot, nearest_treasure_spot
from gamenight.ui.html import Element, Node, Pointer, classes, h
from gamenight.ui.widgets import button, icon_button

P = TypeVar("P", PlaceTreasure, PlaceObstacle)

_NUDGE = 10 * MM
_NUDGES = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}


class _Placer(Controller, ABC, Generic[P]):
    """A piece that is pushed about the table until the player is content."""

    layout = "placing"
    kind: type[P]
    _chosen: P | None = None
    _grip: Point = (0, 0)
    """From the finger to the centre, so that a piece does not jump when it is taken up."""

    @property
    def draft(self) -> P:
        """Until the player moves it, it lies where the hint or the rules suggest."""
        moves = (self._chosen, self.scene.advised, *self.suggestions)
        return next(move for move in moves if isinstance(move, self.kind))

    @property
    @abstractmethod
    def centre(self) -> Point: ...

    @abstractmethod
    def covers(self, point: Point) -> bool: ...

    @abstractmethod
    def fault(self) -> Fault | None: ...

    @abstractmethod
    def drawing(self) -> Node: ...

    @abstractmethod
    def label(self) -> Text: ...

    @abstractmethod
    def put(self, centre: Point) -> None: ...

    @abstractmethod
    def snap(self) -> None:
        """Nudge the piece to where it fits, or say why it cannot lie here."""

    @cached_property
    def suggestions(self) -> Sequence[Move]:
        return self.scene.moves

    @property
    def _content(self) -> bool:
        """Whether the hint has nothing more to ask. A child's is glad of any legal spot."""
        return self.draft == self.scene.advised or (self.for_child and not self.fault())

    def camera(self) -> Camera:
        sights = self.centre, *self.advised_place()
        return laying_out(self.state.table, self.state.settings.band, *sights)

    def over(self) -> Node:
        return self._piece(), self._advice()

    def keys(self) -> Node:
        return undo_button(self.scene), button(
            "place",
            self.key_label(say("Place it"), self._content),
            self._place,
            cls="primary",
            data_move=True,
            data_final=True,
            data_hint=self._content,
        )

    def point(self, pointer: Pointer) -> None:
        if pointer.phase == "down":
            (x, y), self.pressed = self.centre, where(pointer)
            held = self.covers(self.pressed)
            self._grip = (x - self.pressed[0], y - self.pressed[1]) if held else (0, 0)
        elif pointer.phase == "move":
            self._pull(where(pointer))
            self.device.patch(self._piece())
        elif pointer.phase == "up" and self.pressed != where(pointer):
            self._pull(where(pointer))
            self.snap()

    def tap(self) -> None:
        if self.pressed:
            self._pull(self.pressed)
            self.snap()

    def _pull(self, finger: Point) -> None:
        self._push((finger[0] + self._grip[0], finger[1] + self._grip[1]))

    def _push(self, point: Point) -> None:
        """Never out of sight, where nobody could take it up again."""
        self.put((max(0, min(TABLE_WIDTH, point[0])), max(0, min(TABLE_LENGTH, point[1]))))

    def _place(self) -> None:
        self.scene.play(self.draft)

    def _steer(self, key: str) -> bool:
        if key in _NUDGES:
            (x, y), (dx, dy) = self.centre, _NUDGES[key]
            self._push((x + dx * _NUDGE, y + dy * _NUDGE))
        elif key in ("Enter", " "):
            self._place()
        return key in (*_NUDGES, "Enter", " ")

    def _piece(self) -> Element:
        fault = self.fault()
        return h(
            "g.draft",
            self.drawing(),
            h("circle.focus", r=RADIUS + 120),
            fault and art.centred("sign-barred", 420),
            id="draft",
            cls=classes(faulty=fault),
            style=art.at(self.centre),
            role="button",
            tabindex=0,
            aria_label=say(
                "{piece} The arrow keys move it, and Enter places it. {fault}",
                piece=self.label(),
                fault=fault.text if fault else "",
            ),
            on_key=self._steer,
            data_move=True,
        )

    def _advice(self) -> Node:
        """The hint's place, once the piece has been moved away from it."""
        return not (self.scene.advised is None or self._content) and h(
            "g",
            self.advised_outline(),
            id="advised-spot",
            role="button",
            tabindex=0,
            aria_label=say("The advised place"),
            on_click=partial(setattr, self, "_chosen", None),
            data_move=True,
            data_hint=True,
        )


class TreasurePlacer(_Placer[PlaceTreasure]):
    kind = PlaceTreasure

    @property
    def centre(self) -> Point:
        return self.draft.centre

    @property
    def _far(self) -> int:
        return max(0, self.state.table.distance_to(self.centre))

    def prompt(self) -> Text:
        return say("Place the treasure in the green zone.")

    def explanation(self) -> tuple[Text, str]:
        text = say("The highest die places the treasure. The farther it is, the longer the game.")
        return text, "H6"

    def under(self) -> Node:
        return zone(self.state.settings.band)

    def dish(self) -> Node:
        reading = h("p.reading", h("b", length(self._far)), duration(self._far), role="status")
        return h("div.dish.still", art.inline("chest"), reading)

    def covers(self, point: Point) -> bool:
        return distance(point, self.centre) <= RADIUS

    def fault(self) -> Fault | None:
        return treasure_fault(self.state.table, self.state.settings.band, self.centre)

    def drawing(self) -> Node:
        x, y = self.centre
        to_x, to_y = min(self.state.table.discs, key=lambda disc: distance(disc, (x, y)))
        half = (to_x - x) // 2, (to_y - y) // 2
        return (
            h("path.measure", d=f"M0 0L{to_x - x} {to_y - y}"),
            art.shine(),
            art.treasure(),
            h("g", art.upright(h("text.measured", length(self._far), y=120)), style=art.at(half)),
        )

    def label(self) -> Text:
        return say("The treasure is {length} away.", length=length(self._far))

    def put(self, centre: Point) -> None:
        self._chosen = PlaceTreasure(centre)

    def snap(self) -> None:
        self.put(nearest_treasure_spot(self.state.table, self.state.settings.band, self.centre))


class ObstaclePlacer(_Placer[PlaceObstacle]):
    layout = "choosing"
    kind = PlaceObstacle

    @property
    def centre(self) -> Point:
        return self.draft.obstacle.centre

    @cached_property
    def suggestions(self) -> Sequence[Move]:
        """First the one that fits unturned, nearest to the middle of the way."""
        table, way = self.state.table, self.state.settings.edition.way
        (x, y), (far_x, far_y) = TRIANGLE[-1], table.treasure or TRIANGLE[-1]
        samples = [move for move in self.scene.moves if isinstance(move, PlaceObstacle)]
        halfway = (x + far_x) // 2, (y + far_y) // 2
        samples.sort(key=lambda move: distance(move.obstacle.centre, halfway))
        level = (evolve(move.obstacle, turn=0) for move in samples)
        fitting = (PlaceObstacle(each) for each in level if not obstacle_fault(table, each, way))
        return [*islice(fitting, 1), *samples]

    def prompt(self) -> Text:
        left = self.state.settings.obstacles - len(self.state.table.obstacles)
        return say_n("Place an obstacle. {n} is left.", "Place an obstacle. {n} are left.", left)

    def explanation(self) -> tuple[Text, str]:
        text = say("Pick one, drag it and turn it. The discs must keep a way to the treasure.")
        return text, "H7"

    def keys(self) -> Node:
        return (
            icon_button("turn-left", "rotate-ccw", say("Turn it left"), partial(self._turn, -1)),
            icon_button("turn-right", "rotate-cw", say("Turn it right"), partial(self._turn, 1)),
            super().keys(),
        )

    def dish(self) -> Node:
        picks = (
            mat.pick(
                f"obstacle-{kind}",
                art.sample(kind),
                OBSTACLE_NAMES[kind],
                kind == self.draft.obstacle.kind,
                partial(self._change, kind=kind),
            )
            for kind in spare_obstacles(self.state)
        )
        return h("div.dish", picks)

    def key(self, key: str) -> bool:
        if key in ("r", "R"):
            self._turn(1 if key == "r" else -1)
        return key in ("r", "R")

    def covers(self, point: Point) -> bool:
        return self.draft.obstacle.clearance(point) <= _NUDGE

    def fault(self) -> Fault | None:
        return obstacle_fault(
            self.state.table, self.draft.obstacle, self.state.settings.edition.way
        )

    def drawing(self) -> Node:
        obstacle = self.draft.obstacle
        return art.outline(obstacle, "halo"), art.obstacle(obstacle)

    def label(self) -> Text:
        x, y = self.centre
        return say(
            "The {thing} is {x} from the left edge and {y} from the far edge.",
            thing=OBSTACLE_NAMES[self.draft.obstacle.kind],
            x=length(x),
            y=length(y),
        )

    def put(self, centre: Point) -> None:
        self._change(centre=centre)

    def snap(self) -> None:
        way = self.state.settings.edition.way
        found = nearest_obstacle_spot(self.state.table, self.draft.obstacle, way)
        if isinstance(found, Obstacle):
            self.put(found.centre)
        else:
            self.scene.refuse(found.refusal())

    def _turn(self, steps: int) -> None:
        self._change(turn=(self.draft.obstacle.turn + steps) % len(DIRECTIONS))

    def _change(self, **changes: Any) -> None:
        self._chosen = PlaceObstacle(evolve(self.draft.obstacle, **changes))


@lru_cache(maxsize=3)
def zone(band: Band) -> Element:
    """Where the treasure's centre may lie."""

    def border(far: int) -> list[str]:
        reach, points = far + DIAMETER, []
        for x in range(RADIUS, TABLE_WIDTH - RADIUS + 1, 10 * MM):
            near = ((cx, cy) for cx, cy in TRIANGLE if abs(x - cx) <= reach)
            tops = [cy - isqrt(reach**2 - (x - cx) ** 2) for cx, cy in near]
            points.append(f"{x},{max(RADIUS, min([*tops, TABLE_LENGTH - RADIUS]))}")
        return points

    return h("polygon.zone", points=" ".join(border(band.farthest) + border(band.nearest)[::-1]))
