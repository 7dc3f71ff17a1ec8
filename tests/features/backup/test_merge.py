from functools import reduce
from itertools import permutations
from operator import or_

from hypothesis import given
from hypothesis import strategies as st

from gamenight.features.backup.file import Backup
from gamenight.features.backup.items import Item
from gamenight.progress.deletions import deletion_of
from gamenight.progress.results import Ledger
from gamenight.session.save import Save
from tests.support.fuzzing import quick


def device(log, name="a", updated=0, deleted=()):
    """Holds one save, each of whose events is a letter."""
    record = {"format": 1, "game": "zoo", "options": {}, "seats": [], "log": list(log)}
    save = Save(id=name, started=0, updated=updated, record=record, mine=())
    return Backup(Ledger.of(deleted=deleted), {name: save})


def logs(backup):
    return sorted("".join(save.record["log"]) for save in backup.saves.values())


devices = st.builds(device, st.text("xy", max_size=3), st.sampled_from("ab"), st.integers(0, 2))


def deleting(backup):
    return Backup(Ledger.of(deletions=map(deletion_of, backup.saves.values())))


def games(backup):
    """But for the ids that tell apart the copies of one match."""
    copies = (save.copy(save.match_id).write() for save in backup.saves.values())
    return backup.ledger, sorted(copies)


deleters = devices.map(deleting)
backups = st.lists(devices | deleters, min_size=1, max_size=3).map(lambda all: reduce(or_, all))


@quick
@given(backups, backups, backups)
def test_the_merge_with_deletions_is_commutative_associative_and_idempotent(a, b, c):
    assert a | b == b | a
    assert games((a | b) | c) == games(a | (b | c))
    assert a | a == a and a | b | b == a | b


@quick
@given(devices, devices)
def test_a_deletion_removes_exactly_what_it_knew(held, deleted):
    [save], [gone] = held.saves.values(), deleted.saves.values()
    [log], [known] = logs(held), logs(deleted)
    older = save.updated <= gone.updated if log == known else known.startswith(log)
    assert logs(held | deleting(deleted)) == ([] if save.id == gone.id and older else [log])


@quick
@given(st.lists(devices, min_size=2, max_size=4))
def test_saves_merge_alike_in_any_order_and_any_number_of_times(all_devices):
    merged = reduce(or_, all_devices)
    assert all(reduce(or_, order) == merged for order in permutations(all_devices))
    assert all(merged | other == merged for other in (*all_devices, merged))


@quick
@given(st.lists(devices, min_size=2, max_size=5))
def test_no_move_is_lost(all_devices):
    merged = logs(reduce(or_, all_devices))
    assert all(any(log.startswith(logs(one)[0]) for log in merged) for one in all_devices)


@quick
@given(st.lists(devices, min_size=1, max_size=4), st.data())
def test_a_game_that_was_deleted_by_its_id_stays_deleted(all_devices, data):
    merged = reduce(or_, all_devices)
    name = data.draw(st.sampled_from(sorted(merged.saves)))
    merged |= Backup(Ledger.of(deleted=[name]))
    assert name not in reduce(or_, all_devices, merged).saves


def test_the_copy_that_went_further_wins_even_if_its_clock_is_behind():
    assert logs(device("xy", updated=9) | device("xyz", updated=1)) == ["xyz"]


def test_a_game_continued_differently_is_kept_twice_and_each_copy_can_go_on():
    merged = device("xa") | device("xb")
    assert logs(merged) == ["xa", "xb"]
    assert logs(merged | device("xbb") | device("xaa")) == ["xaa", "xbb"]


def test_deleting_one_copy_keeps_the_other():
    merged = device("xa") | device("xb") | Backup(Ledger.of(deleted=["a"]))
    assert logs(merged | device("xa")) == ["xb"]


@quick
@given(st.lists(st.builds(Item, st.integers(1, 2), st.sampled_from("pq")), min_size=3, max_size=3))
def test_the_latest_setting_wins_in_any_order(items):
    backups = [Backup(items={"setting:name": item}) for item in items]
    [winner] = {reduce(or_, order).items["setting:name"] for order in permutations(backups)}
    assert winner.changed == max(item.changed for item in items)


def test_a_game_that_goes_on_under_a_new_id_replaces_its_stale_copy():
    heir = device("xyz", "b")
    heir.saves["b"].annotate(copy_of="a")
    assert list((heir | device("xy")).saves) == ["b"]
