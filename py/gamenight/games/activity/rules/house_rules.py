"""What the players agreed beforehand: children's tasks, swaps and the methods (A21 to A23)."""

from functools import cache
from itertools import cycle, islice

from attrs import frozen

from gamenight.games.activity.rules.editions import COLOURS, Colour, Edition, Method

METHODS = tuple(Method)


@frozen(kw_only=True)
class HouseRules:
    family: bool = False
    children: tuple[int, ...] = ()
    """The seats that are marked as children."""
    swap: bool = False
    methods: tuple[Method, ...] = METHODS
    """Those that are not left out."""
    sketches: bool = False
    """Whether the solo's team-mate draws."""

    def for_children(self, presenter: int) -> bool:
        """Whether this seat presents from the children's deck."""
        return self.family or presenter in self.children

    @property
    def card_colours(self) -> tuple[Colour, ...]:
        """Of a card's six tasks. With a method left out, colours repeat."""
        share = len(COLOURS) // len(self.methods)
        return tuple(c for method in self.methods for c in islice(cycle(_colours(method)), share))


@cache
def shared_track(edition: Edition, methods: tuple[Method, ...]) -> tuple[Colour, ...]:
    """The track for these methods. Stored games rely on it, as on an edition.

    A cell whose method is left out, or would be the third in a row, goes to the rarest so far.
    """
    if methods == METHODS:
        return edition.track
    laid: list[Method] = []
    for colour in edition.track:
        free = [method for method in methods if laid[-2:] != [method] * 2] or methods
        laid.append(colour.method if colour.method in free else min(free, key=laid.count))
    shades = (COLOURS.index(colour) % 2 for colour in edition.track)
    return tuple(_colours(method)[shade] for method, shade in zip(laid, shades, strict=True))


def _colours(method: Method) -> list[Colour]:
    return [colour for colour in COLOURS if colour.method is method]
