"""The motions and sounds that follow each move."""

import re

from attrs import evolve

from gamenight.games.zoo.screens.effects import effects
from gamenight.ports.motion import Celebrate, CountUp, Fly, Send
from tests.games.zoo.positions import dealt, play, position
from tests.support.tab import Tab


def shown(state, move, seat=0):
    return list(effects(state, play(state, move), seat))


def flights(found):
    return {(effect.id, effect.source) for effect in found if isinstance(effect, Fly)}


def sent(found):
    return [effect.through for effect in found if isinstance(effect, Send)]


def sounds(found):
    return [effect[0] for effect in found if isinstance(effect, tuple)]


def test_a_tile_flies_from_the_market_to_the_hand_and_on_to_its_cell():
    draft = dealt(position(), "sand:star2", "grass:fish", "rocks:fish")
    assert flights(shown(draft, "take 1")) == {("tile-hand", "market-0")}
    laying = shown(position(hand="sand:star2"), "place hand a1")
    assert flights(laying) == {("laid-0", "grip-hand")}
    assert sent(laying) == [("laid-0", "total-0")] and sounds(laying) == ["lay", "score"]


def test_an_animal_walks_through_the_gate_to_its_pen_and_its_points_to_the_score():
    found = shown(position("wolf c2", pending=["arrow"], c2="sand"), "move 1 c3 arrow")
    assert sent(found) == [("laid-8", "gate", "kind-wolf"), ("gate", "total-0")]
    assert "home" in sounds(found)
    assert [effect.id for effect in found if isinstance(effect, Celebrate)] == ["gate"]


def test_a_rivals_turn_shows_on_its_miniature():
    state = position("wolf c1", hand="sand:arrow", c1="sand")
    (laid,) = shown(state, "place hand c2", seat=1)
    assert flights([laid]) == {("mini0-laid-8", "mini0-held")}
    walk = shown(play(state, "place hand c2"), "move 1 c2 arrow", seat=1)
    assert flights(walk) == {("mini0-animal-0", None)} and not sounds(walk)


def test_each_event_has_its_sound():
    state = position("wolf c1", c1="sand", c2="sand", hand="sand")
    assert sounds(shown(state, "discard hand")) == ["discard"]
    assert sounds(shown(play(state, "discard hand"), "move 1 c2")) == ["step"]
    assert sounds(shown(position(pending=["binoculars"]), "discover 1")) == ["discover"]
    fifth = evolve(position("wolf c1", c1="rocks", c2="sand"), played=4)
    assert sounds(shown(fifth, "end")) == ["round"]


def test_every_motion_of_a_game_finds_its_elements_and_the_end_counts_up():
    tab = Tab("?game=zoo&bots=easy&hints=1&seed=1")
    before = set(re.findall(r' id="([^"]*)"', tab.html))
    while True:
        tab.device.motions.clear()
        if gold := tab.having("data-hint"):
            tab.click(*gold)
        else:
            assert tab.device.clock.step()
        now = set(re.findall(r' id="([^"]*)"', tab.html))
        for motion in tab.device.motions:
            if motion == Celebrate():
                continue
            assert set(motion.through if isinstance(motion, Send) else [motion.id]) <= now, motion
            assert not isinstance(motion, Fly) or (motion.source or motion.id) in before, motion
        before = now
        if tab.having("data-result"):
            break
    counts = [m for m in tab.device.motions if isinstance(m, CountUp) and m.id.endswith("-0")]
    delays = [count.delay for count in counts if re.match(r"sum-\d", count.id)]
    assert len(delays) > 2 and delays == sorted(set(delays))
