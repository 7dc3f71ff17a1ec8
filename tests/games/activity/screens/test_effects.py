import re

import pytest

from gamenight.games.activity.screens import roads
from gamenight.ports.motion import Celebrate, CountUp, Fly, Walk
from tests.games.activity.positions import drawn, performing, start, turn
from tests.games.activity.screens.playing import playing


def after(match, *clicks):
    """The tab, with only the sounds and motions of these clicks."""
    tab = playing(match, address="")
    tab.device.sounds.clear()
    tab.click(*clicks)
    return tab


def motions(tab, kind):
    return {motion.id: motion for motion in tab.device.motions if isinstance(motion, kind)}


@pytest.mark.parametrize(
    ("match", "clicks", "sounds"),
    [
        (start(), "pile-3", ["card"]),
        (drawn(start(), red=True), "peek go", ["bell"]),
        (drawn(start()), "peek go", ["go"]),
        (drawn(start(swap=True)), "swap", ["card"]),
        (performing(start()), "guessed-by-team-0", ["hop", "hop", "hop", "guessed"]),
        (performing(start()), "missed", ["missed"]),
        (performing(start()), "foul", ["foul"]),
    ],
)
def test_each_event_has_its_sound(match, clicks, sounds):
    assert after(match, *clicks.split()).device.sounds == sounds


def test_the_last_seconds_tick():
    tab = after(performing(start(seconds=10)))
    tab.wait(10)
    assert tab.device.sounds == ["tick"] * 5 + ["alarm"]


def test_the_card_flies_from_its_pile():
    assert motions(after(start(), "pile-4"), Fly)["card"].source == "pile-4"


def test_a_pawn_hops_cell_by_cell_and_a_pushed_one_goes_back_after_it():
    tab = after(performing(start(pawns=[10, 13])), "guessed-by-team-0")
    winner, pushed = (motions(tab, Walk)[f"strip-pawn-{team}"] for team in (0, 1))
    assert [across / roads.STRIP_STEP for across, _ in winner.through] == [-3, -2, -1]
    assert [across / roads.STRIP_STEP for across, _ in pushed.through] == [1]
    assert pushed.delay == pytest.approx(winner.delay + 3 * winner.seconds)
    assert "verdict" in motions(tab, Celebrate)


def test_the_strip_stays_with_the_pawn_that_moved_and_then_goes_to_the_next():
    def first_cell():
        return -int(re.search(r"translateX\((-?\d+)px", tab.html)[1]) / roads.STRIP_STEP

    tab = after(performing(start(pawns=[10, 30])), "guessed-by-team-0")
    assert 8 < first_cell() <= 10
    tab.wait(3)
    assert 29 < first_cell() <= 30


def test_the_end_counts_up_from_the_last_place_and_source_by_source():
    tab = after(turn(start(pawns=[48, 7]), "guessed by team 0"), "end")
    counts = motions(tab, CountUp)
    assert tab.has("source-0-0")
    assert counts["reached-0"].delay == counts["source-0-0"].delay < counts["source-0-1"].delay
    assert counts["reached-1"].delay < counts["reached-0"].delay
