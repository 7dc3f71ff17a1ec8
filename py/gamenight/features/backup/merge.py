"""Merging two devices' saves, where one match may have gone on differently on each."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from itertools import groupby
from zlib import crc32

from attrs import evolve

from gamenight.engine.data import write_json
from gamenight.session.save import COPY_OF, Save


def match_id(save: Save) -> str:
    return str(save.extras.get(COPY_OF, save.id))


def checksum(*parts: object) -> str:
    return f"{crc32(write_json(parts).encode(errors='backslashreplace')):08x}"


def merge_saves(saves: Iterable[Save], deleted: Collection[str]) -> dict[str, Save]:
    """A copy that another has played on from is dropped. Copies that part ways are all kept."""
    families = defaultdict(list)
    for save in saves:
        if save.id not in deleted:
            families[match_id(save)].append(save)
    merged: dict[str, Save] = {}
    for first_id, family in families.items():
        for save in _furthest(family):
            if save.id in merged:
                save = _named(save, f"{first_id[:31]}-{checksum(_course(save))}")
            if save.id not in deleted:
                merged[save.id] = save
    return merged


def _furthest(family: list[Save]) -> list[Save]:
    """In an order that every device agrees on."""
    if len(family) == 1:
        return family
    groups = [
        (course, list(same)) for course, same in groupby(sorted(family, key=_course), _course)
    ]
    following = [*(course for course, _ in groups[1:]), []]
    return [
        _named(max(same, key=_freshness), min(save.id for save in same))
        for (course, same), later in zip(groups, following, strict=True)
        if later[: len(course)] != course
    ]


def _course(save: Save) -> list[str]:
    """Two seats of one room are two players' games, though they share a log."""
    return [f"{save.record['game']} {save.mine}", *map(str, save.record["log"])]


def _freshness(save: Save) -> tuple[float, str]:
    return save.updated, _named(save, match_id(save)).write()


def _named(save: Save, name: str) -> Save:
    extras = {key: value for key, value in save.extras.items() if key != COPY_OF}
    if name != match_id(save):
        extras[COPY_OF] = match_id(save)
    return evolve(save, id=name, extras=extras)
