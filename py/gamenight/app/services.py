"""What the app hands to a feature that has pages of its own."""

from collections.abc import Callable
from typing import Generic, TypeVar

from gamenight.app.app import App
from gamenight.ports.code import Lazy
from gamenight.progress.learning import Learning

T = TypeVar("T")


class Services:
    """Without the slots and the routes, which a feature reaches only by declaring itself."""

    def __init__(self, app: App) -> None:
        self.device = app.device
        self.navigator = app.navigator
        self.overlays = app.overlays
        self.language = app.language
        self.preferences = app.preferences
        self.launcher = app.launcher
        self.saves = app.saves
        self.think = app.think
        self.events = app.events
        self.learning = Learning(app.device, app.events)


class LazyPart(Generic[T]):
    """The rest of a feature: a class that is downloaded on first use, and given the services."""

    def __init__(self, code: Lazy[type[T]], services: Services) -> None:
        self.loaded: T | None = None
        self._code = code
        self._services = services

    def load(self, then: Callable[[T], object], *, stay: bool = False) -> None:
        """As `Navigator.load`."""

        def arrived(make: Callable[..., T]) -> None:
            self.loaded = self.loaded or make(self._services)
            then(self.loaded)

        self._services.navigator.load(self._code, arrived, stay=stay)
