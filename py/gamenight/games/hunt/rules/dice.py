"""A turn's four dice, and which of them an action spends (H10, H13)."""

from __future__ import annotations

from attrs import frozen


@frozen
class Dice:
    faces: tuple[int, ...]
    spent: frozenset[int] = frozenset()
    """Indexes into `faces`."""
    either_pair: bool = False
    """One of two pairs went on a Hop, and the next action settles which. So nobody has to pick."""

    @property
    def left(self) -> tuple[int, ...]:
        return tuple(face for index, face in enumerate(self.faces) if index not in self.spent)

    @property
    def usable(self) -> tuple[int, ...]:
        """The numbers that a step or a relocation can have, each once."""
        return tuple(sorted(set(self.faces if self.either_pair else self.left)))

    @property
    def most_alike(self) -> int:
        return max(map(self.left.count, self.left), default=0)

    def without(self, face: int) -> Dice:
        """The dice after spending one of the `usable` numbers."""
        if self.either_pair:
            other_pair = frozenset(i for i, shown in enumerate(self.faces) if shown != face)
            return Dice(self.faces, other_pair).without(face)
        return Dice(self.faces, self._spending(face, 1))

    def without_alike(self, count: int) -> Dice:
        """The dice after a superpower, for which `most_alike` must suffice."""
        faces = [face for face in dict.fromkeys(self.left) if self.left.count(face) >= count]
        return Dice(self.faces, self._spending(faces[0], count), len(faces) > 1)

    def _spending(self, face: int, count: int) -> frozenset[int]:
        fresh = [i for i, shown in enumerate(self.faces) if shown == face and i not in self.spent]
        return self.spent.union(fresh[:count])
