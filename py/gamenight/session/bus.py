"""Typed events: whoever emits one does not know who listens."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

E = TypeVar("E")
Listener: TypeAlias = tuple[type, Callable[[Any], object]]


def on(kind: type[E], handler: Callable[[E], object]) -> Listener:
    return kind, handler


class EventBus:
    def __init__(self) -> None:
        self._listeners: dict[type, list[Listener]] = defaultdict(list)

    def subscribe(self, *listeners: Listener) -> Callable[[], None]:
        """Returns the function that unsubscribes them."""
        for listener in listeners:
            self._listeners[listener[0]].append(listener)

        def unsubscribe() -> None:
            for kind, _ in listeners:
                self._listeners[kind] = [x for x in self._listeners[kind] if x not in listeners]

        return unsubscribe

    def emit(self, event: object) -> None:
        """Call the listeners in the order in which they subscribed."""
        for listener in tuple(self._listeners[type(event)]):
            if listener in self._listeners[type(event)]:  # an earlier one may have removed it
                listener[1](event)
