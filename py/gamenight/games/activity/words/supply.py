"""The cards of one match: its deck is loaded, and what is dealt is remembered as seen."""

from collections.abc import Callable
from random import Random

from gamenight.engine.game import Options
from gamenight.games.activity.rules.moves import Card
from gamenight.games.activity.rules.state import Board
from gamenight.games.activity.words.deck import Dealer, deck_asset, read_deck
from gamenight.games.activity.words.stored import Seen, own_list
from gamenight.ports.clock import Cancel
from gamenight.ports.device import Device

RETRY_SECONDS = 3


class Supply:
    """`changed` is called when the built-in deck arrives, or fails to."""

    def __init__(
        self, device: Device, language: str, options: Options, changed: Callable[[], object]
    ) -> None:
        self._device = device
        self._asset = deck_asset(language)
        self._changed = changed
        self._seen = Seen(device.storage, language)
        self._own = own_list(device.storage, options["words"]) if options["words"] else None
        self._dealer: Dealer | None = None
        self._retry: Cancel | None = None
        self._closed = False
        self.trouble = "words" if options["words"] and self._own is None else None
        if self._own and not options["mixed"]:
            self._dealer = Dealer(self._own.entries)
        else:
            self._fetch()

    def card(self, board: Board, pile: int, rng: Random) -> Card | None:
        """None until the deck is here."""
        if self._dealer is None:
            return None
        card = self._dealer.card(board, pile, self._seen.ages(), rng)
        self._seen.add(task.text for task in card.tasks)
        return card

    def close(self) -> None:
        self._closed = True
        if self._retry:
            self._retry()

    def _fetch(self) -> None:
        self._device.fetch(self._asset, self._arrived)

    def _arrived(self, content: bytes | None) -> None:
        if self._closed:
            return
        try:
            self._dealer = Dealer(read_deck(content or b""), self._own.entries if self._own else ())
        except ValueError:
            self.trouble = "fetch"
            self._retry = self._device.later(RETRY_SECONDS, self._fetch)
        else:
            self.trouble = None if self.trouble == "fetch" else self.trouble
        self._changed()
