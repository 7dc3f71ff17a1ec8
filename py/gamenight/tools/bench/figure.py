"""Measured figures, and how those of two sites are taken in turns and shown side by side."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from attrs import asdict, frozen

from gamenight.engine.data import Json


@frozen
class Figure:
    name: str
    value: float
    unit: str
    at_most: float | None = None


Run: TypeAlias = Iterator[Figure | None]
"""A measurement of one site. It yields None between samples, to give the other site a turn."""


@frozen
class Row:
    """A figure of this checkout, and the same figure of the commit that it is compared with."""

    own: Figure
    other: Figure | None = None

    @property
    def met(self) -> bool | None:
        return None if self.own.at_most is None else self.own.value <= self.own.at_most

    @property
    def ratio(self) -> float | None:
        return self.own.value / self.other.value if self.other and self.other.value > 0 else None

    def as_json(self) -> Json:
        compared = {"against": self.other.value, "ratio": self.ratio} if self.other else {}
        return asdict(self.own) | {"met": self.met} | compared

    @staticmethod
    def heading(machine: str, commit: str | None) -> str:
        return f"{machine:<64}{'here':>9}{commit[:8]:>9}{'ratio':>9}" if commit else machine

    def __str__(self) -> str:
        own = self.own
        values = (own.value, self.other.value, self.ratio) if self.other else (own.value,)
        columns = "".join(f"{_rounded(value):>9}" for value in values)
        goal = f"  {'meets' if self.met else 'MISSES'} {own.at_most:g}" if own.at_most else ""
        return f"{own.name:<64}{columns} {own.unit:<8}{goal}".rstrip()


def in_turns(runs: Sequence[Run]) -> Iterator[Row]:
    """Advance the runs a sample at a time, in the order A B B A, so that drift falls on both."""
    waiting, figures = list(runs), dict[Run, list[Figure]]((run, []) for run in runs)
    while waiting:
        for run in tuple(waiting):
            match next(run, False):
                case Figure() as figure:
                    figures[run].append(figure)
                case False:
                    waiting.remove(run)
        waiting.reverse()
        while all(figures.values()):
            yield Row(*(found.pop(0) for found in figures.values()))


def _rounded(value: float | None) -> str:
    return "-" if value is None else f"{value:.0f}" if abs(value) >= 100 else f"{value:.3g}"
