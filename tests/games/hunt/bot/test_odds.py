import pytest

from gamenight.games.hunt.bot import BOT
from gamenight.games.hunt.bot.odds import ROLLS, roll_odds
from gamenight.games.hunt.bot.position import Position
from gamenight.games.hunt.rules.editions import NO_POWERS
from tests.games.hunt.bot.rolls import rolls_with, winning_rolls
from tests.games.hunt.positions import COLUMN, EDITION, new_match, position, turns_of


def test_a_winning_disc_next_door_takes_its_number_or_a_pair():
    state = position((1, 2, 3, 4), (5, 1), (*COLUMN[:5], (3000, 3350)), treasure=(3000, 2700))
    searched = Position.of(state)
    # Or two strides: a pair for a free disc, then another pair for any disc but the rival's.
    two_pairs = rolls_with(lambda r: r[0] == r[1] != r[2] == r[3] and not {1, 6} & set(r))
    assert roll_odds(searched, 0, NO_POWERS).wins == rolls_with(lambda r: 6 in r) + two_pairs
    assert roll_odds(searched, 0, EDITION.costs).wins == rolls_with(
        lambda r: 6 in r or len(set(r)) < 4
    )


def test_from_far_behind_only_a_ride_wins():
    searched = Position.of(position((1, 2, 3, 4), (1, 6), COLUMN, treasure=(3000, 2400)))
    assert roll_odds(searched, 0, EDITION.costs).wins == rolls_with(
        lambda r: max(map(r.count, r)) >= 3
    )
    assert roll_odds(searched, 0, NO_POWERS).wins == 0


@pytest.mark.parametrize("seed", range(4))
def test_the_odds_of_winning_at_once_are_about_what_the_search_then_finds(seed):
    *_, (state, _) = turns_of(new_match(length="short").settle(seed).state, BOT, "normal", seed)
    seat = state.phase.seat
    found = winning_rolls(state, seat)
    assert roll_odds(Position.of(state), seat, EDITION.costs).wins == pytest.approx(
        found, abs=ROLLS * 0.1
    )
