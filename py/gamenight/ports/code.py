"""Code that is downloaded when it is first needed."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Generic, Protocol, TypeVar, cast

from attrs import frozen

T = TypeVar("T")


class CodeLoader(Protocol):
    def require(self, names: Sequence[str], done: Callable[[bool], object]) -> None:
        """Download these modules, libraries and scripts. Use `Lazy.load` instead."""


@frozen
class Lazy(Generic[T]):
    """A `module`, or a `module:name`, that the page starts without."""

    target: str
    needs: tuple[str, ...] = ()
    """Scripts, and whatever else the module does not import at its top."""

    @property
    def names(self) -> tuple[str, ...]:
        return (self.target.partition(":")[0], *self.needs)

    def load(
        self, loader: CodeLoader, then: Callable[[T], object], failed: Callable[[], object]
    ) -> None:
        loader.require(self.names, lambda ok: then(self.get()) if ok else failed())

    def get(self) -> T:
        """Only once it is loaded."""
        module, _, name = self.target.partition(":")
        return cast(T, getattr(import_module(module), name) if name else import_module(module))
