"""One measured figure, beside its goal."""

from attrs import frozen


@frozen
class Figure:
    name: str
    value: float
    unit: str
    at_most: float | None = None

    @property
    def met(self) -> bool | None:
        return None if self.at_most is None else self.value <= self.at_most

    def __str__(self) -> str:
        shown = f"{self.value:.0f}" if abs(self.value) >= 100 else f"{self.value:.3g}"
        goal = f"  {'meets' if self.met else 'MISSES'} {self.at_most:g}" if self.at_most else ""
        return f"{self.name:<64}{shown:>7} {self.unit:<8}{goal}".rstrip()
