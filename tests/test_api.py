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
