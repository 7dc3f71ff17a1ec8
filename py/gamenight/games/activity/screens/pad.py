"""The drawing pad."""

from functools import partial
from math import dist
from typing import TypeAlias

from gamenight.engine.refusal import Refusal
from gamenight.engine.text import say
from gamenight.game_api.scene import AnyScene
from gamenight.games.activity.referee import ink
from gamenight.games.activity.referee.notes import strokes_in
from gamenight.games.activity.rules.editions import Method
from gamenight.games.activity.rules.wording import MANNERS
from gamenight.games.activity.screens import art
from gamenight.games.activity.screens.drawings import COLOURS, pen_size
from gamenight.ports.device import Device
from gamenight.ui.html import Element, Node, Pointer, Region, classes, h
from gamenight.ui.widgets import Action, flag, icon, picture, piece

Spot: TypeAlias = tuple[float, float]

SPACING = 4
"""A point closer than this to the last adds nothing to be seen."""
SEND_SECONDS = 0.1
TIP_POINTS, OVERLAP_POINTS = 16, 5
"""A growing stroke is outlined in pieces that overlap, so that a move costs the same throughout."""
RESEND_SIZE = 12_000
"""Characters of strokes in one signal, which must fit a guest's message."""
PEN_NAMES = (say("Black pen"), say("Red pen"), say("Blue pen"), say("Green pen"), say("Brown pen"))
TOOLS = {**dict(zip(ink.PENS, PEN_NAMES, strict=True)), ink.ERASER: say("Eraser")}


class Pad:
    """One turn's sheet. The presenter's strokes show at once, without waiting for the referee.

    The sheet is anchored at its top left and goes on as far as the screen has room. Its view box
    grows with the drawing, so that all of it still shows on a screen of another shape.
    """

    def __init__(self, device: Device) -> None:
        self._device = device
        self._tool = ink.PENS[0]
        self._strokes: list[str] = []
        self._edited = False
        self._connected = True
        self._wet = ""
        """The stroke that is being drawn."""
        self._tip, self._tip_edge, self._trail_edge = "", "", ""
        """Its last piece, and the outlines of that and of the earlier ones."""
        self._pen: Spot | None = None
        """Where the pointer is while it presses, be that off the sheet."""
        self._sent = 0.0
        self._outlines: dict[str, Element] = {}

    def update(self, scene: AnyScene) -> None:
        if not self._edited:
            self._strokes = strokes_in(scene.notes)
        reconnected, self._connected = scene.connected and not self._connected, scene.connected
        if reconnected and self._edited:
            self._resend(scene)
        self._trace()

    def render(self, scene: AnyScene, *, drawing: bool, shared: bool) -> Element:
        """A sheet that is `shared` with other screens keeps the shape of a television."""
        strokes = tuple(ink.visible(self._strokes))
        width, height = ink.sheet_size(strokes)
        sheet = h(
            "svg.pad",
            Region("strokes", strokes, lambda: h("g", map(self._outlines.get, strokes))),
            h("path", id="trail", **self._wet_look(self._trail_edge)),
            h("path", id="wet", **self._wet_look(self._tip_edge)),
            bool(strokes) and not drawing and _crayon(strokes[-1]),
            id="pad",
            viewBox=f"0 0 {width} {height}",
            preserveAspectRatio="xMinYMin" if drawing else None,
            role="img",
            aria_label=say("Drawing pad") if drawing else say("The presenter’s drawing"),
            on_pointer=partial(self._point, scene) if drawing else None,
        )
        blank = not (strokes or self._wet)
        reminder = h("p.reminder", blank and MANNERS[Method.DRAW].forbidden)
        frame = h("div.frame", sheet, reminder, cls=classes(shared=shared))
        return h("div.easel", frame, drawing and self._toolbox(scene))

    def _toolbox(self, scene: AnyScene) -> Element:
        tools = (
            h(
                "button.pen",
                picture("activity/eraser" if tool == ink.ERASER else "activity/crayon"),
                id=f"tool-{tool}",
                type="button",
                style=f"color:{COLOURS[tool]}",
                aria_label=name,
                title=name,
                aria_pressed=flag(tool == self._tool),
                on_click=partial(self._take, tool),
                on_pointer=partial(self._take, tool),
            )
            for tool, name in TOOLS.items()
        )
        undo: Action | None = partial(self._undo, scene) if self._strokes else None
        clear = partial(self._clear, scene) if ink.visible(self._strokes) else None
        return h(
            "div.pens",
            tools,
            art.key("undo-stroke", art.glyph("undo"), say("Undo"), undo),
            art.key("clear-pad", icon("trash-2"), say("Clear the pad"), clear),
        )

    def _take(self, tool: str, pointer: Pointer | None = None) -> None:
        """Also at a touch, since a browser makes no click of it while a thumb rests elsewhere."""
        if pointer is None or pointer.phase == "down":
            self._tool = tool

    def _edge(self, stroke: str) -> str:
        return self._device.outline(ink.points_of(stroke), pen_size(stroke))

    def _outline(self, stroke: str) -> Element:
        return h("path", d=self._edge(stroke), fill=COLOURS[stroke[0]])

    def _wet_look(self, edge: str) -> dict[str, str | None]:
        return {"d": edge or None, "fill": COLOURS[self._wet[0]]} if self._wet else {}

    def _lengthen(self, point: str) -> None:
        if len(self._tip) > TIP_POINTS * ink.POINT_SIZE:
            self._trail_edge += self._tip_edge
            self._tip = self._tip[0] + self._tip[-OVERLAP_POINTS * ink.POINT_SIZE :]
            self._device.adjust("trail", "d", self._trail_edge)
        self._wet, self._tip = self._wet + point, self._tip + point
        self._tip_edge = self._edge(self._tip)
        self._device.adjust("wet", "d", self._tip_edge)

    def _trace(self) -> None:
        known = self._outlines
        self._outlines = {s: known.get(s) or self._outline(s) for s in ink.visible(self._strokes)}

    def _point(self, scene: AnyScene, pointer: Pointer) -> None:
        spot, last = (pointer.x, pointer.y), self._pen
        if pointer.phase == "down":
            self._pen = spot
            if _within(spot, pointer.corner):
                self._begin(scene, spot, pointer.pressure)
        elif pointer.phase != "move":
            self._pen = None
            if pointer.phase == "cancel" and len(self._wet) == 1 + ink.POINT_SIZE:
                self._wet = ""  # a resting thumb has given way
            self._dry(scene)
        elif last and dist(spot, last) >= SPACING:
            self._pen = spot
            self._drag(scene, last, pointer)

    def _drag(self, scene: AnyScene, last: Spot, pointer: Pointer) -> None:
        """A stroke ends where the pointer leaves the sheet, and another begins where it returns."""
        spot, corner, pressure = (pointer.x, pointer.y), pointer.corner, pointer.pressure
        inside = _within(spot, corner)
        if inside and not _within(last, corner):
            self._begin(scene, _crossing(spot, last, corner), pressure)
        if not self._wet:
            return
        end = spot if inside else _crossing(last, spot, corner)
        self._lengthen(ink.spell_point(*end, pressure))
        if not inside or len(self._wet) > ink.STROKE_POINTS * ink.POINT_SIZE:
            self._dry(scene)
            if inside:
                self._begin(scene, spot, pressure)
            self._device.redraw()
        elif self._device.now() - self._sent >= SEND_SECONDS:
            self._send(scene, self._wet, wet=True)

    def _begin(self, scene: AnyScene, spot: Spot, pressure: float) -> None:
        longest = ink.STROKE_POINTS * ink.POINT_SIZE + 1
        size = ink.size_of(self._strokes) + longest
        if len(self._strokes) < ink.MAX_STROKES and size <= ink.DRAWING_SIZE:
            self._wet = self._tip = self._tool + ink.spell_point(*spot, pressure)
            self._tip_edge, self._trail_edge = self._edge(self._tip), ""
            self._device.redraw()
        else:
            scene.refuse(Refusal(say("The pad is full. Undo a few strokes, or clear it.")))

    def _dry(self, scene: AnyScene) -> None:
        stroke, self._wet = self._wet, ""
        if stroke:
            self._send(scene, stroke)
            self._strokes.append(stroke)
            self._trace()

    def _undo(self, scene: AnyScene) -> None:
        del self._strokes[-1:]
        self._send(scene, None)
        self._trace()

    def _clear(self, scene: AnyScene) -> None:
        """It can be undone, unless what it would hide takes up half of the pad's room."""
        strokes = self._strokes
        if len(strokes) * 2 > ink.MAX_STROKES or ink.size_of(strokes) * 2 > ink.DRAWING_SIZE:
            strokes.clear()
        self._wet = ink.CLEAR
        self._dry(scene)

    def _send(self, scene: AnyScene, stroke: str | None, *, wet: bool = False) -> None:
        self._sent, self._edited = self._device.now(), True
        if self._connected:
            scene.signal({"ink": len(self._strokes), "stroke": stroke, "wet": wet})

    def _resend(self, scene: AnyScene) -> None:
        """All from the first stroke that the referee lacks, or has otherwise."""
        own, heard = self._strokes, strokes_in(scene.notes)
        first = next((n for n, stroke in enumerate(own) if heard[n : n + 1] != [stroke]), len(own))
        batch: list[str] = []
        for stroke in own[first:]:
            if ink.size_of([*batch, stroke]) > RESEND_SIZE:
                scene.signal({"ink": first, "strokes": batch})
                first, batch = first + len(batch), []
            batch.append(stroke)
        scene.signal({"ink": first, "strokes": batch})


def _within(spot: Spot, corner: Spot) -> bool:
    return all(0 <= value <= most for value, most in zip(spot, corner, strict=True))


def _crossing(inner: Spot, outer: Spot, corner: Spot) -> Spot:
    """Where the line from a spot on the sheet to one off it meets the edge."""
    share = min(
        (min(max(to, 0), most) - start) / (to - start)
        for start, to, most in zip(inner, outer, corner, strict=True)
        if to != start
    )
    return inner[0] + (outer[0] - inner[0]) * share, inner[1] + (outer[1] - inner[1]) * share


def _crayon(stroke: str) -> Node:
    """Shows those who watch where the presenter's hand is."""
    x, y, _ = ink.points_of(stroke[0] + stroke[-ink.POINT_SIZE :])[0]
    tool = piece(
        "activity/eraser" if stroke[0] == ink.ERASER else "activity/crayon", -26, -4, 52, 104
    )
    return h("g.hand", tool, style=f"color:{COLOURS[stroke[0]]};translate:{x}px {y}px")
