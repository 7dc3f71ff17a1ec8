"""How a feature joins the app: it declares its routes, its slots and the events it hears."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, ParamSpec, TypeAlias, TypeVar

from gamenight.app.shell.link import Link
from gamenight.session.bus import Listener

P = ParamSpec("P")
T = TypeVar("T")
Route: TypeAlias = Callable[[Link], bool]
"""Shows a page for a link and returns True, or leaves it to the next route. May raise Refusal."""
Filling: TypeAlias = tuple[object, Callable[..., Any]]


class Slot(Generic[P, T]):
    """A place in a page that features may fill, each with a pure function."""

    def fill(self, part: Callable[P, T]) -> Filling:
        return self, part


class Feature(NamedTuple):
    routes: Sequence[Route] = ()
    slots: Sequence[Filling] = ()
    events: Sequence[Listener] = ()


class Slots:
    def __init__(self) -> None:
        self.fillings: list[Filling] = []

    def __call__(self, slot: Slot[P, T], *args: P.args, **kwargs: P.kwargs) -> list[T]:
        """What the features put into this slot, in their order, leaving out what is empty."""
        parts = (part(*args, **kwargs) for filled, part in self.fillings if filled is slot)
        return list(filter(None, parts))
