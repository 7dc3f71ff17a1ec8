import pytest

from gamenight.engine.bot import HINT, Question
from gamenight.engine.selfplay import bot_player, play_out
from gamenight.games.activity.bot import BOT
from tests.games.activity.positions import dealer, start, turn
from tests.support.wording import check_hint


def advice(match):
    step = Question(match, match.actors[0], HINT).put_to(BOT).steps[0]
    check_hint(step)
    return str(step.move), " ".join(map(str, step.reasons))


def test_a_push_back_in_reach_decides_the_pile():
    move, why = advice(start(pawns=[10, 13]))
    assert move == "pile 3"
    assert "push them back" in why


def test_among_three_no_push_back_is_promised():
    assert "push" not in advice(start(3, pawns=[10, 14, 13]))[1]


@pytest.mark.parametrize(("cell", "pile"), [(48, 3), (47, 3), (46, 4), (45, 5)])
def test_near_the_finish_the_smallest_pile_that_reaches_it_is_advised(cell, pile):
    move, why = advice(start(pawns=[cell, 0]))
    assert move == f"pile {pile}"
    assert "way to the finish" in why


@pytest.mark.parametrize(
    ("verdict", "move"), [("missed", "pile 3"), ("guessed by team 0", "pile 5")]
)
def test_the_teams_success_so_far_shifts_the_advice(verdict, move):
    match = start()
    for pile in (4, 5, 4, 5):
        match = turn(turn(match, verdict, pile), "missed")
    assert advice(match)[0] == move


@pytest.mark.parametrize("people", [1, 2, 3, 4, 16])
def test_hints_alone_finish_a_game(people):
    match = start(people)
    end = play_out(match, [bot_player(BOT, HINT, 1)] * len(match.seats), 1, dealer)
    assert end.result
    for moment in end.backwards():
        if moment.actors and moment.actors[0] >= 0 and moment.ply < 30:
            advice(moment)


@pytest.mark.parametrize(("weak", "strong"), [("easy", "normal"), ("normal", "hard")])
def test_a_stronger_bot_team_wins_most_games_with_no_dealer(weak, strong):
    players = [bot_player(BOT, level, 1) for level in (weak, strong)]
    games = [play_out(start(0, [weak, strong]), players, seed) for seed in range(40)]
    assert sum(game.result.winners == (1,) for game in games) > 28
