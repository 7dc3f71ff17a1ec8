"""Keeps a player's progress up to date: counts games, and holds the career that they add up to."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import starmap

from gamenight.engine.data import Json
from gamenight.engine.match import AnyMatch
from gamenight.engine.refusal import BadRecord, Refusal
from gamenight.features.profile.counting import as_forfeit, forfeit_of, result_of
from gamenight.features.profile.services import ProfileServices
from gamenight.ports.clock import DAY, local_day
from gamenight.progress import learning, rated, summary
from gamenight.progress.career import Career, Earnings, Overview
from gamenight.progress.catalogue import CATALOGUE
from gamenight.progress.deletions import DISCARDED, read_note
from gamenight.progress.keys import checksum, key_of
from gamenight.progress.overview_store import Stored, read_overview, write_overview
from gamenight.progress.rating import unpack_rating
from gamenight.progress.result_store import ResultStore
from gamenight.progress.results import GIVEN_UP, End, Key, Ledger, Result, is_name
from gamenight.session.save import Save, read_save


class ProgressStore:
    overview: Overview
    """`catch_up` must run first."""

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
        self._career: Career | None = None
        self._stored: Stored | None = None
        self._counted = frozenset[str]()
        """The marks of saves that have nothing to add to the results."""
        self._derived_from: Ledger | None = None
        self._learned: list[tuple[int, int]] = []

    def today(self) -> int:
        return self.overview.today(self._device.now(), self._device.utc_offset())

    def earnings_of(self, save: Save) -> Earnings | None:
        """Once the save has been through `count`."""
        return self._career.earnings.get(key_of(save)) if self._career else None

    def reload(self) -> None:
        """Bring the overview up to date, from the results only if the stored one will not do."""
        if not self._recall():
            self.career()

    def career(self) -> Career:
        """Derived again if its sources have changed. Its gist is left in storage."""
        self.results.reload()
        ledger, storage = self.results.ledger, self._device.storage
        learned = learning.earnings(storage)
        if not self._career or self._derived_from is not ledger or self._learned != learned:
            known = {game: unpack_rating(r) for game, r in summary.read_ratings(storage).items()}
            self._derived_from, self._learned = ledger, learned
            self._career = career = Career(ledger, CATALOGUE, known, learned)
            self._adopt(career)
            # An import or a sync brings saves together with their results.
            ended = (save for save in self._saves_with_results() if not save.extras.given_up)
            self._counted |= {_mark(save) for save in ended if key_of(save) in ledger.results}
            summary.write_ratings(storage, {game: r.pack() for game, r in career.ratings.items()})
        # Only what is news to this tab, or two tabs might answer each other's writes for ever.
        if not self.results.unsaved and self._stored != (
            now := Stored(self._career, self._counted)
        ):
            self._stored = now
            write_overview(storage, now, self._sources(), self._calendar_day() - 1)
        return self._career

    def count(self, save: Save, match: AnyMatch | None) -> None:
        """Counts a game once, however often it is asked to."""
        self.results.reload()
        self._enter([save], match)
        self._counted |= {_mark(save)}
        self.career()
        self.space.ask_to_persist()

    def count_learned(self) -> None:
        self.reload()
        self._changed()
        self.space.ask_to_persist()

    def catch_up(self) -> None:
        """Count what ended, and note what was deleted, before this code had loaded."""
        saves = self._saves_with_results()
        storage = self._device.storage
        keys = storage.keys(DISCARDED)
        notes = {key.removeprefix(DISCARDED): storage.read(key) or "" for key in keys}
        notes |= self._discarded
        self._discarded.clear()
        marks = frozenset(map(_mark, saves))
        if not notes and self._recall() and marks <= self._counted:
            return
        self.results.reload()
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
        self._counted = marks
        self.career()

    def _saves_with_results(self) -> list[Save]:
        return list(filter(rated.has_result, reversed(self._services.saves.readable())))

    def _recall(self) -> bool:
        """Take the stored overview, unless the results have been read anyway."""
        storage, today = self._device.storage, self._calendar_day()
        stored = not self._career and read_overview(storage, CATALOGUE, self._sources(), today)
        if stored:
            self._counted = stored.counted
            self._adopt(stored.overview)
        return bool(stored)

    def _adopt(self, overview: Overview) -> None:
        self.overview = overview
        today = self.today()
        standing = overview.level.number, len(overview.day(today).done), (today + 1) * DAY
        summary.write_standing(self._device.storage, summary.Standing(*standing))

    def _sources(self) -> Json:
        """With the ratings, so that lost ones are derived again too."""
        storage = self._device.storage
        copies = learning.earnings(storage), storage.read(summary.RATINGS_KEY)
        return self._device.version, self.results.page_names(), *copies

    def _calendar_day(self) -> int:
        return local_day(self._device.now(), self._device.utc_offset())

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


def _mark(save: Save) -> str:
    """Of all that decides what a save adds to the results."""
    return checksum(key_of(save), rated.is_over_for_player(save), save.extras.given_up, save.hinted)


def _deletion(name: str, note: str) -> Ledger:
    try:
        return Ledger.of(deletions=[read_note(note)])
    except Refusal:
        return Ledger.of(deleted=filter(is_name, [name]))
