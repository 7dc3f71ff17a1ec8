"""Three tabletop games: start a match, play it, keep its record, and compare bots.

The names in `__all__` are the public API. Every module below this one is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from gamenight.api import (
        GAMES,
        BadRecord,
        BadSetup,
        IllegalMove,
        MalformedMove,
        Match,
        Refusal,
        Result,
        Seat,
        judge_guess,
        pit,
        read_record,
        start,
    )

__all__ = [
    "GAMES",
    "BadRecord",
    "BadSetup",
    "IllegalMove",
    "MalformedMove",
    "Match",
    "Refusal",
    "Result",
    "Seat",
    "judge_guess",
    "pit",
    "read_record",
    "start",
]


def __getattr__(name: str) -> Any:
    # On first use, since the page imports this package too and needs none of it.
    if name in __all__:
        return getattr(import_module("gamenight.api"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
