"""What follows when a game that was deleted on one device turns out to have gone on elsewhere."""

from collections import defaultdict

from attrs import evolve

from gamenight.features.backup.file import Backup
from gamenight.features.backup.merge import side_copy
from gamenight.progress.keys import key_at, key_of
from gamenight.progress.results import End, Ledger
from gamenight.session.save import Save


def with_continued_games_kept(backup: Backup, other: Ledger) -> Backup:
    """With a new id for each game that a deletion by id in the other ledger did not know.

    Such a deletion holds no log, so the results beside it must tell: a finished game has its
    result there, and a rated one a loss at the moment at which it was deleted.
    """

    def went_further(save: Save) -> bool:
        known = {key for key in other.results if key[0] == save.match_id}
        if save.result:
            return key_of(save) not in known and key_of(save) in backup.ledger.results
        earlier = (key_at(save, ply) for ply in range(len(save.record["log"])))
        return bool(known) and not known.isdisjoint(earlier)

    saves = (
        side_copy(save) if save.id in other.deleted and went_further(save) else save
        for save in backup.saves.values()
    )
    return evolve(backup, saves={save.id: save for save in saves})


def without_undue_losses(backup: Backup) -> Backup:
    """Without the rated loss for deleting a game of which another copy lives on."""
    copies = defaultdict(list)
    for save in backup.saves.values():
        copies[save.match_id].append(save)
    annulled = Ledger.of(
        result.annulled()
        for result in backup.ledger.results.values()
        if result.end is End.DELETED
        and result.rivals
        and not result.facts
        and any(key_of(save) != result.key for save in copies[result.match])
    )
    return evolve(backup, ledger=backup.ledger | annulled) if annulled else backup
