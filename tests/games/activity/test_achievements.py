from gamenight.games.activity.achievements import PROGRESS
from gamenight.games.activity.rules.editions import NEWEST, Method
from tests.games.activity.positions import play, start, turn

OURS, THEIRS = "guessed by team 0", "guessed by team 1"


def test_scored_tasks_count_by_pile_and_in_runs():
    match = start()
    for verdict, pile in ((OURS, 5), (OURS, 3), ("missed", 4), (OURS, 5)):
        match = turn(turn(match, verdict, pile), "missed")
    facts = PROGRESS.facts(match, 2)
    assert [facts[name] for name in ("guessed", "fives", "piles", "run", "cells")] == [
        3,
        2,
        2,
        2,
        13,
    ]
    assert not any(PROGRESS.facts(match, 1).values())


def test_a_task_counts_for_its_method():
    for cell in range(1, 7):
        facts = PROGRESS.facts(turn(start(pawns=(cell, 0)), OURS), 0)
        assert [method for method in Method if facts.get(method)] == [NEWEST.track[cell - 1].method]


def test_landing_on_a_rival_is_a_push():
    match = turn(start(pawns=(10, 13)), OURS)
    assert [PROGRESS.facts(match, seat)["pushes"] for seat in (0, 1)] == [1, 0]


def test_guessing_in_a_rivals_open_round_is_a_steal():
    match = turn(start(pawns=(10, 8)), THEIRS, red=True)
    assert [PROGRESS.facts(match, seat)["steals"] for seat in (0, 1)] == [0, 1]


def test_a_comeback_is_the_winners_worst_deficit():
    match = start(pawns=(1, 13), cells=13)
    for verdict in ("missed", OURS, OURS):
        match = turn(turn(match, verdict, 5), "missed")
    match = turn(match, OURS, 5)
    match = play(match, match.moves(match.actors[0])[0]) if match.actors else match
    assert [PROGRESS.facts(match, seat)["comeback"] for seat in (0, 1)] == [12, 0]


def test_a_solo_counts_its_win_but_no_method_since_nobody_performs():
    match = turn(start(1, pawns=(48, 0)), OURS)
    match = play(match, match.moves(0)[0]) if match.actors else match
    facts = PROGRESS.facts(match, 0)
    assert facts["solo_wins"] and not any(facts.get(method) for method in Method)
