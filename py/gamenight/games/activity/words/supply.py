"""Loads a match's deck, deals from it, and records the dealt tasks as seen."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from random import Random

from gamenight.engine.game import Options
from gamenight.engine.seats import tidy
from gamenight.games.activity.rules.editions import PILES, TASK_LIMIT, Method
from gamenight.games.activity.rules.moves import Card, Task
from gamenight.games.activity.rules.state import Board
from gamenight.games.activity.words.deck import Dealer, Entry, deck_asset, read_deck, task_key
from gamenight.games.activity.words.stored import Seen, own_list
from gamenight.ports.clock import Cancel
from gamenight.ports.device import Device

RETRY_SECONDS = 3


class CardSupply:
    """`changed` is called when the built-in deck arrives, or fails to."""

    def __init__(
        self, device: Device, language: str, options: Options, changed: Callable[[], object]
    ) -> None:
        self._device = device
        self._asset = deck_asset(language)
        self._changed = changed
        self._seen = Seen(device.storage, language)
        kept = own_list(device.storage, options["words"]) if options["words"] else None
        self._kept = kept.entries if kept else ()
        self._deck: Sequence[Entry] | None = None
        self._brought: Sequence[tuple[Collection[int], Sequence[str]]] = ()
        self._own: set[str] = set()
        self._dealer: Dealer | None = None
        self._retry: Cancel | None = None
        self._closed = False
        self.trouble = "words" if options["words"] and kept is None else None
        if kept and not options["mixed"]:
            self._deck = ()
        else:
            self._fetch()

    def add_words(self, brought: Sequence[tuple[Collection[int], Sequence[str]]]) -> None:
        """The words of a room's devices, each with that device's seats."""
        if brought != self._brought:
            self._brought, self._dealer = brought, None

    def card(self, board: Board, pile: int, rng: Random) -> Card | None:
        """None until the deck is here."""
        if self._deck is None:
            return None
        dealer = self._dealer = self._dealer or self._new_dealer(self._deck)
        if used_up := dealer.used_up(board, self._seen.ages()):
            self._seen.forget(used_up)
        card = dealer.card(board, pile, self._seen.ages(), rng)
        # Of the six on a start card, an own word counts only once it is chosen.
        shown = (task.text for task in card.tasks)
        self._seen.add(text for text in shown if len(card.tasks) == 1 or text not in self._own)
        return card

    def chosen(self, task: Task) -> None:
        if task.text not in self._seen.ages():
            self._seen.add([task.text])

    def close(self) -> None:
        self._closed = True
        if self._retry:
            self._retry()

    def _new_dealer(self, deck: Sequence[Entry]) -> Dealer:
        own = {task_key(entry.text): entry for entry in self._kept}
        authors: dict[str, set[int]] = defaultdict(set)
        for seats, words in self._brought:
            for text in filter(None, (tidy(word, TASK_LIMIT) for word in words)):
                own.setdefault(
                    task_key(text), Entry(text, Method.EXPLAIN, PILES[len(own) % len(PILES)])
                )
                authors[task_key(text)].update(seats)
        self._own = {entry.text for entry in own.values()}
        return Dealer(deck, list(own.values()), authors)

    def _fetch(self) -> None:
        self._device.fetch(self._asset, self._arrived)

    def _arrived(self, content: bytes | None) -> None:
        if self._closed:
            return
        try:
            self._deck = read_deck(content or b"")
        except ValueError:
            self.trouble = "fetch"
            self._retry = self._device.later(RETRY_SECONDS, self._fetch)
        else:
            self.trouble = None if self.trouble == "fetch" else self.trouble
        self._changed()
