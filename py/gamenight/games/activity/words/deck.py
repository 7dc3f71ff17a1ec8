"""A deck of tasks, and dealing from it (A3)."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import combinations
from random import Random

from attrs import field, frozen

from gamenight.engine.text import Text, say_n
from gamenight.games.activity.rules.editions import RED_ODDS, Method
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
    method_given: bool = field(default=False, eq=False, kw_only=True)
    """Whether an own list names the method. If not, the task may come with any."""
    value_given: bool = field(default=False, eq=False, kw_only=True)

    def fits(self, method: Method) -> bool:
        return self.method is method or not self.method_given


def task_key(text: str) -> str:
    """The same for a task and its repeat."""
    return text.casefold().replace("ё", "е")


def deck_asset(language: str) -> str:
    return f"decks/{language}.tsv"


def deck_rows(content: bytes) -> list[list[str]]:
    """The cells of a built-in deck of any kind, without its header. Raises ValueError."""
    rows = [line.split("\t") for line in content.decode().splitlines()[1:]]
    if not rows:
        raise ValueError("an empty deck")
    return rows


def read_deck(content: bytes) -> list[Entry]:
    """A built-in deck: a header, then task, method, value and any clues. Raises ValueError."""
    rows = deck_rows(content)
    return [Entry(text, Method(way), int(value), (*clues,)) for text, way, value, *clues in rows]


def turns_without_repeat(entries: Sequence[Entry]) -> int:
    """About how long an own list lasts alone: until some methods have used up all that fit them."""
    methods = [method for method in Method if any(entry.fits(method) for entry in entries)]
    return min(
        sum(any(map(entry.fits, some)) for entry in entries) * len(Method) // len(some)
        for some in (*combinations(methods, 1), *combinations(methods, 2), tuple(Method))
    )


def lasting(turns: int) -> Text:
    return say_n(
        "It lasts about {n} turn without a repeat.",
        "It lasts about {n} turns without a repeat.",
        turns,
    )


class Pools:
    """A deck sorted by method and pile."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self._pools: dict[tuple[Method, int], list[Entry]] = defaultdict(list)
        for entry in entries:
            self._pools[entry.method, entry.value].append(entry)

    def nearest(self, method: Method, pile: int, barred: Collection[str]) -> list[Entry]:
        """A short deck may lack a pool. Then the method matters more than the pile."""
        order = sorted(self._pools, key=lambda pool: (pool[0] != method, abs(pool[1] - pile)))
        pools = ([e for e in self._pools[pool] if task_key(e.text) not in barred] for pool in order)
        return next(filter(None, pools))


class Dealer:
    """Deals from a built-in deck, from own words, or every other task from each.

    `authors` gives, by its key, the seats that brought a word. They are never asked to guess it,
    and neither is a presenter who has read it among the six of a start card.
    """

    def __init__(
        self,
        entries: Sequence[Entry],
        own: Sequence[Entry] = (),
        authors: Mapping[str, Collection[int]] = {},
    ) -> None:
        self._deck = Pools(entries) if entries else None
        self._with_clues = Pools(entry for entry in entries if entry.clues)
        self._own = own
        self._knowers = {key: {*seats} for key, seats in authors.items()}

    def card(
        self,
        board: Board,
        pile: int,
        seen: Mapping[str, int],
        rng: Random,
        returned: Collection[Task] = (),
    ) -> Card:
        """`seen` gives each task that was shown before a number that grows with time.

        The tasks of a swapped card, `returned`, come again only if there are no others.
        """
        solo = board.mode is Mode.SOLO
        barred = self._known_to(board.guessers(open_round=board.mode is Mode.THREE))
        never_red = self._known_to(board.guessers(open_round=True))
        played = [turn.task.text for turn in board.turns if turn.task]
        unwanted = {task_key(task.text) for task in returned}
        barred |= unwanted
        tasks: list[Task] = []
        for colour in colours_due(board):
            taken = {task_key(task.text) for task in tasks}
            own = [] if solo else self._own_choice(colour.method, pile, taken, barred, played, seen)
            deck = self._with_clues if solo and not board.sketch_due else self._deck
            if deck and not (own and rng.randrange(2)):
                own_words = {task_key(entry.text) for entry in self._own if not solo}
                own = _freshest(
                    deck.nearest(colour.method, pile, taken | own_words | unwanted), seen
                )
            entry = rng.choice(own)
            red = rng.randrange(RED_ODDS) == 0 and board.mode is Mode.TEAMS
            red &= task_key(entry.text) not in never_red
            tasks.append(Task(entry.text, colour, red, entry.clues if solo else ()))
        if len(tasks) > 1:
            for key in self._knowers.keys() & {task_key(task.text) for task in tasks}:
                self._knowers[key].add(board.presenter)
        return Card(tuple(tasks))

    def used_up(self, board: Board, seen: Collection[str]) -> set[str]:
        """The own words to reshuffle, since all that could come now have been played."""
        barred = self._known_to(board.guessers(open_round=board.mode is Mode.THREE))
        allowed = [entry for entry in self._own if task_key(entry.text) not in barred]
        methods = {colour.method for colour in colours_due(board)}
        fitting = {entry.text for entry in allowed if any(map(entry.fits, methods))}
        return fitting if all(text in seen for text in fitting) else set()

    def _known_to(self, seats: Collection[int]) -> set[str]:
        return {key for key, knowers in self._knowers.items() if not knowers.isdisjoint(seats)}

    def _own_choice(
        self,
        method: Method,
        pile: int,
        taken: set[str],
        barred: set[str],
        played: list[str],
        seen: Mapping[str, int],
    ) -> list[Entry]:
        """The least played of those that fit. Beside a deck, only words that are still new."""
        free = [entry for entry in self._own if task_key(entry.text) not in taken]
        allowed = [entry for entry in free if task_key(entry.text) not in barred]
        pool = [entry for entry in allowed if entry.fits(method)]
        times, latest = Counter(played), played[-2:]
        if self._deck:
            pool = [entry for entry in pool if entry.text not in seen and entry.text not in times]
        else:
            pool = pool or allowed or free

        def wear(entry: Entry) -> tuple[int, ...]:
            distance = abs(entry.value - pile) if entry.value_given else entry.value != pile
            text = entry.text
            return times[text], text in latest, text in seen, distance, not entry.method_given

        wears = [wear(entry) for entry in pool]
        least = min(wears, default=())
        return [entry for entry, worn in zip(pool, wears, strict=True) if worn == least]


def plain_dealer(
    entries: Sequence[Entry], pictured: Sequence[Entry], drawn: Sequence[Entry]
) -> Callable[[State, Random], Card | None]:
    """A dealer that keeps nothing: what counts as seen is the match's own tasks."""
    usual, childrens, sketches = Dealer(entries), Dealer(pictured), Dealer(drawn)

    def deal(state: State, rng: Random) -> Card | None:
        if not isinstance(state.phase, Dealing):
            return None
        seen = {turn.task.text: age for age, turn in enumerate(state.board.turns) if turn.task}
        dealer = childrens if state.board.house.for_children(state.board.presenter) else usual
        dealer = sketches if state.board.sketch_due else dealer
        return dealer.card(state.board, state.phase.pile, seen, rng, state.phase.returned)

    return deal


def _freshest(pool: list[Entry], seen: Mapping[str, int]) -> list[Entry]:
    """The unseen tasks, or else the half of the pool that was shown longest ago."""
    unseen = [entry for entry in pool if entry.text not in seen]
    return unseen or sorted(pool, key=lambda entry: seen[entry.text])[: (len(pool) + 1) // 2]
