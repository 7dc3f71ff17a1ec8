"""The drawing pad, and finished drawings."""

from collections.abc import Sequence
from functools import lru_cache, partial
from math import dist

from gamenight.engine.refusal import Refusal
from gamenight.engine.text import say
from gamenight.game_api.scene import AnyScene
from gamenight.games.activity.referee import ink
from gamenight.games.activity.referee.notes import strokes_in
from gamenight.ports.device import Device
from gamenight.ui.html import Element, Kept, Node, Pointer, h
from gamenight.ui.widgets import flag, icon, icon_button

PEN_SIZE, ERASER_SIZE = 14, 56
SPACING = 4
"""A point closer than this to the last adds nothing to be seen."""
SEND_SECONDS = 0.1
TOOLS = dict(
    zip(
        ink.PENS + ink.ERASER,
        (
            say("Black pen"),
            say("Red pen"),
            say("Blue pen"),
            say("Green pen"),
            say("Brown pen"),
            say("Eraser"),
        ),
        strict=True,
    )
)
_SHEET = {"viewBox": f"0 0 {ink.WIDTH} {ink.HEIGHT}", "role": "img"}


class Pad:
    """One turn's sheet. The presenter's strokes show at once, without waiting for the referee."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._tool = ink.PENS[0]
        self._own: list[str] | None = None
        self._wet = ""
        self._last = (0.0, 0.0)
        self._sent = 0.0
        self._outlines: dict[str, Element] = {}

    def render(self, scene: AnyScene, *, drawing: bool) -> Element:
        strokes = ink.visible(strokes_in(scene.notes) if self._own is None else self._own)
        known = self._outlines
        self._outlines = {stroke: known.get(stroke) or self._outline(stroke) for stroke in strokes}
        sheet = h(
            "svg.sheet-of-paper",
            h("g", (self._outlines[stroke] for stroke in strokes)),
            self._wet_stroke(),
            id="pad",
            aria_label=say("Drawing pad") if drawing else say("The presenter’s drawing"),
            on_pointer=partial(self._point, scene) if drawing else None,
            **_SHEET,
        )
        return h("div.easel", h("div.frame", sheet), drawing and self._toolbox(scene))

    def _toolbox(self, scene: AnyScene) -> Element:
        strokes = strokes_in(scene.notes) if self._own is None else self._own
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
        undo = partial(self._undo, scene) if strokes else None
        clear = partial(self._clear, scene) if ink.visible(strokes) else None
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

    def _wet_stroke(self) -> Element:
        return self._outline(self._wet, "wet") if self._wet else h("path", id="wet")

    def _strokes(self, scene: AnyScene) -> list[str]:
        if self._own is None:
            self._own = strokes_in(scene.notes)
        return self._own

    def _has_room(self, scene: AnyScene) -> bool:
        strokes = self._strokes(scene)
        longest = ink.STROKE_POINTS * ink.POINT_SIZE + 1
        if len(strokes) < ink.MAX_STROKES and ink.size_of(strokes) + longest <= ink.DRAWING_SIZE:
            return True
        scene.refuse(Refusal(say("The pad is full. Undo a few strokes, or clear it.")))
        return False

    def _point(self, scene: AnyScene, pointer: Pointer) -> None:
        spot, point = (
            (pointer.x, pointer.y),
            ink.spell_point(pointer.x, pointer.y, pointer.pressure),
        )
        if pointer.phase == "down":
            self._wet, self._last = (self._tool + point) * self._has_room(scene), spot
        elif self._wet and pointer.phase != "move":
            self._dry(scene)
        elif self._wet and dist(spot, self._last) >= SPACING:
            self._wet, self._last = self._wet + point, spot
            self._device.patch(self._wet_stroke())
            if len(self._wet) > ink.STROKE_POINTS * ink.POINT_SIZE:
                self._dry(scene)
                self._wet = (self._tool + point) * self._has_room(scene)
                self._device.redraw()
            elif self._device.now() - self._sent >= SEND_SECONDS:
                self._send(scene, self._wet, wet=True)

    def _dry(self, scene: AnyScene) -> None:
        stroke, self._wet = self._wet, ""
        self._send(scene, stroke)
        self._strokes(scene).append(stroke)

    def _undo(self, scene: AnyScene) -> None:
        del self._strokes(scene)[-1:]
        self._send(scene, None)

    def _clear(self, scene: AnyScene) -> None:
        """It can be undone, unless what it would hide takes up half of the pad's room."""
        strokes = self._strokes(scene)
        if len(strokes) * 2 > ink.MAX_STROKES or ink.size_of(strokes) * 2 > ink.DRAWING_SIZE:
            strokes.clear()
        self._wet = ink.CLEAR
        self._dry(scene)

    def _send(self, scene: AnyScene, stroke: str | None, *, wet: bool = False) -> None:
        self._sent = self._device.now()
        scene.signal({"ink": len(self._strokes(scene)), "stroke": stroke, "wet": wet})


def thumbnail(strokes: Sequence[str]) -> Node:
    return _sketch(tuple(strokes)) if strokes else None


@lru_cache(maxsize=128)
def _sketch(strokes: tuple[str, ...]) -> Kept:
    """Plain lines: at this size they look like the pen's outlines, for a fraction of the work."""
    lines = (
        h(
            "path",
            d="M" + " ".join(f"{x} {y}" for x, y, _ in ink.points_of(stroke)) + "h0",
            cls=f"ink-{stroke[0]}",
        )
        for stroke in ink.visible(strokes)
    )
    return Kept(h("svg.sketch", lines, aria_label=say("The presenter’s drawing"), **_SHEET))
