"""The remaining ports, and `Device`, which is all of them together."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

from gamenight.engine.data import Json
from gamenight.engine.text import say
from gamenight.ports.clock import Clock
from gamenight.ports.code import CodeLoader
from gamenight.ports.display import Display
from gamenight.ports.motion import Animator
from gamenight.ports.sound import Audio
from gamenight.ports.storage import Storage

NO_PICTURE = say("This browser could not make the picture.")


class Files(Protocol):
    def fetch(self, asset: str, done: Callable[[bytes | None], object]) -> None:
        """Load a file under `assets/`. None means that it failed."""

    def download(self, name: str, content: bytes, mime: str) -> None: ...

    def download_picture(self, name: str, svg: str, failed: Callable[[], object]) -> None:
        """Download a PNG of an SVG document that has a width and a height."""

    def copy(self, text: str, done: Callable[[bool], object]) -> None: ...

    def share(self, text: str, link: str, failed: Callable[[], object]) -> None:
        """Open the system's share sheet. A player who closes it has not failed."""


def file_stem(text: str) -> str:
    """A player's words as a file's name, without an ending. It may be empty."""
    return "".join(c if c.isalnum() else "-" for c in text).strip("-")


class AddressBar(Protocol):
    def set_address(self, query: str, *, replace: bool) -> None:
        """Show a query and fragment in the address bar, without loading anything."""

    def reload(self) -> None: ...


class SpareWorker(NamedTuple):
    think: Callable[[str, Callable[[str | None], object]], None]
    close: Callable[[], None]
    """Frees its memory. The next question starts it again."""


class Worker(Protocol):
    def think(self, question: str, done: Callable[[str | None], object]) -> None:
        """Have the bots' thread answer. None means that it failed."""

    def spare_worker(self) -> SpareWorker:
        """Another thread, for long work that must hold up no bot and no hint."""


class Device(Clock, Display, Animator, Audio, Files, CodeLoader, AddressBar, Worker, Protocol):
    storage: Storage
    settings: Json
    """The site's `settings.json`, or an empty object."""
    version: str
    """Names the build."""
    home: str
    """The page's own address, without query or fragment."""
    assets: Mapping[str, str]
    """Where each file of `assets/` is, relative to the page."""
    languages: Sequence[str]
    """The browser's languages, best first."""
    spoken: Mapping[str, str]
    """The site's languages, each by its code and its own name."""
    can_share: bool
    """Whether the system has a share sheet."""

    def persist(self, done: Callable[[bool], object]) -> None:
        """Ask the browser not to clear storage by itself."""

    def token(self) -> str:
        """Sixteen unguessable hexadecimal digits."""
