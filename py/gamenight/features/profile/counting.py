"""Turns a save that is over for its player, or has been given up, into a result."""

from collections.abc import Collection

from attrs import evolve

from gamenight.engine.match import AnyMatch
from gamenight.progress import judging, rated
from gamenight.progress.catalogue import CATALOGUE
from gamenight.progress.days import date_of
from gamenight.progress.keys import key_of
from gamenight.progress.results import GIVEN_UP, STOOD_IN, End, Result, Rival
from gamenight.session.save import Origin, Save


def own_seat(save: Save, name: str) -> int:
    """Of several people at the device, the player is the one with this name, or else the first."""
    seats = save.seats
    return next((seat for seat in save.mine if name and seats[seat].name == name), save.mine[0])


def result_of(
    save: Save, match: AnyMatch | None, name: str, offset: int, days: Collection[int]
) -> Result:
    """An unfinished save counts as deleted. Without `match` it is replayed: raises BadRecord."""
    seat, count = own_seat(save, name), len(save.record["seats"])
    leads, facts = [1] * count, None
    if rated.has_resigned(save, seat):
        end = End.RESIGNED
    elif save.result is None:
        end = End.DELETED
    else:
        match = match or save.replay()
        leads = judging.leads_over(match, seat)
        facts = judging.facts_of(match, seat, CATALOGUE[save.entry.id], hinted=save.hinted)
        if save.origin == Origin.LESSON:  # much of its play is somebody else's
            facts = {fact: facts[fact] for fact in ("games", "wins") if fact in facts}
        end = End.WON if "wins" in facts else End.LOST if count > 1 else End.SOLO
    rivals = _rivals(save, seat, leads) if rated.is_rated(save) else ()
    unpaid = end is not End.DELETED and rated.why_unpaid(save, seat)
    if unpaid or rated.can_only_lose(save):
        # A loss still counts, or walking away from the table would avoid one.
        rivals = tuple(rival for rival in rivals if rival.lead > 0)
    if unpaid:
        end, facts = End.DELETED, {STOOD_IN: 1} if rivals else {}
    date = date_of(save.started, save.updated, offset, days)
    return Result(*key_of(save), save.entry.id, date, end, rivals, facts or {})


def forfeit_of(save: Save, offset: int) -> Result:
    """The rated loss of a game that has been given up, though it may go on unrated."""
    rivals = _rivals(save, save.mine[0], [1] * len(save.record["seats"]))
    date = date_of(save.updated, save.updated, offset, ())
    return as_forfeit(Result(*key_of(save), save.entry.id, date, End.DELETED, rivals))


def as_forfeit(loss: Result) -> Result:
    return evolve(loss, branch=GIVEN_UP, facts={GIVEN_UP: 1})


def _rivals(save: Save, seat: int, leads: list[int]) -> tuple[Rival, ...]:
    return judging.rivals_of(save.seats, seat, leads, CATALOGUE[save.entry.id], save.extras.ratings)
