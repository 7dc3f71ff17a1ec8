"""The end screen's suggestion of another level, in the whole app."""

import pytest
from attrs import evolve

from gamenight.engine.match import Result
from gamenight.engine.record import pack_record
from gamenight.features.bot_suggestion.feature import Outcome, run_ending_with
from gamenight.games.registry import game_named
from gamenight.session.save import Extras, Save
from tests.features.profile.players import Player
from tests.support.matches import played

ZOO = game_named("zoo").levels


def save(won, *bots, game="zoo", **changes):
    record = pack_record(played(game, bots=bots or ("easy",), moves=0))
    result = Result((0 if won else 1,), None)
    return evolve(
        Save(id="", started=0, updated=0, record=record, mine=(0,), result=result), **changes
    )


def run_of(*saves):
    """The latest first."""
    saves = [evolve(each, id=str(number)) for number, each in enumerate(saves)]
    return run_ending_with(saves[0], saves, ZOO)


def resign(player):
    player.session.submit(0, "resign")
    player.draw()
    player.wait(5)


def test_a_run_is_three_equal_outcomes_against_the_same_strongest_bot():
    win, loss = save(True), save(False)
    assert run_of(win, win, win, loss) == Outcome(0, won=True)
    assert run_of(win, win) is run_of(win, win, loss, win) is None
    assert run_of(win, win, save(True, "casual")) is None
    assert run_of(win, win, save(True, "gentle")) == Outcome(0, won=True)  # which plays as easy
    against_hard = save(False, "hard")
    assert run_of(against_hard, against_hard, save(False, "easy", "hard")) == Outcome(3, won=False)


@pytest.mark.parametrize(
    "other",
    [
        save(False, game="hunt"),
        save(False, "random"),
        save(False, result=None),
        save(False, origin="lesson"),
        save(False, origin="room"),
        save(False, extras=Extras(weakened=True)),
    ],
)
def test_other_kinds_of_game_neither_count_nor_break_a_run(other):
    win = save(True)
    assert run_of(win, other, win, win) == Outcome(0, won=True)
    assert run_of(other, win, win, win) is None


def test_copies_of_one_match_are_no_run():
    win = save(True)
    assert run_of(win, save(True, extras=Extras(copy_of="0")), win) is None


def test_three_losses_lead_to_the_level_below_with_the_same_options():
    player = Player("?game=hunt&bots=easy&pace=instant")
    for _ in range(2):
        resign(player)
        assert not player.has("next-level")
        player.click("rematch")
    resign(player)
    player = player.reload()
    assert "Three losses in a row. Try an easier bot. Gentle bot" in player.text
    options = player.match.options
    player.click("next-level")
    assert [seat.bot for seat in player.match.seats] == [None, "gentle"]
    assert (player.match.options, player.match.result) == (options, None)
    for _ in range(3):
        resign(player)
        assert not player.has("next-level")  # there is no level below
        player.click("rematch")


@pytest.mark.parametrize(
    ("game", "level", "above"), [("zoo", "easy", "casual"), ("hunt", "hard", "master")]
)
def test_three_wins_lead_to_the_level_above(game, level, above):
    player = Player(f"?game={game}&bots={level}&pace=instant")
    for _ in range(3):
        if player.has("rematch"):
            player.click("rematch")
        player.session.source.table.submit(1, "resign")
        player.draw()
        player.wait(5)
    assert f"Three wins in a row! Try a stronger bot. {above.title()} bot" in player.text
    player.click("next-level")
    assert [seat.bot for seat in player.match.seats] == [None, above]
