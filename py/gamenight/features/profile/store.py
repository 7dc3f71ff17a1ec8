"""Keeps a player's progress up to date: counts games, and holds the career that they add up to."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import starmap

from gamenight.engine.match import AnyMatch
from gamenight.engine.refusal import BadRecord, Refusal
from gamenight.features.profile.counting import as_forfeit, forfeit_of, result_of
from gamenight.features.profile.services import ProfileServices
from gamenight.ports.clock import DAY
from gamenight.progress import learning, rated, summary
from gamenight.progress.career import Career
from gamenight.progress.catalogue import CATALOGUE
from gamenight.progress.deletions import DISCARDED, read_note
from gamenight.progress.keys import key_of
from gamenight.progress.rating import unpack_rating
from gamenight.progress.result_store import ResultStore
from gamenight.progress.results import GIVEN_UP, End, Key, Ledger, Result, is_name
from gamenight.session.save import Save, read_save


class ProgressStore:
    career: Career
    """Derived from the results. `catch_up` must run first."""

    def __init__(
        self, services: ProfileServices, discarded: dict[str, str], changed: Callable[[], object]
    ) -> None:
        """`discarded` holds the deletions that storage had no room to note."""
        self.results = ResultStore(services.device.storage, services.device.token)
        self.space = services.space
        self._services = services
        self._device = services.device
        self._discarded = discarded
        self._changed = changed
        self._derived_from: Ledger | None = None
        self._learned: list[tuple[int, int]] = []

    def today(self) -> int:
        return self.career.today(self._device.now(), self._device.utc_offset())

    def reload(self) -> None:
        """Derive the career again if its sources have changed, and leave its gist in storage."""
        self.results.reload()
        ledger, storage = self.results.ledger, self._device.storage
        learned = learning.earnings(storage)
        if self._derived_from is not ledger or self._learned != learned:
            known = {game: unpack_rating(r) for game, r in summary.read_ratings(storage).items()}
            self._derived_from, self._learned = ledger, learned
            self.career = Career(ledger, CATALOGUE, known, learned)
            career, today = self.career, self.today()
            summary.write_standing(
                storage,
                summary.Standing(
                    career.level.number, len(career.day(today).done), (today + 1) * DAY
                ),
                {game: rating.pack() for game, rating in career.ratings.items()},
            )

    def count(self, save: Save, match: AnyMatch | None) -> None:
        """Counts a game once, however often it is asked to."""
        self.results.reload()
        self._enter([save], match)
        self.reload()
        self.space.ask_to_persist()

    def count_learned(self) -> None:
        self.reload()
        self._changed()
        self.space.ask_to_persist()

    def catch_up(self) -> None:
        """Count what ended, and note what was deleted, before this code had loaded."""
        self.results.reload()
        saves = list(filter(rated.has_result, reversed(self._services.saves.readable())))
        storage = self._device.storage
        keys = storage.keys(DISCARDED)
        notes = {key.removeprefix(DISCARDED): storage.read(key) or "" for key in keys}
        notes |= self._discarded
        self._discarded.clear()
        for note in notes.values():
            with suppress(BadRecord):
                if (save := read_save(note)).mine:
                    saves.append(save)
        self._enter(saves)
        self.results.add(Ledger.union(starmap(_deletion, notes.items())))
        if not self.results.unsaved:
            for key in keys:
                storage.remove(key)
        if notes:
            self._changed()
        self.reload()

    def _enter(self, saves: Iterable[Save], match: AnyMatch | None = None) -> None:
        """In the order given. `match` spares replaying a lone save."""
        saves = [save for save in saves if is_name(save.match_id)]
        if fresh := [*self._forfeits(saves), *self._ends(saves, match)]:
            self.results.add(Ledger.of(fresh))
            self.space.check()
            self._changed()

    def _forfeits(self, saves: Iterable[Save]) -> Iterator[Result]:
        """Also for a rated game that was deleted, and then joined again with hints."""
        known = self.results.ledger.results
        lost = {r.match: r for r in known.values() if r.end is End.DELETED and r.rivals}
        for save in saves:
            if (save.match_id, GIVEN_UP) in known:
                continue
            if save.extras.given_up:
                yield forfeit_of(save, self._device.utc_offset())
            elif save.hinted and save.match_id in lost and key_of(save) not in known:
                yield as_forfeit(lost[save.match_id])

    def _ends(self, saves: Iterable[Save], match: AnyMatch | None) -> Iterable[Result]:
        known = self.results.ledger.results
        over = (save for save in saves if rated.is_over_for_player(save) or rated.at_stake(save))
        new = [(key, save) for save in over if (key := key_of(save)) not in known]
        if not new:
            return ()
        days = {result.date.day for result in known.values() if result.played_out}
        name, offset = self._services.preferences.name, self._device.utc_offset()
        fresh: dict[Key, Result] = {}
        for key, save in new:
            if key not in fresh:
                with suppress(BadRecord):
                    fresh[key] = result = result_of(save, match, name, offset, days)
                    if result.played_out:
                        days.add(result.date.day)
        return fresh.values()


def _deletion(name: str, note: str) -> Ledger:
    try:
        return Ledger.of(deletions=[read_note(note)])
    except Refusal:
        return Ledger.of(deleted=filter(is_name, [name]))
