"""How many frames come late on a slow device while pieces move or follow the pointer."""

from cmath import rect
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from playwright.sync_api import Page

from gamenight.arena import percentile
from gamenight.games.registry import GAMES
from gamenight.tools.bench.figure import Figure, Run
from gamenight.tools.bench.links import fullest
from gamenight.tools.bench.target import Target
from gamenight.tools.driving import follow_hints

SLOWDOWN = 4
LATE_MS = 33
GOAL_PERCENT = 5
FRAMES, QUICK_FRAMES = 1500, 200
STOPWATCH = """
window.gaps = { motion: [], pointer: [] };
window.playing = new Map();
const watch = (animation) => {
  const forget = () => playing.delete(animation);
  const { delay } = animation.effect.getTiming();
  const begin = () => playing.set(animation, performance.now() + delay);
  playing.set(animation, Infinity);
  animation.ready.then(begin, forget);
  animation.finished.then(forget, forget);
  return animation;
};
const { animate } = Element.prototype;
Element.prototype.animate = function (...given) { return watch(animate.apply(this, given)); };
addEventListener("transitionrun", ({ target, propertyName }) => {
  target.getAnimations().filter((each) => each.transitionProperty == "transform").forEach(watch);
});
let pulledAt = null, last, kind;
// A frame begins with its pointer's move, if it has one.
addEventListener("pointermove", ({ buttons }) => buttons && (pulledAt ??= performance.now()), true);
requestAnimationFrame(function frame() {
  const began = pulledAt ?? performance.now();
  gaps[kind]?.push(began - last);
  kind = pulledAt ? "pointer" : Math.min(...playing.values()) <= began ? "motion" : null;
  [last, pulledAt] = [began, null];
  requestAnimationFrame(frame);
});
"""
_STILL = "() => !playing.size && document.querySelector('[data-hint], [data-result]')"
_MIDDLE = """(selector) => {
  const box = document.querySelector(selector)?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""
_THINKING_MS = 150


class Scene(NamedTuple):
    name: str
    game: str
    way: tuple[str, ...]
    """Selectors to which the hints are followed at full speed. All but the last are clicked."""
    act: Callable[[Page], None]
    kind: str
    """Which of the stopwatch's frames count."""


def measure(target: Target) -> Run:
    if target.compared:
        return
    with target.device() as device:
        device.add_init_script(STOPWATCH)
        for scene in SCENES:
            gaps: list[float] = []
            enough, seed = QUICK_FRAMES if target.quick else FRAMES, 0
            while len(gaps) < enough:
                with target.open(device, link(scene, seed := seed + 1)) as page:
                    reach(page, scene)
                    session = device.new_cdp_session(page)
                    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
                    gaps += frames_of(page, scene, enough - len(gaps))
            yield from _figures(scene.name, gaps)


def link(scene: Scene, seed: int) -> str:
    return fullest(GAMES[scene.game], seed).removesuffix("&pace=instant")


def reach(page: Page, scene: Scene) -> None:
    for selector in scene.way:
        follow_hints(page, until=selector)
        if selector != scene.way[-1]:
            page.dispatch_event(selector, "click")
    page.wait_for_function(_STILL, polling=_THINKING_MS)
    page.evaluate("() => { gaps = { motion: [], pointer: [] }; }")


def frames_of(page: Page, scene: Scene, wanted: int) -> list[float]:
    """The milliseconds that each frame took, until there are enough or the scene is over."""
    gaps: list[float] = []
    while len(gaps) < wanted and not page.evaluate(_MIDDLE, "[data-result]"):
        scene.act(page)
        gaps += page.evaluate("(kind) => gaps[kind].splice(0)", scene.kind)
    return gaps


def _figures(name: str, gaps: Sequence[float]) -> Iterator[Figure]:
    late = 100 * sum(gap > LATE_MS for gap in gaps) / len(gaps)
    yield Figure(f"Frames over {LATE_MS} ms: {name}", late, "%", GOAL_PERCENT)
    yield Figure(f"A frame, 95th percentile: {name}", percentile(gaps, 95), "ms")


def _tap_gold(page: Page) -> None:
    """Then watch until all has come to rest, the bots' turns included."""
    if spot := page.evaluate(_MIDDLE, "[data-hint]"):
        page.mouse.click(*spot)
    page.wait_for_timeout(_THINKING_MS)
    page.wait_for_function(_STILL, polling=_THINKING_MS)


def _circle(page: Page, start: str, around: str, radius: int) -> None:
    """Press, and spiral outward at about 500 pixels a second for two seconds."""
    centre = complex(*page.evaluate(_MIDDLE, around))
    page.mouse.move(*page.evaluate(_MIDDLE, start))
    page.mouse.down()
    for corner in range(24):
        spot = centre + rect(radius * (0.5 + corner / 48), corner / 2)
        page.mouse.move(spot.real, spot.imag, steps=5)


def _drag_disc(page: Page) -> None:
    """Round the other discs, and back to where it lay."""
    disc = "#" + page.evaluate("document.querySelector('.disc.able:has(.face)').id")
    _circle(page, disc, disc, 110)
    page.mouse.move(*page.evaluate(_MIDDLE, disc), steps=5)
    page.mouse.up()
    page.keyboard.press("Escape")
    page.wait_for_function(_STILL, polling=_THINKING_MS)


def _draw_line(page: Page) -> None:
    _circle(page, "#pad", "#pad", 120)
    page.mouse.up()


SCENES = (
    Scene("the Zoo’s tiles and animals", "zoo", ("[data-hint]",), _tap_gold, "motion"),
    Scene("the Hunt’s heroes and discs", "hunt", (".die[data-move]",), _tap_gold, "motion"),
    Scene("a dragged disc", "hunt", (".disc.able",), _drag_disc, "pointer"),
    Scene("Activity’s pawns and cards", "activity", ("[data-hint]",), _tap_gold, "motion"),
    Scene("a drawn line", "activity", ("#take-sky", "#pad"), _draw_line, "pointer"),
)
