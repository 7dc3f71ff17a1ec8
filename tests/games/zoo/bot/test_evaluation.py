"""The bot's fast paths, against the plain rules."""

from functools import cache, reduce
from itertools import product
from random import Random
from unittest.mock import patch

import numpy as np
import pytest
from attrs import evolve

from gamenight.games.zoo.bot.context import ODDS_STEPS, context_of
from gamenight.games.zoo.bot.network import (
    FINE_WEIGHTS_FILE,
    LANE,
    Network,
    fitted,
    read_weights,
    write_weights,
)
from gamenight.games.zoo.bot.routes import RouteFinder, bits
from gamenight.games.zoo.bot.search import Search, opening
from gamenight.games.zoo.bot.styles import STYLES
from gamenight.games.zoo.game import GAME
from gamenight.games.zoo.rules import turn
from gamenight.games.zoo.rules.animals import moved, ways
from gamenight.games.zoo.rules.editions import FIRST
from gamenight.games.zoo.rules.moves import Bonus
from gamenight.games.zoo.rules.pieces import BONUS_TILES, Species, Terrain
from gamenight.games.zoo.rules.scoring import score
from gamenight.games.zoo.rules.state import Board, Phase
from gamenight.games.zoo.training.samples import Counter
from tests.games.zoo.positions import animal, board, position, started


@cache
def turns(species):
    """The moments of a random solo in which the player is in a turn."""
    rng, match = Random(species), started(1, species, species=[str(species)], latecomers=True)
    while match.actors:
        match = match.play(0, str(rng.choice(match.moves(0)))).settle(species)
    states = [moment.state for moment in match.backwards()]
    return [state for state in states if state.phase in (Phase.PLACING, Phase.ROUND_END)]


def start(state, level="hard"):
    evaluator = STYLES[level].evaluator(context_of(state, 0))
    return opening(evaluator, state.boards[0], round_end=state.phase is Phase.ROUND_END)


def best_route(figure, tiles):
    return RouteFinder(FIRST, figure).best_route(
        sum(bits(t, cell) for cell, t in enumerate(tiles) if t)
    )


def moves_home(figure, tiles):
    """By the rules, breadth first. None if there is no way."""
    district, front, seen, moves = Board(FIRST, tiles=tiles), {figure}, set(), 0
    while front and not any(at.home for at in front):
        seen, moves = seen | front, moves + 1
        front = {moved(district, at, way) for at in front for way in ways(district, at)} - seen
    return moves if front else None


def lapses(before, moves):
    """Whether these moves leave an action that cannot be done, which an estimate overlooks."""
    with patch.object(turn, "_lapse", lambda board: board):
        kept = reduce(turn.after, moves, before)
    return kept != reduce(turn.after, moves, before)


@pytest.mark.parametrize(
    ("level", "moments"), [("hard", slice(0, None, 2)), ("master", slice(1, None, 4))]
)
@pytest.mark.parametrize("species", Species)
def test_each_option_is_legal_and_its_estimate_is_the_value_of_the_real_board(
    species, level, moments
):
    for state in turns(species)[moments]:
        line, legal = start(state, level), GAME.moves(state, 0)
        for estimate, points, moves in line.position.options():
            assert moves[0] in legal
            if isinstance(moves[0], Bonus):
                assert moves[1] in GAME.moves(GAME.apply(state, 0, moves[0]), 0)
            real = line.then(moves, points).position
            assert points == score(real.board).total
            assert estimate == real.value or lapses(line.position.board, moves)


@pytest.mark.parametrize("species", Species)
def test_a_route_can_be_walked_in_its_moves_once_its_gaps_are_filled(species):
    for state in turns(species)[::5]:
        tiles = state.boards[0].tiles
        for figure in state.boards[0].animals:
            if figure.on_the_way and (route := best_route(figure, tiles)):
                gaps = [cell for cell in FIRST.cells if route.gaps >> cell & 1]
                fillings = product(BONUS_TILES.values(), repeat=len(gaps))
                laid = (dict(zip(gaps, filling, strict=True)) for filling in fillings)
                boards = ([new.get(cell, tile) for cell, tile in enumerate(tiles)] for new in laid)
                assert any((moves_home(figure, full) or 99) <= route.moves for full in boards)


@pytest.mark.parametrize(
    ("figure", "moves"),
    [
        ("wolf c1", 2),
        ("penguin c1", 1),
        ("sloth c1", 3),
        ("snake c1 east", 3),
        ("snake c1 south", 2),
    ],
)
def test_a_route_is_counted_in_the_species_own_moves(figure, moves):
    route = best_route(animal(1, figure), board(c1="sand", c2="sand").tiles)
    assert (route.moves, route.gaps, route.ready) == (moves, 0, True)


def test_the_odds_of_the_leftovers_follow_the_rule_on_ties():
    def odds(*leftovers):
        return context_of(position(played=len(leftovers) - 1, leftovers=leftovers), 0).odds

    assert odds("sand", "sand", "sand") == (0, 0, ODDS_STEPS)
    # Only a grass tile lets grass lead: one chance in three.
    assert odds("rocks", "grass", "grass", "rocks") == (3, 1, 0)
    fifth = position(played=4, leftovers=["grass", "sand", "sand", "grass", "rocks"])
    assert context_of(fifth, 0).closing is Terrain.GRASS


def test_packed_rows_compute_the_network_exactly():
    rng = Random(1)
    names = ["a", "b", "bias now", "gain now"]
    weights = {name: tuple(rng.randint(-3000, 3000) for _ in range(40)) for name in names}
    network = Network(read_weights(write_weights(weights)))
    plain = sum(
        max(0, a + 3 * b + bias) * gain for a, b, bias, gain in zip(*weights.values(), strict=True)
    )
    assert network.forecast("now")(network.row("a") + 3 * network.row("b")) == plain


def counted(state):
    """How often each of the fine features occurs."""
    counter = Counter()
    counts = np.frombuffer(counter.count(start(state).position), "<u2")
    return dict(zip(counter.names, counts.tolist(), strict=False))


def test_the_fine_features_follow_the_terrain_along_a_route():
    def herd(second):
        counts = counted(position("wolf c1", "wolf c1", c1="sand", c2=second, played=7))
        return counts.get("wolf stays on its terrain", 0), counts["longest path"]

    assert (herd("sand"), herd("grass")) == ((2, 4), (0, 2))


def test_a_stored_tile_is_seen_to_complete_a_pair():
    def sees(stored):
        return "holds the rest of pair C" in counted(position(store=[stored], c5="sand"))

    assert sees("sand") and not sees("grass")


def test_food_is_expected_only_while_it_can_still_come():
    def half_points(played, **more):
        return counted(position(a1="sand:fish", played=played, **more))["food to expect"]

    assert half_points(2) > half_points(12) > half_points(14) == 0
    assert half_points(14, store=["sand:meat"]) == 2 * 6


@pytest.mark.parametrize("species", Species)
def test_the_fine_network_stays_far_inside_its_lanes_even_in_random_play(species):
    weights = fitted(FINE_WEIGHTS_FILE).weights
    for state in turns(species)[::20]:
        rows = [n * np.array(weights.get(name, 0)) for name, n in counted(state).items()]
        assert np.abs(sum(rows)).max() < 1 << LANE - 2


def test_a_larger_budget_never_finds_less_and_is_not_much_overspent():
    state = max(turns(Species.WOLF), key=lambda state: len(GAME.moves(state, 0)))
    searches = [Search(start(state), budget) for budget in (0, 1000, 3000)]
    values = [search.best.position.value for search in searches]
    assert values == sorted(values)
    assert searches[0].spent < searches[1].spent < 2000


def test_after_the_last_turn_a_board_is_worth_its_score():
    state = evolve(position("sloth home", "wolf entrance", played=14), phase=Phase.ROUND_END)
    assert (
        STYLES["hard"].evaluator(context_of(state, 0)).forecasts[False](start(state).position.rows)
        == 0
    )
