import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamenight.progress import learning
from gamenight.progress.learning import MAX_ENTRIES, Done, Learning, blend, is_sound
from tests.features.profile.players import RATED, Player
from tests.support.device import FakeStorage
from tests.support.fuzzing import JSON, quick
from tests.support.google import StandIn

SAMPLE = json.loads((Path(__file__).parents[1] / "samples/learned-1.json").read_text())
KEY = "learned:puzzle-zoo"


def learning_of(player):
    return Learning(player.device, player.app.events)


def learn(player, *what, **how):
    xp = learning_of(player).record(*what, **how)
    player.wait(5)
    return xp


def xp_of(player):
    return player.go("?profile=today").xp


def stored(done):
    return {"format": 1, "done": done}


def test_each_thing_counts_once_and_the_first_record_stands():
    player = Player()
    assert learn(player, "puzzle", "zoo", "1", helped=True) == 5
    assert learn(player, "puzzle", "zoo", "1") == 0
    assert learn(player, "puzzle", "hunt", "1") == learn(player, "lesson", "zoo", "1") == 10
    assert learn(player, "deal", "zoo", "2027-01-15", score=0) == 15
    assert learning_of(player).done("puzzle", "zoo")["1"].helped
    assert xp_of(player.reload()) == 40


def test_an_offer_and_a_deal_that_was_given_up_earn_nothing():
    player = Player()
    assert learn(player, "offer", "zoo", "wolf") == learn(player, "deal", "zoo", "2027-01-15") == 0
    assert learning_of(player).done("offer", "zoo").keys() == {"wolf"}
    assert xp_of(player) == 0


def test_the_home_screen_shows_a_level_that_puzzles_have_earned():
    player = Player()
    for number in range(10):
        learn(player, "puzzle", "zoo", str(number))
    assert "Your profile, level 2" in player.reload().html


def test_a_game_is_credited_with_the_level_that_it_tops_up():
    player = Player()
    for number in range(19):
        learn(player, "puzzle", "zoo", str(number), helped=True)
    assert "You reach level 2!" in player.go(RATED).resign().text


def test_a_backup_joins_two_devices_and_keeps_the_earlier_try():
    one, other = Player(), Player()
    learn(other, "deal", "zoo", "2027-01-15", score=61)
    one.wait(60)
    learn(one, "deal", "zoo", "2027-01-15", score=90)
    learn(one, "puzzle", "zoo", "1"), learn(other, "puzzle", "zoo", "2")
    file = other.export()
    assert one.take(file).xp == one.take(file).xp == 35
    assert learning_of(one).done("deal", "zoo")["2027-01-15"].score == 61


def test_a_solved_puzzle_is_synced_without_asking():
    google = StandIn()
    learn(Player("", google).sign_in(), "puzzle", "hunt", "7")
    assert Player("", google).sign_in().xp == 10


def test_the_sample_opens():
    player = Player()
    player.storage.items |= {key: json.dumps(value) for key, value in SAMPLE.items()}
    assert learning_of(player).done("puzzle", "zoo")["12"] == Done(1_799_000_100, True, None)
    assert xp_of(player) == 10 + 5 + 10 + 15


@pytest.mark.parametrize("text", ["{", '{"format": 2}', json.dumps(stored({"1": [1, 1]}))])
def test_what_is_damaged_or_newer_is_left_alone_and_the_page_remembers(text):
    player = Player()
    player.storage.write(KEY, text)
    own = learning_of(player)
    assert own.record("puzzle", "zoo", "5") == 0
    assert own.done("puzzle", "zoo").keys() == {"5"}
    assert player.storage.read(KEY) == text


ENTRIES = st.tuples(st.integers(0, 3), st.booleans(), st.none() | st.integers(0, 2)).map(list)
RECORDS = st.dictionaries(st.sampled_from("abc"), ENTRIES).map(stored)


@quick
@given(RECORDS, RECORDS, RECORDS)
def test_devices_agree_in_whatever_order_they_meet(a, b, c):
    assert json.dumps(blend(blend(a, b), c)) == json.dumps(blend(blend(c, a), blend(b, a)))
    assert blend(a, b)["done"].keys() == a["done"].keys() | b["done"].keys()


@quick
@given(JSON | st.dictionaries(st.text(max_size=3), JSON).map(stored))
def test_any_json_is_sound_or_counts_for_nothing(data):
    storage = FakeStorage()
    storage.write(KEY, json.dumps(data))
    assert len(learning.earnings(storage)) == (len(data["done"]) if is_sound(data) else 0)


def test_the_limit_holds_for_what_is_read_and_what_is_merged():
    full = {str(number): [number, False, None] for number in range(MAX_ENTRIES)}
    assert not is_sound(stored(full | {"more": [0, False, None]}))
    assert blend(stored(full), stored({"late": [MAX_ENTRIES, False, None]})) == stored(full)
