"""The whole app on CPython: open a link, read the page, and click by id."""

import re
from collections import Counter
from html import unescape
from random import Random

from gamenight.app.app import App
from gamenight.app.shell.page import Page
from gamenight.features.sound import feature as sound
from gamenight.ui.html import Rendered
from gamenight.ui.widgets import art
from tests.support.device import ASSETS, FakeDevice, ports_forbidden

PICTURES = {
    art(name.replace("lucide:", "icon-")).name
    for path in ASSETS.glob("art/*.txt")
    for name in re.sub("#.*", "", path.read_text()).split()
} | {
    art(f"{path.parent.name}/{name}").name
    for path in ASSETS.glob("art/*/*.svg")
    for name in re.findall(r' id="([^"]*)"', path.read_text())
}
KEYS = ("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Enter", " ", "Escape", "r", "1")


class Tab:
    """`attach(app)` may install features. Keywords go to the `FakeDevice`."""

    def __init__(self, address="", attach=None, device=None, **keywords):
        self.device = device or FakeDevice(**keywords)
        self.device.history[-1] = address
        self._attach = attach
        self._shown = Rendered()
        self.device.paint = self._paint
        self.app = App(self.device)
        self.app.install(sound.declare(self.device))
        if attach:
            attach(self.app)
        self.app.start(address)
        self.wait()

    def reload(self):
        """A new tab at the same address, with the same storage."""
        self.close()
        device = self.device
        return Tab(device.history[-1], self._attach, storage=device.storage, clock=device.clock)

    def close(self):
        self.app.navigator.show(Page())
        self.device.paint = lambda: None

    def wait(self, seconds=0.0):
        self.device.clock.wait(seconds)
        self.look()

    def look(self):
        """Take the next frame. If none is due, the page must already be as it would render."""
        if not self.device.frame():
            assert self._render().html == self._shown.html, "a change was not redrawn"

    def draw(self):
        """After a test has changed the app from outside."""
        self.device.redraw()
        self.look()

    @property
    def html(self):
        self.device.frame()
        return self._shown.html

    @property
    def handlers(self):
        self.device.frame()
        return self._shown.handlers

    @property
    def page(self):
        return self.app.navigator.page

    @property
    def session(self):
        return self.page.session

    def _render(self):
        with ports_forbidden():
            return self.app.render()

    def _paint(self):
        """Render all, but like the browser keep the handlers of regions whose key is the same."""
        before, self._shown = self._shown, self._render()
        regions = self._shown.regions
        for name, old in before.regions.items() if before.key == self._shown.key else ():
            if name in regions and old.key == regions[name].key:
                assert old.html == regions[name].html, f"the key of {name} misses something"
                self._shown.handlers |= old.handlers
                regions[name] = old
        ids = Counter(re.findall(r' id="([^"]*)"', self.html))
        assert not [name for name, times in ids.items() if times > 1], ids.most_common(3)
        assert not set(re.findall(r'"(art[\w/]*\.svg#[^"]*)"', self.html)) - PICTURES

    def fire(self, element_id, event, *arguments):
        answer = self.handlers[element_id, event](*arguments)
        self.device.redraw()
        self.wait()
        return answer

    def click(self, *element_ids):
        for element_id in element_ids:
            self.fire(element_id, "click")

    def type(self, element_id, text):
        self.fire(element_id, "input", text)

    def having(self, attribute):
        """The ids of the elements with this attribute."""
        tags = re.findall(rf'<[^>]* {attribute}="[^>]*>', self.html)
        return [found[1] if (found := re.search(r' id="([^"]*)"', tag)) else None for tag in tags]

    def has(self, element_id):
        return f' id="{element_id}"' in self.html

    @property
    def text(self):
        return " ".join(unescape(re.sub(r"<[^>]*>", " ", self.html)).split())

    @property
    def ply(self):
        return int(re.search(r'data-ply="(\d+)"', self.html)[1])

    @property
    def match(self):
        return self.session.source.match

    def next_hint(self):
        """Wait for the gold control and return its id, or None at the end of the game."""
        for _ in range(5000):
            if self.having("data-result"):
                return None
            if gold := self.having("data-hint"):
                assert len(gold) == 1, gold
                return gold[0]
            assert self.device.clock.step(), f"nothing is gold and nothing is due: {self.text}"
            self.wait()
        raise AssertionError(f"no hint comes: {self.text}")

    def follow_hints(self, limit=3000):
        """Click the gold control until the result shows."""
        for _ in range(limit):
            if (gold := self.next_hint()) is None:
                return
            assert gold in self.having("data-move") or self.app.overlays.dialog, gold
            self.click(gold)
        raise AssertionError(f"the game does not end: {self.text}")

    def fumble(self, times, seed, avoid=("home", "menu-home", "leave")):
        """Click, hover and press keys at random, favouring the controls that make moves."""
        rng = Random(seed)
        for _ in range(times):
            usable = [
                (name, event)
                for name, event in self.handlers
                if event in ("click", "key", "hover") and name not in avoid
            ]
            movers = set(self.having("data-move"))
            moves = [pair for pair in usable if pair[0] in movers]
            name, event = rng.choice(moves if moves and rng.random() < 0.6 else usable)
            arguments = {"key": [rng.choice(KEYS)], "hover": [rng.random() < 0.5], "click": []}
            self.handlers[name, event](*arguments[event])
            self.device.redraw()
            self.wait(rng.choice((0, 0, 0.5, 3)))
