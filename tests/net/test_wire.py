from contextlib import suppress
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamenight.net.wire import FROM_GUEST, FROM_HOST, ProtocolError, Wire
from tests.support.device import FakeClock
from tests.support.fuzzing import quick


def frames_of(*messages):
    frames = []
    wire = Wire(SimpleNamespace(send=frames.append), FakeClock(), FROM_HOST)
    for message in messages:
        wire.send(message)
    return frames


def reader(limits=FROM_GUEST, clock=None):
    return Wire(None, clock or FakeClock(), limits)


def test_a_long_message_crosses_in_frames_that_any_data_channel_takes():
    message = {"text": "ў😀\ud800" * 5000}
    frames, wire = frames_of(message), reader(FROM_HOST)
    assert len(frames) > 1
    assert all(len(frame.encode()) < 16_300 for frame in frames)
    assert [wire.read(frame) for frame in frames] == [None] * (len(frames) - 1) + [message]


def test_a_repeated_frame_is_ignored():
    (first, second), wire = frames_of({"n": 1}, {"n": 2}), reader()
    read = [wire.read(frame) for frame in (first, first, second, first)]
    assert read == [{"n": 1}, None, {"n": 2}, None]


@pytest.mark.parametrize(
    "frame",
    [b"1 {}", None, "", "{}", "2 {}", "1 []", "1 {", "1+{", '1 {"a":NaN}', "1 " + "[" * 9000],
    ids=lambda frame: repr(frame)[:16],
)
def test_a_malformed_frame_is_a_breach(frame):
    with pytest.raises(ProtocolError):
        reader().read(frame)


def test_an_oversized_message_is_refused_before_its_end_arrives():
    frames, wire = frames_of({"text": "x" * 1_000_000}), reader()
    wire.read(frames[0])
    with pytest.raises(ProtocolError):
        wire.read(frames[1])


def test_a_steady_pen_is_allowed_and_a_flood_is_not():
    clock = FakeClock()
    frames, wire = iter(frames_of(*[{}] * 2000)), reader(clock=clock)
    for _ in range(1000):
        clock.wait(1 / 30)
        wire.read(next(frames))
    with pytest.raises(ProtocolError):
        for frame in frames:
            wire.read(frame)


@quick
@given(st.lists(st.text() | st.text('{}[]":,1ex-').map("1 {}".format), max_size=3))
def test_any_frames_give_a_message_or_a_breach(frames):
    wire = reader()
    with suppress(ProtocolError):
        for frame in frames:
            assert isinstance(wire.read(frame), dict | None)
