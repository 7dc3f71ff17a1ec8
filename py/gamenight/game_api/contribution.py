"""Lines of text that each device in a room's lobby may give the referee, unseen by the others."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

from gamenight.ui.html import Node

MAX_LINES = 50
LINE_LIMIT = 80


class Contribution(NamedTuple):
    """This device's, as the host holds it."""

    lines: Sequence[str]
    total: int
    """How many lines the whole room has given."""
    replace: Callable[[Sequence[str]], bool]
    """Returns whether the lines could be sent."""


class ContributionForm(ABC):
    @abstractmethod
    def render(self, own: Contribution) -> Node: ...
