"""Plays motions with the Web Animations API, by transform and opacity alone."""

import asyncio
import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from js import DOMMatrix, DOMPoint, document, window
from pyodide.ffi import create_once_callable, to_js

from gamenight.browser import keyframes
from gamenight.browser.bridge import js_object
from gamenight.browser.keyframes import Point, Pose
from gamenight.ports.code import CodeLoader
from gamenight.ports.motion import Appear, Celebrate, CountUp, Fly, Motion, Send, Tumble, Walk
from gamenight.ui.html import Locale, render

NUMBER = re.compile(r"\d+")
COUNT_TICK = 0.04
CONFETTI = ["#e8574f", "#2f86de", "#7cc45a", "#f58fb0", "#b78cf2", "#f2a785", "#fff4dc"]


class Box(NamedTuple):
    """An element's centre and size on the screen."""

    x: float
    y: float
    width: float
    height: float


class MotionPlayer:
    def __init__(self, loader: CodeLoader) -> None:
        self._loader = loader
        self._queue: list[Motion] = []
        self._before: dict[str, Box] = {}
        self._counters: dict[str, _Counter] = {}
        self._reduced = window.matchMedia("(prefers-reduced-motion: reduce)")

    def queue(self, motions: Sequence[Motion]) -> None:
        """Keep these for the next paint, and note where their places are until then."""
        if motions and not self._off():
            self._queue += motions
            self._before |= _boxes(name for motion in motions for name in _places(motion))

    def painted(self, locale: Locale) -> None:
        self._counters = {id: counter for id, counter in self._counters.items() if counter.show()}
        motions, before, self._queue, self._before = self._queue, self._before, [], {}
        if not motions or self._off():
            return
        moved = [motion.id for motion in motions if isinstance(motion, (Fly, Walk))]
        for element in filter(None, map(document.getElementById, moved)):
            for running in element.getAnimations():
                running.cancel()
        # All are measured before any starts, since a motion shifts its element at once.
        now = _boxes(name for motion in motions for name in (*_places(motion), _target(motion)))
        for motion in motions:
            match motion:
                case Send():
                    _send(motion, before | now, locale)
                case Celebrate():
                    self._celebrate(motion, now.get(_target(motion)))
                case _ if motion.id not in now:
                    pass
                case CountUp():
                    self._count(motion)
                case _:
                    _move(motion, before, now)

    def _off(self) -> bool:
        instant = document.querySelector("#shell.instant")
        return bool(self._reduced.matches or document.hidden or instant)

    def _count(self, motion: CountUp) -> None:
        if earlier := self._counters.get(motion.id):
            earlier.finish()
        self._counters[motion.id] = _Counter(motion)

    def _celebrate(self, motion: Celebrate, box: Box | None) -> None:
        def burst(x: float, y: float, **options: float) -> None:
            origin = js_object(x=x, y=y)
            window.confetti(js_object(origin=origin, colors=CONFETTI, zIndex=80, **options))

        def throw() -> None:
            if box:
                x, y = box.x / window.innerWidth, box.y / window.innerHeight
                burst(x, y, particleCount=45, spread=360, startVelocity=16, ticks=100)
            else:
                for x, angle in ((0, 60), (1, 120)):
                    burst(x, 0.8, particleCount=70, angle=angle, spread=60, startVelocity=60)

        self._loader.require(["confetti"], lambda ok: _later(motion.delay, throw) if ok else None)


class _Counter:
    """Writes over an element's number until its time is up, also after a redraw has reset it."""

    def __init__(self, motion: CountUp) -> None:
        self._motion = motion
        self._begins = asyncio.get_event_loop().time() + motion.delay
        self._final = ""
        self._written: str | None = None
        self._done = False
        self._tick()

    def show(self) -> bool:
        """False once it has ended."""
        elapsed = asyncio.get_event_loop().time() - self._begins
        self._write(max(0, elapsed / self._motion.seconds))
        return not self._done

    def finish(self) -> None:
        self._write(1)

    def _tick(self) -> None:
        if self.show():
            _later(max(COUNT_TICK, self._begins - asyncio.get_event_loop().time()), self._tick)

    def _write(self, share: float) -> None:
        element = None if self._done else document.getElementById(self._motion.id)
        texts = (node for node in element.childNodes if node.nodeType == 3) if element else ()
        node = next((node for node in texts if NUMBER.search(node.data)), None)
        self._done = node is None or share >= 1
        if node is None:
            return
        if node.data != self._written:
            self._final = node.data
        start, left = self._motion.start, max(0, 1 - share)

        def counted(number: re.Match[str]) -> str:
            return str(round(int(number[0]) - (int(number[0]) - start) * left))

        node.data = self._written = NUMBER.sub(counted, self._final, count=1)


def _move(motion: Any, before: dict[str, Box], now: dict[str, Box]) -> None:
    element, box = document.getElementById(motion.id), now[motion.id]
    in_drawing = bool(getattr(element, "ownerSVGElement", None))
    to_parent = element.parentNode.getScreenCTM().inverse() if in_drawing else DOMMatrix.new()

    def local(x: float, y: float) -> Point:
        point = DOMPoint.new(x, y).matrixTransform(to_parent)
        return point.x, point.y

    def offset(place: Box) -> Point:
        x, y = local(place.x, place.y)
        return x - centre[0], y - centre[1]

    centre = local(box.x, box.y)
    height = box.height * abs(complex(to_parent.a, to_parent.b))
    seconds, easing, known = motion.seconds, "ease-out", before | now
    match motion:
        case Fly(source=source):
            if (start := (now | before if source else before).get(source or motion.id)) is None:
                return
            if start == box and not motion.arc:
                return
            poses = keyframes.along(
                [offset(start), (0, 0)], motion.arc * height, start.width / box.width
            )
            easing = "ease-in-out"
        case Walk(through=places):
            points = [
                offset(known[place]) if isinstance(place, str) else place
                for place in places
                if not isinstance(place, str) or place in known
            ]
            poses = keyframes.along([*points, (0, 0)], motion.hop * height)
            seconds, easing = seconds * len(points), "linear"
        case _:
            poses = keyframes.in_place(motion, height)
    # A drawing's parts turn about its origin, and HTML about its own centre.
    pivot = centre if in_drawing else (0, 0)
    frames = [_frame(pose, pivot, rest) for rest in [_rest(element, in_drawing)] for pose in poses]
    if in_drawing:
        frames = [
            frame | {"transformOrigin": "0 0", "transformBox": "view-box"} for frame in frames
        ]
    if not isinstance(motion, (Appear, Tumble)):
        frames = [{k: v for k, v in frame.items() if k != "opacity"} for frame in frames]
    waits_there = isinstance(motion, (Fly, Walk, Appear, Tumble))
    _play(element, frames, motion.delay, seconds, easing, "backwards" if waits_there else "none")


def _send(motion: Send, boxes: dict[str, Box], locale: Locale) -> None:
    points = [boxes[name][:2] for name in motion.through if name in boxes]
    if not points:
        return
    # Outside the app's root, where no redraw removes it.
    element = document.body.appendChild(document.createElement("div"))
    element.className, element.ariaHidden = "passing lettered", "true"
    element.style.fontSize = f"{motion.size}px"
    element.innerHTML = render(motion.node, locale).html
    frames = [_frame(pose) for pose in keyframes.passing(points, motion.size)]
    seconds = motion.seconds * max(1, len(points) - 1)
    playing = _play(element, frames, motion.delay, seconds, "linear", "none")
    playing.onfinish = create_once_callable(lambda _: element.remove())


def _rest(element: Any, in_drawing: bool) -> str:
    """The transform that an element has of its own, which an animation would replace."""
    if not in_drawing:
        return "" if (own := window.getComputedStyle(element).transform) == "none" else str(own)
    steps = element.transform.baseVal
    matrices = (steps.getItem(index).matrix for index in range(steps.numberOfItems))
    return "".join(f"matrix({m.a},{m.b},{m.c},{m.d},{m.e},{m.f})" for m in matrices)


def _frame(pose: Pose, pivot: Point = (0, 0), rest: str = "") -> dict[str, object]:
    x, y = pivot
    transform = (
        f"translate({x + pose.x}px,{y + pose.y}px) rotate({pose.degrees}deg) scale({pose.scale}) "
        f"translate({-x}px,{-y}px) {rest}"
    )
    return {"transform": transform, "opacity": pose.opacity}


def _play(
    element: Any, frames: list[Any], delay: float, seconds: float, easing: str, fill: str
) -> Any:
    timing = js_object(delay=delay * 1000, duration=seconds * 1000, easing=easing, fill=fill)
    return element.animate(to_js([js_object(**frame) for frame in frames]), timing)


def _target(motion: Motion) -> str:
    return getattr(motion, "id", None) or ""


def _places(motion: Motion) -> list[str]:
    match motion:
        case Fly():
            return [motion.source or motion.id]
        case Walk() | Send():
            return [place for place in motion.through if isinstance(place, str)]
    return []


def _boxes(names: Iterable[str]) -> dict[str, Box]:
    """Of those elements that are there and take up room."""
    boxes = {}
    for name in set(names):
        element = name and document.getElementById(name)
        if element and (rect := element.getBoundingClientRect()).width:
            x, y = rect.x + rect.width / 2, rect.y + rect.height / 2
            boxes[name] = Box(x, y, rect.width, rect.height)
    return boxes


def _later(seconds: float, action: Callable[[], None]) -> None:
    asyncio.get_event_loop().call_later(seconds, action)
