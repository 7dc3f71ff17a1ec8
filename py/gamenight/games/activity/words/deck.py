"""A deck of tasks, and dealing from it (A3)."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random

from attrs import frozen

from gamenight.games.activity.rules.figures import RED_ODDS, Method
from gamenight.games.activity.rules.moves import Card, Task
from gamenight.games.activity.rules.state import Board, Dealing, Mode, State
from gamenight.games.activity.rules.steps import colours_due


@frozen
class Entry:
    """A task as a deck holds it."""

    text: str
    method: Method
    value: int
    clues: tuple[str, ...] = ()


def deck_asset(language: str) -> str:
    return f"decks/{language}.tsv"


def read_deck(content: bytes) -> list[Entry]:
    """A built-in deck: a header, then task, method, value and any clues. Raises ValueError."""
    rows = [line.split("\t") for line in content.decode().splitlines()[1:]]
    if not rows:
        raise ValueError("an empty deck")
    return [Entry(text, Method(way), int(value), (*clues,)) for text, way, value, *clues in rows]


class Pools:
    """A deck sorted by method and pile."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self._pools: dict[tuple[Method, int], list[Entry]] = defaultdict(list)
        for entry in entries:
            self._pools[entry.method, entry.value].append(entry)

    def exactly(self, method: Method, pile: int, taken: Sequence[str]) -> list[Entry]:
        return [entry for entry in self._pools.get((method, pile), ()) if entry.text not in taken]

    def nearest(self, method: Method, pile: int, taken: Sequence[str]) -> list[Entry]:
        """A short list may lack a pool. Then the method matters more than the pile."""
        order = sorted(self._pools, key=lambda pool: (pool[0] != method, abs(pool[1] - pile)))
        return next(filter(None, (self.exactly(*pool, taken) for pool in order)))


class Dealer:
    """Deals from a deck. Every other task is one of `extras`, while it has unseen ones."""

    def __init__(self, entries: Sequence[Entry], extras: Sequence[Entry] = ()) -> None:
        self._all = Pools([*entries, *extras])
        self._extras = Pools(extras)
        self._with_clues = Pools(entry for entry in entries if entry.clues)

    def card(self, board: Board, pile: int, seen: Mapping[str, int], rng: Random) -> Card:
        """`seen` gives each task that was shown before a number that grows with time."""
        solo = board.mode is Mode.SOLO
        tasks: list[Task] = []
        for colour in colours_due(board):
            wanted = (colour.method, pile, [task.text for task in tasks])
            pool = (self._with_clues if solo else self._all).nearest(*wanted)
            extras = [entry for entry in self._extras.exactly(*wanted) if entry.text not in seen]
            entry = rng.choice(extras if extras and rng.randrange(2) else _freshest(pool, seen))
            red = rng.randrange(RED_ODDS) == 0 and board.mode is Mode.TEAMS
            tasks.append(Task(entry.text, colour, red, entry.clues if solo else ()))
        return Card(tuple(tasks))


def plain_dealer(entries: Sequence[Entry]) -> Callable[[State, Random], Card | None]:
    """A dealer that keeps nothing: what counts as seen is the match's own tasks."""
    dealer = Dealer(entries)

    def deal(state: State, rng: Random) -> Card | None:
        if not isinstance(state.phase, Dealing):
            return None
        seen = {turn.task.text: age for age, turn in enumerate(state.board.turns) if turn.task}
        return dealer.card(state.board, state.phase.pile, seen, rng)

    return deal


def _freshest(pool: list[Entry], seen: Mapping[str, int]) -> list[Entry]:
    """The unseen tasks, or else the half of the pool that was shown longest ago."""
    unseen = [entry for entry in pool if entry.text not in seen]
    return unseen or sorted(pool, key=lambda entry: seen[entry.text])[: (len(pool) + 1) // 2]
