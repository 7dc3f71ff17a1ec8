"""Merging two devices' saves, where one match may have gone on differently on each."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby

from gamenight.progress.deletions import history_of
from gamenight.progress.keys import checksum
from gamenight.progress.results import Ledger
from gamenight.session.save import Save


def merge_saves(saves: Iterable[Save], ledger: Ledger) -> dict[str, Save]:
    """A copy that another has played on from is dropped. Copies that part ways are all kept."""
    families, deletions = defaultdict(list), defaultdict(list)
    for deletion in ledger.deletions:
        deletions[deletion.match].append(deletion)
    for save in saves:
        covered = any(deletion.covers(save) for deletion in deletions[save.match_id])
        if not covered and save.id not in ledger.deleted:
            families[save.match_id].append(save)
    merged: dict[str, Save] = {}
    for family in families.values():
        for save in _furthest(family):
            if save.id in merged:
                save = side_copy(save)
            if save.id not in ledger.deleted:
                merged[save.id] = save
    return merged


def side_copy(save: Save) -> Save:
    """Under another id, which every device comes to alike."""
    return save.copy(f"{save.match_id[:31]}-{checksum(history_of(save))}")


def _furthest(family: list[Save]) -> list[Save]:
    """In an order that every device agrees on."""
    if len(family) == 1:
        return family
    ordered = sorted(family, key=history_of)
    groups = [(history, list(same)) for history, same in groupby(ordered, history_of)]
    following = [*(history for history, _ in groups[1:]), []]
    return [
        max(same, key=_freshness).copy(min(save.id for save in same))
        for (history, same), later in zip(groups, following, strict=True)
        if later[: len(history)] != history
    ]


def _freshness(save: Save) -> tuple[float, str]:
    return save.updated, save.copy(save.match_id).write()
