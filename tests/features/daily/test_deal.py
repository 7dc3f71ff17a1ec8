"""A date's deal is the same however it is played."""

from random import Random

import pytest

from gamenight.engine.game import CHANCE
from gamenight.engine.match import Match
from gamenight.engine.seats import Seat
from gamenight.features.daily.deal import ZOO, seed_of, today
from gamenight.features.daily.report import chat_lines
from gamenight.games.zoo.rules.pieces import DRAFTS
from gamenight.games.zoo.solo import points_by_round
from tests.support.device import FakeClock, FakeDevice

DATE = "2027-01-15"


def preferring(*words):
    def choose(match, rng):
        moves = [str(move) for move in match.moves(0)]
        return next((move for word in words for move in moves if move.startswith(word)), moves[-1])

    return choose


def at_random(match, rng):
    return str(rng.choice(match.moves(0)))


def dithering(match, rng):
    return "undo" if match.can_undo(0) and rng.random() < 0.4 else at_random(match, rng)


PLAYERS = (
    preferring("take", "end", "discard"),
    preferring("end", "store", "place"),
    at_random,
    dithering,
)


def play(choose, date=DATE):
    match, rng = Match.start(ZOO.game, [Seat()]).settle(seed_of(date)), Random(1)
    while match.actors:
        match = match.play(0, choose(match, rng)).settle(seed_of(date))
    return match


def draws(match):
    return [event.move for event in match.log if event.actor == CHANCE]


@pytest.mark.parametrize("date", [DATE, "2027-01-16", "2028-02-29"])
def test_no_draw_depends_on_how_the_deal_is_played(date):
    games = [play(choose, date) for choose in PLAYERS]
    assert len({game.ply for game in games}) == len(PLAYERS)
    assert len(draws(games[0])) == len(("species", "figures")) + 2 * DRAFTS
    assert all(draws(game) == draws(games[0]) for game in games)


def test_another_date_has_other_markets():
    markets = [
        {draw for draw in draws(play(at_random, date)) if draw.startswith("market")}
        for date in (DATE, "2027-01-16")
    ]
    assert not markets[0] & markets[1]


@pytest.mark.parametrize(("offset", "date"), [(0, DATE), (-9 * 60, "2027-01-14")])
def test_the_date_is_that_of_the_players_calendar(offset, date):
    device = FakeDevice(clock=FakeClock(1_800_000_000))  # 08:00 in Greenwich
    device.offset = offset
    assert today(device) == date


def test_the_rounds_add_up_to_the_score():
    match = play(dithering)
    rounds = points_by_round(moment.state for moment in match.backwards())
    assert (len(rounds), sum(rounds)) == (3, match.result.scores[0])


def test_the_lines_for_a_chat_name_nothing_that_was_drawn():
    match = play(at_random)
    score = match.result.scores[0]
    text = "\n".join(map(str, chat_lines(match, DATE, 2 * score, counts=True, hinted=False)))
    assert f"I score {score} points, and the master bot {2 * score}." in text
    assert "■■■■■□□□□□ 50%" in text
    drawn = {*match.state.species, "grass", "sand", "rocks"}
    assert not [word for word in drawn if word in text.lower()]
