from attrs import evolve

from gamenight.engine.match import Match
from gamenight.engine.seats import Seat
from gamenight.games.zoo.achievements import PROGRESS
from gamenight.games.zoo.game import GAME
from gamenight.games.zoo.rules.editions import FIRST
from gamenight.games.zoo.rules.pieces import Action, Food
from gamenight.games.zoo.rules.state import Firing, Origin
from tests.games.zoo.positions import animal, board, started


def facts(own, players=2):
    match = started(players)
    state = evolve(match.state, boards=(own, *match.state.boards[1:]))
    return PROGRESS.facts(evolve(match, state=state), 0)


def test_animals_count_once_they_are_home():
    found = facts(board("wolf home", "wolf home", "wolf b2", "sloth home", "kangaroo home"))
    names = ("home", "wolves", "sloths", "latecomers", "species", "found")
    assert [found[name] for name in names] == [4, 2, 1, 1, 3, 5]


def test_pollen_is_that_of_the_best_butterfly_at_home():
    herd = [("home", 1), ("home", 3), ("b2", 4)]
    butterflies = (animal(n, f"butterfly {at}", pollen=p) for n, (at, p) in enumerate(herd, 1))
    assert facts(board(*butterflies))["pollen"] == 3


def test_a_pair_needs_one_terrain_on_both_cells():
    assert facts(board(d1="sand", e1="sand", a2="sand", a3="grass", c5="rocks"))["pairs"] == 1


def test_food_counts_by_kind_and_stars_by_their_points():
    laid = board(a1=f"sand:{Food.FISH}", b1=f"grass:{Food.FISH}", c1=f"sand:{Food.HONEY}")
    stars = (Firing(Action.STAR2, Origin.TILE, 0), Firing(Action.STAR5, Origin.PAIR, 1))
    found = facts(evolve(laid, stars=stars))
    assert (found["foods"], found["stars"]) == (2, 7)


def test_leo_praises_his_top_band_in_a_solo_alone():
    def scoring(points):
        return evolve(board(), stars=(Firing(Action.STAR1, Origin.TILE, 0),) * points)

    assert facts(scoring(FIRST.leo_bands[-1]), players=1)["praised"]
    assert not facts(scoring(FIRST.leo_bands[-1] - 1), players=1)["praised"]
    assert not facts(scoring(FIRST.leo_bands[-1]))["praised"]
    assert facts(board(), players=1)["solo"] and not facts(board())["solo"]


def test_a_game_that_is_given_up_before_the_deal_has_no_facts():
    assert not any(PROGRESS.facts(Match.start(GAME, [Seat()] * 2).play(1, "resign"), 0).values())
