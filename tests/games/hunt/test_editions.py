"""A corrected edition plays by its own figures, and leaves stored games as they were."""

from pathlib import Path

from attrs import evolve

from gamenight.engine.match import Match
from gamenight.engine.record import read_record, write_record
from gamenight.engine.seats import Seat
from gamenight.games.hunt.bot import BOT
from gamenight.games.hunt.game import Hunt
from gamenight.games.hunt.rules.editions import EDITIONS, Band, Costs, Edition
from gamenight.games.hunt.rules.moves import Hop, Ride, Swap
from gamenight.games.hunt.rules.state import Won
from tests.games.hunt.positions import play, position, refusal, turns_of
from tests.games.hunt.screens.tables import Screen

GOLDEN = Path(__file__).parents[2] / "samples" / "hunt-record.json"
SECOND = Edition({"medium": Band(1000, 2000, usual=1200)}, 3000, Costs(hop=3, ride=2, swap=2))
CORRECTED = Hunt((*EDITIONS, SECOND))


def corrected(state):
    return evolve(state, settings=evolve(state.settings, edition=SECOND))


def new_match():
    return Match.start(CORRECTED, [Seat(), Seat()], {"obstacles": 0}).settle("1")


def test_a_new_game_takes_the_newest_edition_and_bots_play_it_to_the_end():
    match = new_match()
    assert match.options["rules"] == 2
    assert match.state.table.distance_to(match.state.table.treasure) == 1200
    *_, (state, plan) = turns_of(match.state, BOT, "hard", seed=1)
    assert isinstance(play(state, *(step.move for step in plan.steps)).phase, Won)
    assert read_record(write_record(match), lambda _: CORRECTED).state == match.state


def test_a_superpower_costs_what_the_edition_says():
    state = corrected(position((5, 5, 1, 2)))
    assert {type(move) for move in CORRECTED.moves(state, 0)} & {Hop, Ride, Swap} == {Ride, Swap}
    assert "takes 3 equal dice" in str(refusal(state, "hop 1 to 4"))


def test_the_screen_shows_the_editions_costs():
    assert "Ride takes 2 equal dice" in Screen(new_match()).html


def test_an_obstacle_must_leave_the_editions_way():
    def laid(rules):
        match = Match.start(CORRECTED, [Seat(), Seat()], {"quick": False, "rules": rules})
        treasure = "treasure 3000,2334" if rules == 1 else "treasure 3000,5400"
        return play(match.state, "discs 1 2 3 4 5 6", "roll 6 1", treasure)

    across = "obstacle ruler 3000,6500 at 0"  # leaves 15 cm on either side
    assert play(laid(1), across).table.obstacles
    assert refusal(laid(2), across).rule == "H7"


def test_the_golden_record_still_replays_by_the_first_edition():
    text = GOLDEN.read_text(encoding="utf-8")
    match = read_record(text, lambda _: CORRECTED)
    assert match.state.settings.edition == EDITIONS[0]
    assert match.result.winners == (match.log[-1].actor,)
    assert write_record(match) == text
