import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamenight.progress.result_store import LOOSE_PAGES, ResultStore
from gamenight.progress.results import Ledger
from tests.progress.results import result
from tests.support.device import FakeDevice, FakeStorage
from tests.support.fuzzing import quick

fewer = settings(quick, max_examples=quick.max_examples // 5)


def store_in(storage):
    return ResultStore(storage, FakeDevice().token)


@fewer
@given(st.lists(st.booleans(), min_size=30, max_size=60))
def test_two_tabs_that_write_in_any_order_lose_nothing(turns):
    storage = FakeStorage()
    tabs, results = [store_in(storage), store_in(storage)], [result() for _ in turns]
    for second, one in zip(turns, results, strict=True):
        tabs[second].add(Ledger.of([one]))
    assert store_in(storage).ledger == Ledger.of(results)
    assert len(storage.items) <= LOOSE_PAGES


def test_tabs_that_cannot_yet_see_each_others_writes_lose_nothing():
    shared, own = [result() for _ in range(LOOSE_PAGES)], [result(), result()]
    before = FakeStorage()
    for one in shared:
        store_in(before).add(Ledger.of([one]))
    after = FakeStorage()
    for one in own:
        stale = FakeStorage()
        stale.items = dict(before.items)
        store_in(stale).add(Ledger.of([one]))
        after.items |= stale.items
    assert store_in(after).ledger == Ledger.of(shared + own)


def test_a_result_that_storage_refuses_is_kept_and_written_later():
    storage, one = FakeStorage(), Ledger.of([result()])
    storage.capacity = 0
    store = store_in(storage)
    store.add(one)
    assert (store.ledger, store.unsaved) == (one, True)
    storage.capacity = 10_000
    store.add(Ledger())
    assert (store_in(storage).ledger, store.unsaved) == (one, False)


@pytest.mark.parametrize("text", ['{"format":2,"results":[],"deleted":[]}', '{"format":1,"res'])
def test_a_newer_or_damaged_page_is_left_as_it_is(text):
    storage = FakeStorage()
    storage.write("results:odd", text)
    store = store_in(storage)
    for _ in range(LOOSE_PAGES + 2):
        store.add(Ledger.of([result()]))
    assert store.unreadable
    assert storage.read("results:odd") == text
