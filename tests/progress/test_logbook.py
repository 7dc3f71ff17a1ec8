import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamenight.progress.logbook import LOOSE_PAGES, Logbook
from gamenight.progress.results import Ledger
from tests.progress.results import result
from tests.support.device import FakeDevice, FakeStorage
from tests.support.fuzzing import quick

fewer = settings(quick, max_examples=quick.max_examples // 5)


def logbook(storage):
    return Logbook(storage, FakeDevice().token)


@fewer
@given(st.lists(st.booleans(), min_size=30, max_size=60))
def test_two_tabs_that_write_in_any_order_lose_nothing(turns):
    storage = FakeStorage()
    tabs, results = [logbook(storage), logbook(storage)], [result() for _ in turns]
    for second, one in zip(turns, results, strict=True):
        tabs[second].add(Ledger.of([one]))
    assert logbook(storage).ledger == Ledger.of(results)
    assert len(storage.items) <= LOOSE_PAGES


def test_tabs_that_cannot_yet_see_each_others_writes_lose_nothing():
    shared, own = [result() for _ in range(LOOSE_PAGES)], [result(), result()]
    before = FakeStorage()
    for one in shared:
        logbook(before).add(Ledger.of([one]))
    after = FakeStorage()
    for one in own:
        stale = FakeStorage()
        stale.items = dict(before.items)
        logbook(stale).add(Ledger.of([one]))
        after.items |= stale.items
    assert logbook(after).ledger == Ledger.of(shared + own)


def test_a_result_that_storage_refuses_is_kept_and_written_later():
    storage, one = FakeStorage(), Ledger.of([result()])
    storage.capacity = 0
    book = logbook(storage)
    book.add(one)
    assert (book.ledger, book.unsaved) == (one, True)
    storage.capacity = 10_000
    book.add(Ledger())
    assert (logbook(storage).ledger, book.unsaved) == (one, False)


@pytest.mark.parametrize("text", ['{"format":2,"results":[],"deleted":[]}', '{"format":1,"res'])
def test_a_newer_or_damaged_page_is_left_as_it_is(text):
    storage = FakeStorage()
    storage.write("results:odd", text)
    book = logbook(storage)
    for _ in range(LOOSE_PAGES + 2):
        book.add(Ledger.of([result()]))
    assert book.unreadable
    assert storage.read("results:odd") == text
