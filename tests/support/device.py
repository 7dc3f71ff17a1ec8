"""A device for CPython, with a clock that the test winds and storage that it can fill or block.

Like the browser's, it redraws after an answer and when it is asked to, but not after a timer.
"""

import heapq
import json
from contextlib import contextmanager
from functools import cache, wraps
from itertools import count
from pathlib import Path

from gamenight.engine.bot import HINT
from gamenight.ports.device import SpareWorker
from gamenight.ports.storage import StorageError
from gamenight.session import worker_side
from gamenight.tools import site_files
from gamenight.tools.builder import sketch_lines, task_pictures

ASSETS = Path(__file__).parents[2] / "assets"
SPOKEN = {code: code for code in ("en", *sorted(p.stem for p in ASSETS.glob("locales/*.po")))}
_tokens = count(1)


_rendering = []


@contextmanager
def ports_forbidden():
    _rendering.append(True)
    try:
        yield
    finally:
        _rendering.pop()


def port(fake):
    """Makes each public method of a class fail inside `ports_forbidden`."""

    def guarded(method):
        @wraps(method)
        def call(*arguments, **keywords):
            assert not _rendering, f"rendering calls the port {method.__name__}"
            return method(*arguments, **keywords)

        return call

    for name, method in list(vars(fake).items()):
        if callable(method) and not name.startswith("_"):
            setattr(fake, name, guarded(method))
    return fake


@port
class FakeStorage:
    def __init__(self, items=()):
        self.items = dict(items)
        self.blocked = False
        self.capacity = 5_000_000

    def read(self, key):
        return None if self.blocked else self.items.get(key)

    def write(self, key, text):
        others = sum(len(name) + len(item) for name, item in self.items.items() if name != key)
        if self.blocked or others + len(key) + len(text) > self.capacity:
            raise StorageError
        self.items[key] = text

    def remove(self, key):
        self.items.pop(key, None)

    def keys(self, prefix=""):
        return [] if self.blocked else [key for key in self.items if key.startswith(prefix)]


@port
class FakeClock:
    def __init__(self, time=1_800_000_000.0):
        self.time = time
        self._due = []
        self._order = count()

    def now(self):
        return self.time

    def later(self, seconds, action):
        timer = [self.time + max(seconds, 0), next(self._order), action]
        heapq.heappush(self._due, timer)

        def cancel():
            timer[2] = None

        return cancel

    def step(self, until=float("inf")):
        """Run the next timer, if it is due by then."""
        while self._due and self._due[0][0] <= until:
            time, _, action = heapq.heappop(self._due)
            if action:
                self.time = max(self.time, time)
                action()
                return True
        return False

    def wait(self, seconds=0.0):
        until = self.time + seconds
        while self.step(until):
            pass
        self.time = until


@port
class FakeDevice:
    version = "test"
    home = "http://localhost/"
    spoken = SPOKEN

    def __init__(self, storage=None, clock=None, languages=("en",)):
        self.storage = storage or FakeStorage()
        self.clock = clock or FakeClock()
        self.now, self.later = self.clock.now, self.clock.later
        self.languages = languages
        self.settings, self.assets = {}, {}
        self.offset = self.reloads = 0
        self.muted = False
        self.awake = set()
        self.online = self.worker_alive = True
        self.hint_effort = 1 / 3
        """Most tests only need some gold to click, and get it sooner from a smaller search."""
        self.history = [""]
        self.sounds, self.vibrations, self.downloads, self.patches = [], [], [], []
        self.adjusted = {}
        self.motions = []
        self.clipboard = self.focused = None
        self.can_share, self.shared = False, None
        self.asked_to_persist = 0
        self.paint = lambda: None
        """Renders the page. A `Tab` sets it."""
        self._frame_due = False

    def utc_offset(self):
        return self.offset

    def token(self):
        return f"{next(_tokens) * 0x9E3779B97F4A7C15 % 2**64:016x}"

    def persist(self, done):
        self.asked_to_persist += 1
        self.answer(done, lambda: True)

    def redraw(self):
        self._frame_due = True

    def frame(self):
        """Render if a redraw is due, as the browser does before a frame, and say whether it was."""
        due, self._frame_due = self._frame_due, False
        if due:
            self.paint()
        return due

    def answer(self, done, result, seconds=0):
        def deliver():
            done(result())
            self.redraw()

        self.later(seconds, deliver)

    def patch(self, element):
        self.patches.append(element)
        self._frame_due = True  # the fake has no document to patch, so it renders all

    def adjust(self, element_id, attribute, value):
        self.adjusted[element_id, attribute] = value
        self._frame_due = True

    def focus(self, element_id):
        self.focused = element_id

    def set_address(self, query, *, replace):
        self.history[len(self.history) - replace :] = [query]

    def reload(self):
        self.reloads += 1

    def fetch(self, asset, done):
        self.answer(done, lambda: read_asset(asset) if self.online else None)

    def require(self, names, done):
        self.answer(done, lambda: self.online)

    def think(self, question, done):
        asked = json.loads(question)
        if asked["level"] == HINT:
            question = json.dumps(asked | {"effort": asked["effort"] * self.hint_effort})
        self.answer(done, lambda: worker_side.answer(question) if self.worker_alive else None)

    def spare_worker(self):
        return SpareWorker(self.think, lambda: None)

    def download(self, name, content, mime):
        self.downloads.append((name, content))

    def download_picture(self, name, svg, failed):
        self.downloads.append((name, svg))

    def copy(self, text, done):
        self.clipboard = text
        done(True)

    def share(self, text, link, failed):
        self.shared = (text, link)

    def animate(self, *motions):
        self.motions += motions

    def sound(self, name, delay=0):
        if not self.muted:
            self.sounds.append(name)

    def vibrate(self, milliseconds):
        self.vibrations.append(milliseconds)

    def keep_awake(self, awake, reason="stage"):
        self.awake = self.awake | {reason} if awake else self.awake - {reason}

    def outline(self, points, size):
        return "M" + "L".join(f"{x:.0f} {y:.0f}" for x, y, *_ in points)


@cache
def read_asset(name):
    if name.startswith(("forms/", "pictures/")):
        return site_files.read_asset(name)
    if name == task_pictures.PICTURES_ASSET:
        return task_pictures.pictures_file()
    if name == sketch_lines.LINES_ASSET:
        return sketch_lines.lines_file()
    path = ASSETS / name
    if path.suffix == ".mo" and path.with_suffix(".po").exists():
        return site_files.read_asset(name)
    return path.read_bytes() if path.exists() else None
