"""From a link that carries a record to the review, or to a match that goes on from it."""

from functools import partial

from attrs import evolve

from gamenight.app.pages.setup import ResumePage
from gamenight.app.services import Services
from gamenight.app.shell.link import Link
from gamenight.engine.data import Json
from gamenight.engine.game import CHANCE
from gamenight.engine.match import MAX_EVENTS, AnyMatch
from gamenight.engine.record import game_of, pack_record, unpack_record
from gamenight.engine.refusal import blaming
from gamenight.engine.seats import Seat
from gamenight.features.review.notebook import Notebook
from gamenight.features.review.page import ReviewPage
from gamenight.features.review.replay import Replay
from gamenight.features.share.fragment import bad_link, fits, read_fragment, write_fragment
from gamenight.games.registry import entry_named, game_named
from gamenight.session.save import Origin, Save
from gamenight.session.table import STAND_IN

_OF_A_REPLAY = ("game", "at", "seat", "review", "hints", "seed", "from")


class ReviewOpener:
    """Remembers the last replay, so that coming back from another try finds its analysis done."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._navigator, self._launcher = services.navigator, services.launcher
        self._last: tuple[Json, Replay] | None = None
        self._embed: str | None = None
        """The link under which this frame's article looks for an unfinished match."""

    def review(self, match: AnyMatch, seat: int | None, save: Save) -> None:
        """Leave a match for its review. Raises Refusal."""
        params = {"game": match.game.id, "from": save.id}
        if seat is not None:
            params["seat"] = str(seat)
        if match.result:
            params["review"] = "1"
        if save.guided:
            params["hints"] = "1"  # for another try from the review
        record = pack_record(match)
        link = self._navigator.link.to(write_fragment(record), **params)
        self._embed = self._embed or save.extras.embed
        self._remember(match)
        self._navigator.set_link(link, replace=False)
        self._show(link, match, record)

    def open(self, link: Link) -> None:
        """Raises Refusal."""
        self._embed = self._embed or str(link)
        with blaming(bad_link):
            record = read_fragment(link.fragment)
            entry = entry_named(game_of(record))
        self._launcher.with_game(entry, partial(self._replay, link, record))

    def back_from(self, save: Save) -> None:
        """To the replay that a match was played on from."""
        link = Link.read(save.extras.replay or "")
        params = {"from": save.id} | {k: v for k, v in link.params.items() if k in _OF_A_REPLAY}
        self._navigator.go(link.fragment, replace=False, **params)

    def _replay(self, link: Link, record: Json) -> None:
        with blaming(bad_link):
            self._show(link, unpack_record(record, game_named), record)

    def _show(self, link: Link, match: AnyMatch, record: Json) -> None:
        navigator = self._navigator
        seat = _number(link, "seat", len(match.seats) - 1)
        ply = _number(link, "at", MAX_EVENTS)
        moment = match if ply is None else match.at(ply)
        left = self._launcher.left_in_embed(link)
        if link.is_on("play") and moment.result is None:
            afresh = partial(self._play_on, link, moment, seat, replace=True)
            if left:
                navigator.show(ResumePage(navigator, left, partial(navigator.attempt, afresh)))
            else:
                afresh()
            return
        replay = self._remember(match)
        source = self._services.saves.peek(link.get("from") or "")
        notebook = Notebook(replay, record, source, self._services.device.storage)
        if ply is None and notebook.notes and "notes" in record:
            moment = match.at(min(notebook.notes))
        way_back = left or source
        page = ReviewPage(
            self._services,
            notebook,
            replay.index_of(moment.ply),
            _first_person(match) if seat is None else seat,
            play_on=lambda moment, seat: navigator.leave(
                partial(self._play_on, navigator.link, moment, seat, replace=False)
            ),
            way_back=way_back.id if way_back else None,
        )
        navigator.show(page)
        if link.is_on("review"):
            page.cursor.analyse()

    def _remember(self, match: AnyMatch) -> Replay:
        record = pack_record(match)
        if self._last is None or self._last[0] != record:
            self._last = (record, Replay(match))
        return self._last[1]

    def _play_on(self, link: Link, moment: AnyMatch, seat: int | None, *, replace: bool) -> None:
        match, guided = _reseated(moment, seat), link.is_on("hints")
        save = self._launcher.new_save(match, origin=Origin.OPENED, guided=guided, seed=link.seed)
        save.annotate(
            embed=self._embed if self._navigator.embedded else None,
            replay=str(link) if _has_replay(link, moment) else None,
        )
        self._launcher.start(match, save, replace=replace)


def _has_replay(link: Link, moment: AnyMatch) -> bool:
    begun = any(CHANCE not in earlier.actors for earlier in moment.backwards())
    return begun and fits(link.fragment)


def _reseated(match: AnyMatch, seat: int | None) -> AnyMatch:
    """The same moment with a person in this seat alone. Teams stay as they are."""
    if match.game.secret or (seat is None and any(one.bot is None for one in match.seats)):
        return match
    mine = seat or 0

    def taken(index: int, one: Seat) -> Seat:
        if (index == mine) == (one.bot is None):
            return one
        return evolve(one, name="", bot=None if index == mine else STAND_IN)

    seats = tuple(taken(index, one) for index, one in enumerate(match.seats))
    return match if seats == match.seats else match.reseated(seats)


def _first_person(match: AnyMatch) -> int:
    return next((index for index, seat in enumerate(match.seats) if seat.bot is None), 0)


def _number(link: Link, name: str, most: int) -> int | None:
    return link.count(name, 0, most) if link.get(name) else None
