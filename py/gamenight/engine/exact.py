"""What the games' exact searches of one turn share: a budget, and the form of an answer."""

from typing import Generic

from attrs import define, frozen

from gamenight.engine.game import M


class OutOfBudgetError(Exception):
    """Unwinds a search, which then answers with the best that it has found."""


@define
class Budget:
    """Counted in positions, so that an answer does not depend on the machine."""

    limit: int
    spent: int = 0

    def spend(self, positions: int = 1) -> None:
        self.spent += positions
        if self.spent > self.limit:
            raise OutOfBudgetError


@frozen
class Solution(Generic[M]):
    moves: tuple[M, ...]
    value: int
    finished: bool
    """Whether it is proven that no line is better. If not, the budget ran out."""
    positions: int
    """How much of the budget was spent."""
