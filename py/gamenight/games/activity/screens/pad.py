"""The drawing pad, and finished drawings."""

from collections.abc import Sequence
from functools import partial
from math import dist

from gamenight.engine.refusal import Refusal
from gamenight.engine.text import say
from gamenight.game_api.scene import AnyScene
from gamenight.games.activity.referee import ink
from gamenight.games.activity.referee.notes import strokes_in
from gamenight.ports.device import Device
from gamenight.ui.html import Element, Node, Pointer, Region, h
from gamenight.ui.widgets import flag, icon, icon_button

PEN_SIZE, ERASER_SIZE = 14, 56
SPACING = 4
"""A point closer than this to the last adds nothing to be seen."""
SEND_SECONDS = 0.1
PEN_NAMES = (say("Black pen"), say("Red pen"), say("Blue pen"), say("Green pen"), say("Brown pen"))
TOOLS = {**dict(zip(ink.PENS, PEN_NAMES, strict=True)), ink.ERASER: say("Eraser")}
_SHEET = {"viewBox": f"0 0 {ink.WIDTH} {ink.HEIGHT}", "role": "img"}


class Pad:
    """One turn's sheet. The presenter's strokes show at once, without waiting for the referee."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._tool = ink.PENS[0]
        self._strokes: list[str] = []
        self._edited = False
        self._wet, self._wet_outline = "", h("path", id="wet")
        self._last = (0.0, 0.0)
        self._sent = 0.0
        self._outlines: dict[str, Element] = {}

    def update(self, scene: AnyScene) -> None:
        """Compute the outlines of new strokes."""
        if not self._edited:
            self._strokes = strokes_in(scene.notes)
        self._trace()

    def render(self, scene: AnyScene, *, drawing: bool) -> Element:
        strokes = tuple(ink.visible(self._strokes))
        sheet = h(
            "svg.sheet-of-paper",
            Region("strokes", strokes, lambda: h("g", map(self._outlines.get, strokes))),
            self._wet_outline if self._wet else h("path", id="wet"),
            id="pad",
            aria_label=say("Drawing pad") if drawing else say("The presenter’s drawing"),
            on_pointer=partial(self._point, scene) if drawing else None,
            **_SHEET,
        )
        return h("div.easel", h("div.frame", sheet), drawing and self._toolbox(scene))

    def _toolbox(self, scene: AnyScene) -> Element:
        tools = (
            h(
                "button.tool",
                icon("eraser") if tool == ink.ERASER else h("span.blot", cls=f"ink-{tool}"),
                id=f"tool-{tool}",
                type="button",
                aria_label=name,
                title=name,
                aria_pressed=flag(tool == self._tool),
                on_click=partial(setattr, self, "_tool", tool),
            )
            for tool, name in TOOLS.items()
        )
        undo = partial(self._undo, scene) if self._strokes else None
        clear = partial(self._clear, scene) if ink.visible(self._strokes) else None
        return h(
            "div.tools",
            tools,
            icon_button("undo-stroke", "undo-2", say("Undo"), undo),
            icon_button("clear-pad", "trash-2", say("Clear the pad"), clear),
        )

    def _outline(self, stroke: str, id: str | None = None) -> Element:
        size = ERASER_SIZE if stroke[0] == ink.ERASER else PEN_SIZE
        edge = self._device.outline(ink.points_of(stroke), size)
        return h("path", d=edge, cls=f"ink-{stroke[0]}", id=id)

    def _trace(self) -> None:
        known = self._outlines
        self._outlines = {s: known.get(s) or self._outline(s) for s in ink.visible(self._strokes)}

    def _has_room(self, scene: AnyScene) -> bool:
        strokes = self._strokes
        longest = ink.STROKE_POINTS * ink.POINT_SIZE + 1
        if len(strokes) < ink.MAX_STROKES and ink.size_of(strokes) + longest <= ink.DRAWING_SIZE:
            return True
        scene.refuse(Refusal(say("The pad is full. Undo a few strokes, or clear it.")))
        return False

    def _point(self, scene: AnyScene, pointer: Pointer) -> None:
        spot = (pointer.x, pointer.y)
        point = ink.spell_point(*spot, pointer.pressure)
        if pointer.phase == "down":
            self._extend((self._tool + point) * self._has_room(scene), spot)
        elif pointer.phase == "cancel" and len(self._wet) == 1 + ink.POINT_SIZE:
            self._wet = ""  # a resting thumb has given way
        elif self._wet and pointer.phase != "move":
            self._dry(scene)
        elif self._wet and dist(spot, self._last) >= SPACING:
            self._extend(self._wet + point, spot)
            self._device.patch(self._wet_outline)
            if len(self._wet) > ink.STROKE_POINTS * ink.POINT_SIZE:
                self._dry(scene)
                self._extend((self._tool + point) * self._has_room(scene), spot)
                self._device.redraw()
            elif self._device.now() - self._sent >= SEND_SECONDS:
                self._send(scene, self._wet, wet=True)

    def _extend(self, stroke: str, tip: tuple[float, float]) -> None:
        self._wet, self._last = stroke, tip
        if stroke:
            self._wet_outline = self._outline(stroke, "wet")

    def _dry(self, scene: AnyScene) -> None:
        stroke, self._wet = self._wet, ""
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
        scene.signal({"ink": len(self._strokes), "stroke": stroke, "wet": wet})


def thumbnail(id: str, strokes: Sequence[str]) -> Node:
    return Region(id, strokes, partial(_sketch, strokes)) if strokes else None


def _sketch(strokes: Sequence[str]) -> Element:
    """Plain lines: at this size they look like the pen's outlines, for a fraction of the work."""
    lines = (
        h(
            "path",
            d="M" + " ".join(f"{x} {y}" for x, y, _ in ink.points_of(stroke)) + "h0",
            cls=f"ink-{stroke[0]}",
        )
        for stroke in ink.visible(strokes)
    )
    return h("svg.sketch", lines, aria_label=say("The presenter’s drawing"), **_SHEET)
