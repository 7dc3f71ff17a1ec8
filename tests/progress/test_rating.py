import json
from itertools import pairwise
from random import Random
from statistics import mean

import pytest
from attrs import evolve
from openskill.models import BradleyTerryFull

from gamenight.engine.seats import Seat
from gamenight.game_api.achievements import Rung
from gamenight.games.registry import game_named
from gamenight.progress.catalogue import CATALOGUE
from gamenight.progress.judging import rivals_of
from gamenight.progress.rating import Rating, bot_strengths, fold, points_of, unpack_rating
from gamenight.progress.results import Rival
from tests.progress.results import result

LADDER = (Rung("easy", 100, 100), Rung("normal", 75, 100), Rung("hard", 60, 100))


def against(*leads, mu=25.0):
    return result(rivals=[Rival(mu, 1.0, lead) for lead in leads])


def points(*results):
    return fold(results, Rating()).points


def test_a_game_is_rated_as_openskill_rates_it():
    model = BradleyTerryFull()
    [[winner], _] = model.rate([[model.rating()], [model.rating(30, 1)]])
    rating = fold([against(-1, mu=30.0)], Rating())
    assert (rating.mu, rating.sigma) == (winner.mu, winner.sigma)


def test_a_better_place_and_a_stronger_rival_give_more():
    assert points(against(1, 1)) < points(against(1, -1)) == 1500 < points(against(-1, -1))
    assert points(against(0)) == 1500 < points(against(-1)) < points(against(-1, mu=35.0))


def test_a_player_who_fares_like_the_hard_bot_is_rated_like_it():
    rng, bots = Random(1), bot_strengths(LADDER)
    games = [against(-1 if rng.random() < 0.6 else 1, mu=bots["normal"]) for _ in range(1500)]
    assert mean(fold(games, Rating()).history) == pytest.approx(points_of(bots["hard"]), abs=20)


def test_the_normal_bot_is_rated_like_a_newcomer_and_a_clean_sweep_gives_a_finite_gap():
    bots = bot_strengths(LADDER)
    assert points_of(bots["normal"]) == 1500
    assert 0 < points_of(bots["random"]) < points_of(bots["easy"])


@pytest.mark.parametrize("game", ["zoo", "hunt"])
def test_each_level_of_bot_is_rated_above_the_last(game):
    bots = bot_strengths(CATALOGUE[game].ladder)
    assert list(bots) == ["random", *game_named(game).levels]
    assert all(weaker < stronger for weaker, stronger in pairwise(bots.values()))


@pytest.mark.parametrize(("game", "easy", "hard"), [("zoo", 611, 1756), ("hunt", 1396, 1560)])
def test_the_first_three_levels_keep_the_ratings_of_their_release(game, easy, hard):
    bots = bot_strengths(CATALOGUE[game].ladder)
    assert [points_of(bots[level]) for level in ("easy", "normal", "hard")] == [easy, 1500, hard]


def test_a_level_that_is_added_later_lies_between_what_its_two_rungs_say():
    later = (Rung("casual", 50, 100, against="easy"), Rung("casual", 50, 100, against="normal"))
    before, after = bot_strengths(LADDER), bot_strengths(LADDER + later)
    assert after.pop("casual") == pytest.approx((before["easy"] + before["normal"]) / 2, abs=0.01)
    assert after == before


def test_going_on_from_a_stored_rating_gives_the_same_as_starting_again():
    games = [against(lead) for lead in (1, -1, -1, 0, 1)]
    stored = unpack_rating(json.loads(json.dumps(fold(games[:3], Rating()).pack())))
    assert stored.games == 3
    for later in (
        games,
        games[1:],
        games[:2],
        [evolve(games[0], rivals=games[1].rivals), *games[1:]],
    ):
        assert fold(later, stored) == fold(later, Rating())


@pytest.mark.parametrize("claim", [None, "high", [1e99, 1], [25, 0], [25], [[], {}]])
def test_a_rival_whose_rating_makes_no_sense_is_a_newcomer(claim):
    seats, spec = [Seat(), Seat(), Seat()], CATALOGUE["zoo"]
    rivals = rivals_of(seats, 0, [0, 1, -1], spec, [None, claim, [31.234, 2]])
    assert rivals == (Rival(25.0, 8.33, 1), Rival(31.23, 2.0, -1))
