from inspect import signature
from pathlib import Path
from types import MappingProxyType

import numpy
import pytest

import gamenight


@pytest.mark.parametrize("game", gamenight.GAMES)
def test_every_game_is_played_to_its_end_and_read_back(game):
    match = gamenight.start(game, ["a", "b"], seed=1)
    while match.to_move:
        seat = match.to_move[0]
        for move in match.suggest(seat, "easy"):
            match.play(seat, move)
    copy = gamenight.read_record(match.record())
    assert match.result.winners
    assert (copy.game, copy.seats, copy.log) == (game, match.seats, match.log)


def test_a_refused_move_names_its_rule_and_changes_nothing():
    match = gamenight.start("zoo", ["a"], seed=1)
    log = match.log
    with pytest.raises(gamenight.IllegalMove) as refusal:
        match.play(0, "end")
    assert (refusal.value.rule, match.log) == ("Z6", log)


@pytest.mark.parametrize(("game", "bots"), [("chess", ["easy"]), ("zoo", ["genius"]), ("zoo", [])])
def test_a_bad_set_up_is_refused(game, bots):
    with pytest.raises(gamenight.BadSetup):
        gamenight.start(game, bots=bots)


def test_a_language_that_has_no_deck_is_a_bad_set_up():
    with pytest.raises(gamenight.BadSetup, match="“language” cannot be xx"):
        gamenight.start("activity", ["a"], language="xx")


def test_an_unknown_name_is_an_attribute_error():
    assert not hasattr(gamenight, "nothing")


def zoo():
    return gamenight.start("zoo", ["a"], seed=1)


CALLS = {
    "start": (lambda: gamenight.start, {"game": "zoo", "people": ["a"]}),
    "read_record": (lambda: gamenight.read_record, {"text": zoo().record()}),
    "pit": (lambda: gamenight.pit, {"game": "zoo", "bots": ["random"], "games": 1}),
    "moves": (lambda: zoo().moves, {"seat": 0}),
    "play": (lambda: zoo().play, {"seat": 0, "move": "resign"}),
    "suggest": (lambda: zoo().suggest, {"seat": 0}),
}
NO_TEXT = [None, 1, b"zoo", ["zoo"]]
NO_INT = [False, True, "0", 0.0, None, [0]]
NO_TEXTS = ["abcd", b"ab", 2, None, [1], [None], [["easy"]]]
WRONG = {
    **dict.fromkeys(("game", "move", "level", "language"), NO_TEXT),
    **dict.fromkeys(("seat", "games"), NO_INT),
    **dict.fromkeys(("people", "bots"), NO_TEXTS),
    "text": [None, {}, 1, Path("record.json")],
    "seed": [object(), {1}, [1], True, (1, object())],
    "options": ["rules", [("rules", 1)], 0, {"species": [object()]}, {"rules": float("nan")}],
}


@pytest.mark.parametrize("name", CALLS)
def test_every_argument_of_a_wrong_type_is_named(name):
    make, good = CALLS[name]
    function = make()
    for argument in signature(function).parameters:
        for wrong in WRONG[argument]:
            with pytest.raises(TypeError, match=f"argument “{argument}") as error:
                function(**good | {argument: wrong})
            assert isinstance(error.value, gamenight.Refusal)
    function(**good)


def test_a_match_is_not_made_from_a_games_id():
    with pytest.raises(TypeError, match="start or read_record"):
        gamenight.Match("zoo", 1, "en")


def test_names_come_in_any_collection_and_a_seed_is_any_plain_value():
    for seed in (7, "7", 7.5, b"7", (7, "a")):
        logs = [
            gamenight.start("zoo", people, map(str, ["easy"]), seed=seed).log
            for people in (("a",), {"a"}, iter("a"), {"a": 1}.keys())
        ]
        assert logs == [logs[0]] * 4


def test_a_seat_may_be_a_number_of_numpy():
    match = zoo()
    match.play(numpy.int64(0), "resign")
    assert gamenight.read_record(match.record().encode()).log[-1] == "0 resign"


def test_options_that_the_caller_changes_later_do_not_change_the_record():
    species = []
    match = gamenight.start("zoo", ["a"], options=MappingProxyType({"species": species}))
    before = match.record()
    species.append("dragon")
    assert match.record() == before
