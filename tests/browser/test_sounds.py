"""Each sound, rendered to samples by the browser's own audio engine."""

from array import array
from itertools import pairwise
from math import tau
from typing import get_args

from gamenight.ports.sound import Sound
from gamenight.tools.driving import in_python

RATE = 44_100
HIGHEST_HERTZ = 1400
RENDER = """
from js import OfflineAudioContext
from gamenight.browser.speaker import schedule
context = OfflineAudioContext.new(1, 2 * {rate}, {rate})
schedule({sound!r}, context)
(await context.startRendering()).getChannelData(0).to_bytes().hex()
"""


def samples_of(page, sound):
    return array("f", bytes.fromhex(in_python(page, RENDER.format(sound=sound, rate=RATE))))


def test_sounds_are_quiet_short_distinct_and_free_of_clicks(visit):
    page = visit()
    shapes = set()
    for sound in get_args(Sound):
        samples = samples_of(page, sound)
        peak = max(map(abs, samples))
        audible = [index for index, sample in enumerate(samples) if sample]
        seconds = (audible[-1] - audible[0]) / RATE
        loudest, longest = (0.25, 1.2) if sound == "alarm" else (0.07, 0.7)
        assert 0.02 < peak < loudest, sound
        assert seconds < longest, sound
        # Anything steeper than the highest note could be is a click.
        steepest = max(abs(after - before) for before, after in pairwise(samples))
        assert steepest < tau * peak * HIGHEST_HERTZ / RATE, sound
        assert max(abs(samples[audible[0]]), abs(samples[audible[-1]])) < peak / 100, sound
        shapes.add((round(seconds, 2), sum(a < 0 <= b for a, b in pairwise(samples))))
    assert len(shapes) == len(get_args(Sound))


SAFARI = """
navigator.audioSession = { type: "auto" };
window.made = [];
window.AudioContext = class extends AudioContext {
  constructor() { super(); made.push([window.event?.type, navigator.audioSession.type]); }
};"""


def test_audio_is_started_in_a_tap_and_past_the_ring_switch_but_not_while_muted(visit):
    context = visit.device()
    context.add_init_script(SAFARI)
    page = visit("?embed=1", context=context)
    page.click("#menu")
    assert page.evaluate("() => made") == []
    page.click("#sound")
    assert page.evaluate("() => made") == [["click", "playback"]]
