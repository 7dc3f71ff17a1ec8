"""Loads a match's deck, deals from it, and records the dealt tasks as seen."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from random import Random

from gamenight.engine.game import Options
from gamenight.engine.seats import tidy
from gamenight.games.activity.rules.editions import PILES, TASK_LIMIT, Method
from gamenight.games.activity.rules.house_rules import HouseRules
from gamenight.games.activity.rules.moves import Card, Task
from gamenight.games.activity.rules.state import Board, Dealing
from gamenight.games.activity.words.children import children_asset, read_children
from gamenight.games.activity.words.deck import Dealer, Entry, deck_asset, read_deck, task_key
from gamenight.games.activity.words.download import Download
from gamenight.games.activity.words.stored import Seen, own_list
from gamenight.ports.device import Device


class CardSupply:
    """`changed` is called when a built-in deck arrives, or fails to."""

    def __init__(
        self,
        device: Device,
        language: str,
        options: Options,
        house: HouseRules,
        changed: Callable[[], object],
    ) -> None:
        self._seen = Seen(device.storage, language)
        kept = own_list(device.storage, options["words"]) if options["words"] else None
        self._kept = kept.entries if kept else ()
        self._list_lost = bool(options["words"]) and kept is None
        self._brought: Sequence[tuple[Collection[int], Sequence[str]]] = ()
        self._own: set[str] = set()
        self._dealer: Dealer | None = None
        childrens = Download(device, children_asset(language), read_children, changed)
        usual = Download(device, deck_asset(language), read_deck, changed)
        self._childrens, self._main = childrens, childrens if house.family else usual
        self._list_alone = bool(kept) and not options["mixed"]
        if not self._list_alone:
            self._main.start()
        if house.children:
            childrens.start()

    @property
    def trouble(self) -> str | None:
        if self._main.failed or self._childrens.failed:
            return "fetch"
        return "words" if self._list_lost else None

    def add_words(self, brought: Sequence[tuple[Collection[int], Sequence[str]]]) -> None:
        """The words of a room's devices, each with that device's seats."""
        if brought != self._brought:
            self._brought, self._dealer = brought, None

    def card(self, board: Board, dealing: Dealing, rng: Random) -> Card | None:
        """None until the deck is here."""
        dealer = self._dealer_for(board)
        if dealer is None:
            return None
        if used_up := dealer.used_up(board, self._seen.ages()):
            self._seen.forget(used_up)
        card = dealer.card(board, dealing.pile, self._seen.ages(), rng, dealing.returned)
        # Of the six on a start card, an own word counts only once it is chosen.
        shown = (task.text for task in card.tasks)
        self._seen.add(text for text in shown if len(card.tasks) == 1 or text not in self._own)
        return card

    def chosen(self, task: Task) -> None:
        if task.text not in self._seen.ages():
            self._seen.add([task.text])

    def close(self) -> None:
        self._main.close()
        self._childrens.close()

    def _dealer_for(self, board: Board) -> Dealer | None:
        """Own words have no pictures, so a marked child gets none."""
        if board.presenter in board.house.children:
            return Dealer(self._childrens.content) if self._childrens.content else None
        deck = () if self._list_alone else self._main.content or ()
        if self._dealer is None and (self._list_alone or deck):
            self._dealer = self._new_dealer(deck)
        return self._dealer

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
