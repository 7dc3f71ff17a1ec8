from datetime import datetime, timedelta, timezone

from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from gamenight.ports.clock import DAY
from gamenight.progress.days import Streaks, date_of
from tests.progress.results import MONDAY, career, result
from tests.support.fuzzing import quick

offsets = st.integers(-12 * 4, 14 * 4).map(lambda quarters: quarters * 15)
minutes = st.integers(0, 24 * 60 - 1)


def played(*games):
    """Each game is (day from Monday, local minute, offset), and perhaps its length in minutes."""
    dates = []
    for day, minute, offset, *length in games:
        ended = (MONDAY + day) * DAY + (minute - offset) * 60
        dates.append(date_of(ended - 60 * sum(length), ended, offset, {d.day for d in dates}))
    return dates


def bonuses(dates):
    results = [evolve(result(), date=date) for date in dates]
    earnings = career(*results).earnings
    return [earnings[game.key].bonus for game in results]


@quick
@given(st.integers(10**9, 3 * 10**9), offsets)
def test_a_day_is_the_one_on_the_players_calendar(time, offset):
    local = datetime.fromtimestamp(time, timezone(timedelta(minutes=offset))).date()
    assert date_of(time, time, offset, ()).day == (local - datetime(1970, 1, 1).date()).days


def test_the_day_turns_at_midnight():
    assert bonuses(played((0, 0, 60), (0, 1439, 60), (1, 0, 60))) == [20, 0, 25]


@quick
@given(st.lists(st.tuples(minutes, offsets), min_size=1, max_size=9))
def test_a_game_on_every_local_day_keeps_the_streak_wherever_it_is_played(games):
    dates = played(*((day, minute, offset) for day, (minute, offset) in enumerate(games)))
    assert list(Streaks(dates).lengths.values()) == list(range(1, len(games) + 1))


@quick
@given(st.lists(st.tuples(st.integers(0, 7), minutes, offsets), min_size=1, max_size=12))
def test_whatever_the_clock_does_a_bonus_is_paid_only_when_a_new_day_is_reached(games):
    days = [day for day, _, _ in games]
    new_days = sum(day > max(days[:index], default=-1) for index, day in enumerate(days))
    assert sum(map(bool, bonuses(played(*games)))) == new_days


@quick
@given(minutes, minutes, offsets, st.sampled_from([-60, 0, 60]))
def test_a_missed_day_breaks_the_streak_with_or_without_daylight_saving(one, two, offset, shift):
    assert bonuses(played((0, one, offset), (2, two, offset + shift))) == [20, 20]


def test_a_day_lost_on_a_flight_east_is_excused_but_two_are_not():
    assert bonuses(played((0, 600, -480), (2, 1200, 660))) == [20, 25]
    assert bonuses(played((0, 600, -480), (3, 1200, 660))) == [20, 20]


def test_a_day_lived_twice_on_a_flight_west_pays_once():
    assert sorted(bonuses(played((1, 60, 780), (0, 900, -600), (1, 600, -600)))) == [0, 0, 20]


def test_a_game_across_midnight_keeps_the_day_on_which_it_began():
    assert bonuses(played((0, 600, 0), (2, 10, 0, 20))) == [20, 25]
    assert bonuses(played((0, 600, 0), (2, 10, 0, 600))) == [20, 20]


def test_a_clock_that_was_a_year_ahead_holds_up_nothing():
    dates = played((0, 600, 0), (365, 600, 0), (1, 600, 0))
    assert bonuses(dates) == [20, 20, 25]
    assert Streaks(dates).current(MONDAY + 1, 0) == 2


def test_a_clock_that_was_two_days_ahead_breaks_no_streak():
    dates = played((0, 600, 0), (2, 600, 0), (1, 600, 0), (3, 600, 0))
    assert Streaks(dates).current(MONDAY + 3, 0) == 3


def test_a_streak_is_alive_until_a_whole_day_has_been_missed():
    streaks = Streaks(played((0, 0, 0), (1, 0, 0)))
    assert [streaks.current(MONDAY + day, 0) for day in (1, 2, 3)] == [2, 2, 0]
