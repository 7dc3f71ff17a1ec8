"""A frozen sequence that is cheap to extend, for a state's unbounded history.

A match keeps every state. If each held a tuple of all turns so far, the longest log would take
gigabytes.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import chain
from typing import TypeVar, overload

from attrs import frozen

T = TypeVar("T")

PAGE_SIZE = 32


@frozen
class PersistentList(Sequence[T]):
    _full: tuple[tuple[T, ...], ...] = ()
    """The pages that are full, shared with the list that this one was made from."""
    _open: tuple[T, ...] = ()

    @staticmethod
    def of(entries: Iterable[T]) -> PersistentList[T]:
        return reduce(PersistentList.then, entries, PersistentList())

    def then(self, entry: T) -> PersistentList[T]:
        page = (*self._open, entry)
        if len(page) == PAGE_SIZE:
            return PersistentList((*self._full, page))
        return PersistentList(self._full, page)

    def before(self, index: int) -> PersistentList[T]:
        """As it was until the entry at this index was added."""
        number, place = divmod(index, PAGE_SIZE)
        return PersistentList(self._full[:number], self._page(number)[:place])

    def __len__(self) -> int:
        return len(self._full) * PAGE_SIZE + len(self._open)

    def __iter__(self) -> Iterator[T]:
        return chain(*self._full, self._open)

    @overload
    def __getitem__(self, index: int) -> T: ...

    @overload
    def __getitem__(self, index: slice) -> tuple[T, ...]: ...

    def __getitem__(self, index: int | slice) -> T | tuple[T, ...]:
        if isinstance(index, slice):
            return tuple(self[each] for each in range(len(self))[index])
        number, place = divmod(range(len(self))[index], PAGE_SIZE)
        return self._page(number)[place]

    def _page(self, number: int) -> tuple[T, ...]:
        return self._full[number] if number < len(self._full) else self._open
