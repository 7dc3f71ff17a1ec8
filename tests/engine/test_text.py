import json

import pytest

from gamenight.engine.seats import Seat, names_of
from gamenight.engine.text import Text, pack, say, say_in, say_n, unpack


def test_the_number_picks_the_form():
    assert [str(say_n("{n} tile", "{n} tiles", n)) for n in (1, 2)] == ["1 tile", "2 tiles"]


def test_values_may_be_texts_and_lists():
    assert str(say("{a}: {b}", a=say("Red"), b=(1, say("two")))) == "Red: 1, two"


def test_a_value_is_never_read_as_a_template():
    assert str(say("{a} and {b}", a="{b}", b="x")) == "{b} and x"


def test_a_template_cannot_reach_into_a_value():
    assert str(Text("{a.__class__}", (("a", "x"),))) == "{a.__class__}"


def test_a_text_survives_json():
    text = say_n("{n} {w}", "{n} {w}s", 2, w=(say_in("noun", "cat"), "dog"))
    assert unpack(json.loads(json.dumps(pack(text)))) == text


@pytest.mark.parametrize("data", [None, 1.5, {}, {"say": 1}, [None]])
def test_other_json_is_no_text(data):
    with pytest.raises(ValueError, match="not a packed text"):
        unpack(data)


def test_default_names_are_numbered_only_where_two_would_be_alike():
    seats = [Seat(), Seat(bot="easy"), Seat(bot="hard"), Seat(bot="easy")]
    assert list(map(str, names_of(seats))) == ["Player", "Easy bot 1", "Hard bot", "Easy bot 2"]


def test_a_small_text_that_would_be_worded_as_a_vast_one_is_refused():
    text = say("ha")
    for _ in range(12):
        text = say("{laugh}" * 10, laugh=text)
    with pytest.raises(ValueError, match="too long"):
        unpack(pack(text))
