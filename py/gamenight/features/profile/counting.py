"""Turns a save that is over for its player into a result."""

from collections.abc import Collection

from gamenight.engine.match import AnyMatch
from gamenight.engine.record import unpack_record
from gamenight.games.registry import game_named
from gamenight.progress import judging, rated
from gamenight.progress.catalogue import CATALOGUE
from gamenight.progress.days import date_of
from gamenight.progress.keys import key_of
from gamenight.progress.results import End, Result
from gamenight.session.save import Save

PLAYED_THROUGH = ("new", "room")
"""In a lesson or an opened record, much of the play is somebody else's."""


def result_of(
    save: Save, match: AnyMatch | None, name: str, offset: int, days: Collection[int]
) -> Result:
    """An unfinished save counts as deleted. Without `match` it is replayed: raises BadRecord.

    Of several people at the device, the player is the one with this name, or else the first.
    """
    seats, spec = save.seats, CATALOGUE[save.entry.id]
    seat = next((seat for seat in save.mine if name and seats[seat].name == name), save.mine[0])
    leads, facts = [1] * len(seats), None
    if rated.has_resigned(save, seat):
        end = End.RESIGNED
    elif save.result is None:
        end = End.DELETED
    else:
        match = match or unpack_record(save.record, game_named)
        leads = judging.leads_over(match, seat)
        facts = judging.facts_of(match, seat, spec, hinted=save.hinted)
        if save.origin not in PLAYED_THROUGH:
            facts = {fact: facts[fact] for fact in ("games", "wins") if fact in facts}
        end = End.WON if "wins" in facts else End.LOST if len(seats) > 1 else End.SOLO
    rivals = (
        judging.rivals_of(seats, seat, leads, spec, save.extras.ratings)
        if rated.is_rated(save)
        else ()
    )
    date = date_of(save.started, save.updated, offset, days)
    return Result(*key_of(save), save.entry.id, date, end, rivals, facts or {})
