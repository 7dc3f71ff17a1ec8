"""The results in storage, as pages that are written once under a new name and never changed.

So two tabs cannot overwrite each other: at worst both write the same result, which counts once.
"""

from collections.abc import Callable
from contextlib import suppress

from gamenight.engine.data import write_json
from gamenight.engine.refusal import Refusal
from gamenight.ports.storage import Storage, StorageError, read_stored
from gamenight.progress.results import Ledger, unpack_ledger

FORMAT = 1
PREFIX = "results:"
MAX_SIZE = 6_000_000
FULL_PAGE = 200
LOOSE_PAGES = 16
"""How many pages that are not full may gather before they are merged into one."""


class ResultStore:
    def __init__(self, storage: Storage, token: Callable[[], str]) -> None:
        self._storage = storage
        self._token = token
        self._pages: dict[str, Ledger | None] = {}
        self._unsaved = Ledger()
        self._ledger: Ledger | None = None

    @property
    def ledger(self) -> Ledger:
        """Read when it is first asked for, and replaced by another object when it changes."""
        if self._ledger is None:
            self.reload()
        assert self._ledger is not None
        return self._ledger

    def page_names(self) -> list[str]:
        """They stand for all that is stored, since no page ever changes."""
        return sorted(self._storage.keys(PREFIX))

    @property
    def unsaved(self) -> bool:
        """Whether storage has refused something, which then lasts until the page closes."""
        return len(self._unsaved) > 0

    @property
    def unreadable(self) -> bool:
        """Whether a page that was read is damaged or from a newer version. It is left as it is."""
        return any(page is None for page in self._pages.values())

    def reload(self) -> None:
        keys = self._storage.keys(PREFIX)
        if self._ledger is None or set(keys) != self._pages.keys():
            self._pages = {key: self._pages.get(key) or self._read(key) for key in keys}
            self._ledger = Ledger.union(filter(None, (*self._pages.values(), self._unsaved)))

    def add(self, more: Ledger) -> None:
        """Also tries again whatever storage has refused before."""
        self.reload()
        if news := more.news_for(self.ledger):
            self._ledger = self.ledger | news
            self._unsaved |= news
        with suppress(StorageError):
            if self._unsaved:
                self._write(self._unsaved)
                self._unsaved = Ledger()
                self._compact()

    def add_or_fail(self, more: Ledger) -> None:
        """Raises StorageError, and has then changed nothing."""
        self.reload()
        if news := more.news_for(self.ledger):
            self._write(news)
            self._ledger = self.ledger | news
            with suppress(StorageError):
                self._compact()

    def _compact(self) -> None:
        loose = {key: page for key, page in self._pages.items() if page and len(page) < FULL_PAGE}
        if len(loose) > LOOSE_PAGES:
            self._write(Ledger.union(loose.values()))
            for key in loose:
                self._storage.remove(key)
                del self._pages[key]

    def _write(self, page: Ledger) -> None:
        key = PREFIX + self._token()
        self._storage.write(key, write_json({"format": FORMAT, **page.pack()}))
        self._pages[key] = page

    def _read(self, key: str) -> Ledger | None:
        match read_stored(self._storage, key, limit=MAX_SIZE):
            case {"format": 1} as page:
                with suppress(Refusal):
                    return unpack_ledger(page)
        return None
