import tracemalloc
import zlib
from base64 import urlsafe_b64encode
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamenight.app.shell.link import Link
from gamenight.engine.record import pack_record, unpack_record
from gamenight.engine.refusal import BadRecord
from gamenight.features.share.fragment import (
    MAX_LENGTH,
    MAX_UNPACKED,
    read_fragment,
    write_fragment,
)
from gamenight.games.registry import game_named
from tests.support.fuzzing import quick
from tests.support.matches import played

SAMPLE = Path(__file__).parents[2] / "samples/link-1.txt"


def holding(content):
    return "record=" + urlsafe_b64encode(zlib.compress(content, 9)).decode()


def test_a_record_comes_back_as_it_went():
    record = pack_record(played(people=("Аня <b>&🐧",)))
    assert read_fragment(write_fragment(record)) == record


def test_a_whole_game_of_four_fits_in_a_chat_message():
    fragment = write_fragment(pack_record(played(bots=("easy",) * 3)))
    assert len(fragment) < 4000
    assert fragment.removeprefix("record=").replace("-", "").replace("_", "").isalnum()


def test_a_link_of_the_first_format_still_opens():
    link = Link.read(SAMPLE.read_text().strip())
    match = unpack_record(read_fragment(link.fragment), game_named)
    assert [seat.name for seat in match.seats] == ["Ann", ""]


def test_a_link_that_is_cut_anywhere_says_so():
    fragment = write_fragment(pack_record(played(moves=3)))
    for length in range(len("record="), len(fragment)):
        with pytest.raises(BadRecord, match="cut short"):
            read_fragment(fragment[:length])


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("record=" + "A" * (MAX_LENGTH + 1), "too long"),
        (holding(b" " * MAX_UNPACKED + b"1"), "too large"),
        (holding(b"[" * 200_000), "nested too deeply"),
        (holding(b"9" * 200_000), "not valid JSON"),
        (holding(b"\xff\xfe\xfd"), "not valid JSON"),
        ("record=<script>alert(1)</script>", "damaged"),
        ("record=ёж", "damaged"),
    ],
    ids=["long", "large", "nested", "endless number", "binary", "markup", "not ascii"],
)
def test_a_bad_fragment_is_refused_with_its_cause(fragment, cause):
    with pytest.raises(BadRecord, match=cause):
        read_fragment(fragment)


def test_a_compression_bomb_is_never_unpacked():
    bomb = holding(bytes(100 * MAX_UNPACKED))
    tracemalloc.start()
    try:
        with pytest.raises(BadRecord, match="too large"):
            read_fragment(bomb)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 4 * MAX_UNPACKED


@quick
@given(st.text() | st.binary().map(holding) | st.text("AZaz09-_=").map("record=eN".__add__))
def test_any_fragment_is_read_or_refused(fragment):
    with suppress(BadRecord):
        unpack_record(read_fragment(fragment), game_named)


@quick
@given(st.integers(7, 300), st.sampled_from("AZaz09-_"))
def test_a_mistyped_character_never_gives_another_game(place, character):
    record = pack_record(played(moves=40))
    fragment = write_fragment(record)
    with suppress(BadRecord):
        assert read_fragment(fragment[:place] + character + fragment[place + 1 :]) == record
