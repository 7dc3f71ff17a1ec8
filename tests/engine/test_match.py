import pytest

from gamenight.engine.game import CHANCE
from gamenight.engine.match import RESIGN, UNDO, Match
from gamenight.engine.refusal import BadSetup, IllegalMove, MalformedMove, StaleMove
from gamenight.engine.seats import Seat
from gamenight.games.zoo.game import GAME


def started(people=2, bots=0, seed=1):
    return Match.start(GAME, [Seat()] * people + [Seat(bot="easy")] * bots).settle(seed)


def first_move(match, seat=None):
    seat = match.actors[0] if seat is None else seat
    return match.play(seat, str(match.moves(seat)[0]))


def both_placing():
    return first_move(first_move(started()))


def test_a_seed_gives_the_same_chance_and_another_seed_other_chance():
    assert started(seed=5).log == started(seed=5).log != started(seed=6).log


def test_chance_depends_on_its_number_and_not_on_the_moves_before_it():
    def second_market(way):
        match = both_placing()
        for seat in (0, 1):
            match = match.play(seat, way)
            while seat in match.actors:
                match = match.play(seat, str(match.moves(seat)[-1]))
        return match.settle(1).event

    assert second_market("store hand") == second_market("discard hand")


def test_playing_leaves_the_earlier_moment_as_it_was():
    before = started()
    after = first_move(before)
    assert after.previous is before
    assert after.log[:-1] == before.log
    assert after.at(before.ply) is before


def test_a_malformed_move_is_told_from_an_illegal_one():
    match = started()
    with pytest.raises(MalformedMove):
        match.play(match.actors[0], "juggle")
    with pytest.raises(IllegalMove):
        match.play(match.actors[0], "end")


@pytest.mark.parametrize("seat", [-2, 2, 99])
def test_a_seat_that_does_not_exist_cannot_move(seat):
    with pytest.raises(IllegalMove, match="no seat"):
        started().play(seat, RESIGN)


def test_a_player_cannot_act_for_chance():
    with pytest.raises(IllegalMove, match="not your turn"):
        started().play(CHANCE, "take 1")


def test_a_move_for_a_passed_decision_is_stale():
    match = both_placing()
    decision = match.decisions[0]
    with pytest.raises(StaleMove):
        match.play(0, "store hand", decision).play(0, "end", decision)


def test_a_rival_moving_at_the_same_time_makes_no_move_stale():
    match = both_placing()
    assert match.play(1, "store hand").decisions[0] == match.decisions[0]


def test_undo_is_an_event_that_restores_the_state():
    match = both_placing()
    undone = match.play(0, "store hand").play(0, UNDO)
    assert undone.state == match.state
    assert [str(event) for event in undone.log[-2:]] == ["0 store hand", "0 undo"]


def test_undo_keeps_what_a_rival_did_at_the_same_time():
    match = both_placing()
    undone = match.play(0, "store hand").play(1, "store hand").play(0, UNDO)
    assert undone.state == match.play(1, "store hand").state
    assert undone.play(1, UNDO).state == match.state


def test_the_lasting_events_leave_out_each_seats_own_undone_moves():
    match = both_placing()
    later = match.play(0, "store hand").play(1, "store hand").play(0, UNDO).play(0, "discard hand")
    events = [str(moment.event) for moment in later.lasting()]
    assert events == [*map(str, match.log), "1 store hand", "0 discard hand"]


def test_undo_stops_at_a_move_that_a_rival_has_answered():
    match = started()
    seat = match.actors[0]
    assert first_move(match).can_undo(seat)
    with pytest.raises(IllegalMove, match="taken back"):
        both_placing().play(seat, UNDO)


def test_undo_stops_at_the_end_of_a_turn_and_at_chance():
    ended = both_placing().play(0, "store hand").play(0, "end")
    assert not ended.can_undo(0)
    assert not ended.play(1, "store hand").play(1, "end").settle(1).can_undo(1)


def test_resigning_against_one_rival_loses():
    match = started().play(0, RESIGN)
    assert match.result.winners == (1,)
    with pytest.raises(IllegalMove, match="over"):
        match.play(1, "take 1")


def test_two_people_play_on_when_a_third_resigns():
    match = started(people=3).play(0, RESIGN)
    assert match.result is None
    with pytest.raises(IllegalMove, match="already"):
        match.play(0, RESIGN)
    assert match.play(2, RESIGN).result.winners == (1,)


def test_bots_do_not_play_on_when_the_last_person_resigns():
    assert 0 not in started(people=1, bots=2).play(0, RESIGN).result.winners


def test_nobody_wins_a_resigned_solo():
    assert started(people=1).play(0, RESIGN).result.winners == ()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"colour": 1}, "no option"),
        ({"latecomers": 1}, "cannot be"),
        ({"rules": 0}, "cannot be"),
        ({"rules": 2}, "newer"),
    ],
)
def test_bad_options_are_named(options, cause):
    with pytest.raises(BadSetup, match=cause):
        Match.start(GAME, [Seat()], options)
