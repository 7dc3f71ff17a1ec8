"""Notes in a link's record."""

from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamenight.engine.record import pack_record
from gamenight.engine.refusal import BadRecord
from gamenight.engine.seats import tidy
from gamenight.features.share.fragment import read_fragment, write_fragment
from gamenight.features.share.notes import MAX_LENGTH, MAX_NOTES, notes_of, pack_notes, with_notes
from tests.support.fuzzing import quick
from tests.support.matches import played
from tests.support.spoiling import spoiled

LAST = 500
SAMPLE = Path(__file__).parents[2] / "samples/link-notes-1.txt"


def listed(*lines):
    return {"format": 1, "lines": list(lines)}


def test_the_sample_link_has_its_notes():
    record = read_fragment(SAMPLE.read_text(encoding="utf-8").strip().partition("#")[2])
    assert notes_of(record, LAST) == {4: "Sand first.", 9: "Волк идёт домой."}


def test_a_record_without_notes_is_written_as_it_always_was():
    record = pack_record(played(moves=5))
    assert with_notes(record, {}) == record
    assert notes_of(record, LAST) == {}


@quick
@given(st.dictionaries(st.integers(0, LAST), st.text().map(lambda text: tidy(text, MAX_LENGTH))))
def test_notes_come_through_a_link_as_they_were_written(notes):
    notes = {ply: tidy(text, MAX_LENGTH) for ply, text in notes.items() if text}
    assert notes_of(read_fragment(write_fragment(with_notes({}, notes))), LAST) == notes


@pytest.mark.parametrize(
    ("notes", "cause"),
    [
        ("Hello", "damaged"),
        (listed([1, 2]), "damaged"),
        (listed([True, "a"]), "damaged"),
        (listed([1, "a"], [1, "b"]), "damaged"),
        (listed([LAST + 1, "a"]), "a moment that the game does not have"),
        (listed([1, "a" * (MAX_LENGTH + 1)]), "over 280 characters"),
        (listed(*([ply, "a"] for ply in range(MAX_NOTES + 1))), "more than 100"),
        ({"format": 2}, "newer version"),
    ],
)
def test_bad_notes_are_refused_with_their_cause(notes, cause):
    with pytest.raises(BadRecord, match=cause):
        notes_of({"notes": notes}, LAST)


@quick
@given(spoiled([pack_notes({3: "One", 7: "Two"})]))
def test_any_notes_are_read_or_refused(notes):
    with suppress(BadRecord):
        assert all(type(text) is str for text in notes_of({"notes": notes}, LAST).values())
