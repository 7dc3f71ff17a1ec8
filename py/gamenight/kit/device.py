"""What the page asks of the device that it runs on. The browser provides it, and tests fake it.

The page is redrawn after every handler and every callback, so code only changes its own state.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, Protocol, TypeAlias

from gamenight.engine.data import Json
from gamenight.kit.html import Element

Cancel: TypeAlias = Callable[[], None]
Sound: TypeAlias = Literal["tap", "step", "dice", "score", "turn", "refuse", "alarm", "win", "loss"]


class StorageError(Exception):
    """Storage is full or blocked."""


class Storage(Protocol):
    """Lasting text by key. The site's own prefix is added to every key."""

    def read(self, key: str) -> str | None:
        """None if the key is absent or storage is blocked."""

    def write(self, key: str, text: str) -> None:
        """Raises StorageError."""

    def remove(self, key: str) -> None: ...

    def keys(self, prefix: str = "") -> list[str]: ...


class Clock(Protocol):
    def now(self) -> float:
        """Seconds since 1970."""

    def later(self, seconds: float, action: Callable[[], object]) -> Cancel:
        """Act after at least this long. A sleeping page runs late, so keep deadlines."""


class Device(Clock, Protocol):
    storage: Storage
    settings: Json
    """The site's `settings.json`, or an empty object."""
    version: str
    """Names the build."""
    home: str
    """The page's own address, without query or fragment."""
    languages: Sequence[str]
    """The browser's languages, best first."""
    spoken: Mapping[str, str]
    """The site's languages, each by its code and its own name."""
    muted: bool

    def utc_offset(self) -> int:
        """Minutes that the local time is ahead of UTC."""

    def token(self) -> str:
        """Sixteen unguessable hexadecimal digits."""

    def redraw(self) -> None: ...

    def patch(self, element: Element) -> None:
        """Redraw at once only the element that has this one's id."""

    def focus(self, element_id: str) -> None:
        """Move the keyboard's focus there after the next redraw."""

    def set_address(self, query: str, *, replace: bool) -> None:
        """Show a query and fragment in the address bar, without loading anything."""

    def reload(self) -> None: ...

    def fetch(self, asset: str, done: Callable[[bytes | None], object]) -> None:
        """Load a file under `assets/`. None means that it failed."""

    def asset_url(self, asset: str) -> str: ...

    def require(self, bundles: Sequence[str], done: Callable[[bool], object]) -> None:
        """Make games or libraries importable, by name. False means that it failed."""

    def think(self, question: str, done: Callable[[str | None], object]) -> None:
        """Have the worker answer. None means that it failed."""

    def download(self, name: str, content: bytes, mime: str) -> None: ...

    def copy(self, text: str, done: Callable[[bool], object]) -> None: ...

    def sound(self, name: Sound) -> None: ...

    def vibrate(self, milliseconds: Sequence[int]) -> None: ...

    def keep_awake(self, awake: bool) -> None: ...

    def outline(self, points: Sequence[Sequence[float]], size: float) -> str:
        """SVG path data round a pen stroke of `(x, y, pressure)`. Require "pen" first."""
