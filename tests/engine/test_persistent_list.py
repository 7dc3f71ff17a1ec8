import pytest

from gamenight.engine.persistent_list import PAGE_SIZE, PersistentList

LENGTHS = (0, 1, PAGE_SIZE - 1, PAGE_SIZE, PAGE_SIZE + 1, 3 * PAGE_SIZE + 5)


@pytest.mark.parametrize("length", LENGTHS)
def test_a_chronicle_reads_as_a_tuple_does(length):
    plain = tuple(range(length))
    chronicle = PersistentList.of(plain)
    assert (len(chronicle), tuple(chronicle), chronicle[1:-1]) == (length, plain, plain[1:-1])
    assert tuple(chronicle[index] for index in range(-length, length)) == plain * 2
    for beyond in (length, -length - 1):
        with pytest.raises(IndexError):
            chronicle[beyond]


@pytest.mark.parametrize("length", LENGTHS)
def test_a_chronicle_is_the_same_whether_it_was_made_grown_or_cut_back(length):
    made = PersistentList.of(range(length + 1))
    assert PersistentList.of(range(length)).then(length) == made
    assert PersistentList.of(range(200)).before(length + 1) == made
    assert hash(made.before(length).then(length)) == hash(made)
