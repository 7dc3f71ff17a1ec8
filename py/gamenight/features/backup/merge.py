"""Merging two devices' saves, where one match may have gone on differently on each."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from itertools import groupby
from zlib import crc32

from gamenight.engine.data import write_json
from gamenight.session.save import Save


def checksum(*parts: object) -> str:
    return f"{crc32(write_json(parts).encode(errors='backslashreplace')):08x}"


def merge_saves(saves: Iterable[Save], deleted: Collection[str]) -> dict[str, Save]:
    """A copy that another has played on from is dropped. Copies that part ways are all kept."""
    families = defaultdict(list)
    for save in saves:
        if save.id not in deleted:
            families[save.match_id].append(save)
    merged: dict[str, Save] = {}
    for first_id, family in families.items():
        for save in _furthest(family):
            if save.id in merged:
                save = save.copy(f"{first_id[:31]}-{checksum(_history(save))}")
            if save.id not in deleted:
                merged[save.id] = save
    return merged


def _furthest(family: list[Save]) -> list[Save]:
    """In an order that every device agrees on."""
    if len(family) == 1:
        return family
    groups = [
        (history, list(same)) for history, same in groupby(sorted(family, key=_history), _history)
    ]
    following = [*(history for history, _ in groups[1:]), []]
    return [
        max(same, key=_freshness).copy(min(save.id for save in same))
        for (history, same), later in zip(groups, following, strict=True)
        if later[: len(history)] != history
    ]


def _history(save: Save) -> list[str]:
    """Two seats of one room are two players' games, though they share a log."""
    return [f"{save.record['game']} {save.mine}", *map(str, save.record["log"])]


def _freshness(save: Save) -> tuple[float, str]:
    return save.updated, save.copy(save.match_id).write()
