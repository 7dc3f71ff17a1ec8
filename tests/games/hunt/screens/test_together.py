"""Together on the page: from a link to the end screen, and what it counts for."""

import pytest

from gamenight.arena import pit
from gamenight.engine.match import Match
from gamenight.engine.seats import Seat
from gamenight.engine.selfplay import bot_player, play_out
from gamenight.games.hunt.achievements import PROGRESS
from gamenight.games.hunt.bot import BOT
from gamenight.games.hunt.game import GAME
from gamenight.progress.judging import facts_of
from gamenight.progress.rated import is_rated
from tests.features.review.replays import with_progress
from tests.games.hunt.positions import COLUMN, together
from tests.games.hunt.rules.test_together import GOLDEN
from tests.games.hunt.screens.tables import DISCS, PEOPLE, Screen, opened, played, rolled
from tests.support.rooms import Friends
from tests.support.tab import Tab


def lit(marks, seats=PEOPLE[:2]):
    match = Match.start(GAME, seats, {"together": True, "length": "short", "obstacles": 0})
    layout = DISCS, "roll 6 1", "treasure 3000,5800", "hero blue 3", "hero red 1"
    return played(match, *layout, f"candle {marks}", "roll 4 5 6 2")


@pytest.mark.parametrize(("switch", "rated"), [("", True), ("&together=1", False)])
def test_the_link_starts_together_which_is_not_rated(switch, rated):
    tab = Tab(f"?game=hunt&bots=easy{switch}", with_progress)
    assert tab.has("candle") != rated
    assert is_rated(tab.session.save) == rated


def test_a_room_plays_together_and_a_guest_may_be_a_child():
    friends = Friends()
    host = friends.open("?game=hunt&together=1&hints=0")
    friends.click(host, "create-room")
    guest = friends.join(host, "&hints=0")
    friends.click(host, "child-1", "start")
    assert (host.session.save.guided, guest.session.save.guided) == ((), (1,))
    for tab in (host, guest):
        assert tab.has("candle")
        assert tab.has("roll") == tab.session.your_turn
    friends.click(guest, "menu", "resign", "confirm-yes")
    assert host.match.result.winners == ()


def test_the_hints_lead_both_players_home():
    tab = opened(lit(30), guided=True)
    tab.follow_hints()
    assert "Everyone found the treasure!" in tab.text
    assert tab.text.count("Reaches the treasure") == 3
    assert "win" in tab.device.sounds


def test_the_candle_goes_out_and_nobody_wins():
    tab = opened(lit(1))
    assert "The candle lasts 1 more round." in tab.html
    tab.click("end-turn", "end-turn")
    assert "The candle has gone out." in tab.text
    assert tab.having("data-result")
    assert tab.device.sounds[-1] == "loss"


def test_the_review_steps_through_together_without_a_coach():
    tab = Tab("?pace=instant", with_progress)
    tab.app.launcher.open_file("together.json", GOLDEN.read_bytes())
    tab.wait()
    tab.click("ending-review")
    assert tab.has("candle")
    assert not tab.has("analyse")
    tab.fumble(40, seed=1)


def test_a_player_who_is_home_can_tap_everything():
    for roll in ((5, 5, 5, 5), (4, 4, 3, 6)):
        view = together(roll, (None, 4, 3), COLUMN, (3000, 2900))
        screen = Screen(rolled("4 5 6 2", seats=3), view=view)
        assert "Your hero is home." in screen.html
        for first in ("die-0", "power-hop", "power-ride", "power-swap", "disc-6"):
            screen.click(first, "disc-4", "disc-3", "table")
        assert set(screen.played) <= set(GAME.moves(view, 0))


def test_a_shared_win_is_a_win_over_nobody():
    start = lit(30, (Seat(), Seat(bot="hard")))
    match = play_out(start, [bot_player(BOT, "easy", 1)] * 2, 1)
    for seat in range(2):
        facts = facts_of(match, seat, PROGRESS, hinted=False)
        assert facts["wins"] == 1
        assert not facts.keys() & {"beat_normal", "beat_hard", "treasures", "shoves"}


def test_the_arena_counts_a_shared_loss_as_finished():
    report = pit("hunt", ["random", "random"], 1, options={"together": True, "length": "short"})
    assert (report.unfinished, report.bots[0].wins) == (0, 0)
