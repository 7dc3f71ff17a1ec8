"""Nothing is won twice or for free, and no rated loss is dodged."""

from pathlib import Path

import pytest

from gamenight.browser import assembly
from gamenight.engine.seats import Seat
from gamenight.features.share.offer import Offer, Purpose
from gamenight.games.registry import GAMES
from gamenight.progress.keys import key_of
from gamenight.progress.rated import FIRST_MOVES, was_stood_in_for
from gamenight.progress.result_store import ResultStore
from gamenight.progress.results import Date, End, Ledger, Result
from gamenight.session.bot_worker import WorkerFailed
from tests.features.profile.players import Player, results, save_of, zoo_match

SAMPLES = Path(__file__).parents[2] / "samples"
MATCH = zoo_match()
GAME = "?match=a&pace=instant"
OWN_TURNS = [moment for moment in MATCH.backwards() if 0 in moment.actors][::-1]
WAYS = {
    "a hint": (GAME, "hint"),
    "first-time mode": (GAME, "menu", "guided"),
    "a hint in an embed": (GAME + "&embed=1", "hint"),
    "the record": (GAME, "menu", "download"),
    "the record from home": ("", "download-a"),
}


def after(moves):
    """In a rated game, with so many moves of their own behind them."""
    own = (m for m in OWN_TURNS if sum(event.actor == 0 for event in m.log) == moves)
    return Player().shelve(save_of(next(own)))


def test_playing_on_from_the_end_of_a_game_pays_nothing():
    player = Player().shelve(save_of(MATCH))
    player.app.install(*assembly.sharing(player.app))
    xp = player.go("?profile=today").xp
    last = Offer(GAMES["zoo"], MATCH.seats, MATCH, 0, OWN_TURNS[-1].ply)
    address = str(last.link(Purpose.PLAY))
    assert "earns nothing" in player.go(address).finish().text
    assert player.reload().go("?profile=today").xp == xp > 0


def test_what_playing_on_had_earned_before_stays():
    save, player = save_of(MATCH, origin="opened"), Player()
    earned = Result(*key_of(save), "zoo", Date(1, 0, 0, 0), End.WON)
    ResultStore(player.storage, player.device.token).add(Ledger.of([earned]))
    assert player.shelve(save).go(GAME).xp == 50 + 20
    assert results(player) == [earned]


@pytest.mark.parametrize("seat", [0, 1])
def test_a_resignation_among_people_at_one_device_pays_nothing(seat):
    player = Player("?game=zoo&humans=2")
    player.session.submit(seat, "resign")
    player.wait()
    assert "Someone at this device resigned" in player.text
    assert player.go("?profile=today").xp == 0


@pytest.mark.parametrize("way", WAYS.values(), ids=WAYS)
def test_making_a_rated_game_unrated_gives_it_up_and_says_so_first(way):
    address, *clicks = way
    player = after(FIRST_MOVES + 1)
    player.go(address).click(*clicks)
    assert "it counts as a loss" in player.text
    player.click("confirm-no")
    assert (player.rating(), player.device.downloads) == (1500, [])
    player = player.reload()
    player.go(address).click(*clicks)
    player.device.online = False  # and the page closes before the loss can be entered
    player.click("confirm-yes")
    assert len(player.device.downloads) == ("download" in clicks[-1])
    player = player.reload()
    assert (lowered := player.rating()) < 1500
    assert "Given up" in player.text
    assert "You gave up the rated game" in player.go(GAME).resign().text
    assert player.rating() == lowered


def test_a_game_that_was_given_up_still_earns_experience_and_is_one_game():
    player = after(10).go(GAME)
    player.click("hint", "confirm-yes")
    assert player.finish().xp >= 30
    assert sorted(bool(result.rivals) for result in results(player)) == [False, True]
    assert "Games played 1 " in player.go("?profile=games").text


def test_deleting_a_game_that_was_given_up_is_no_second_loss_and_no_escape():
    player = after(10).go(GAME)
    player.device.online = False
    player.click("hint", "confirm-yes")
    player.go("").click("delete-a", "confirm-yes")
    assert player.reload().rating() < 1500
    assert len(results(player)) == 1


def test_within_the_first_moves_a_hint_and_the_record_cost_nothing():
    player = after(FIRST_MOVES).go(GAME)
    player.click("menu", "download", "menu-dialog-close", "hint")
    assert player.device.downloads and "a loss" not in player.text
    player.click("confirm-yes")
    assert player.resign().rating() == 1500


def test_a_copy_from_before_the_hint_cannot_win_the_rating_back():
    player = after(10).go(GAME)
    player.click("hint", "confirm-yes")
    lowered = player.rating()
    won = save_of(MATCH.at(60).play(1, "resign"))
    assert player.take(Player().shelve(won).export()).rating() == lowered < 1500


def test_losing_the_bots_worker_late_is_no_way_out_of_a_loss():
    player = after(10).go(GAME)
    player.app.events.emit(WorkerFailed(first=False))
    player.click("menu")
    assert "only a loss counts" in player.text
    player.click("resign", "confirm-yes")
    assert player.rating() < 1500


def test_the_sample_of_a_win_against_bots_that_got_weaker_pays_but_is_unrated():
    player = Player()
    player.storage.write("match:a", (SAMPLES / "save-weakened-1.json").read_text("utf-8"))
    assert "A win" in player.go(GAME).text and "only a loss counts" in player.text
    assert player.rating() == 1500


def test_the_sample_of_a_practice_game_pays_but_is_unrated():
    player = Player()
    player.storage.write("match:a", (SAMPLES / "save-practice-1.json").read_text("utf-8"))
    assert "A win" in player.go(GAME).text and "this is a practice game" in player.text
    assert player.rating() == 1500


def test_moving_and_taking_back_does_not_shrink_a_bots_share():
    save = save_of(zoo_match(seats=(Seat(), Seat())).at(0), extras={"stand-in moves": [0, 1, "x"]})
    save.record["log"] = ["0 a"] * 3 + ["0 b", "0 undo"] * 9
    assert was_stood_in_for(save, 0)
    save.record["log"].append("0 c")
    assert not was_stood_in_for(save, 0)


def test_the_sample_of_a_room_game_that_was_given_up_and_left_to_a_bot():
    player = Player()
    player.storage.write("match:a", (SAMPLES / "save-given-up-1.json").read_text("utf-8"))
    assert "A bot made over a quarter" in player.go(GAME).text
    assert player.rating() < 1500 and player.xp == 0
