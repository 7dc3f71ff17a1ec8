"""The deal of the day in the whole app."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given

from gamenight.browser import assembly
from gamenight.engine.game import CHANCE
from gamenight.features.daily.master import KEY, MasterGame
from gamenight.ports.clock import DAY
from gamenight.ports.device import SpareWorker
from tests.features.daily.test_deal import DATE, at_random, draws, play
from tests.features.profile.players import Player, results
from tests.support.device import FakeClock, FakeDevice
from tests.support.fuzzing import quick
from tests.support.spoiling import spoiled

LINK = "?game=zoo&daily=1&pace=instant"
SAMPLE = (Path(__file__).parents[2] / "samples/daily-master-1.json").read_text(encoding="utf-8")


class Dealt(Player):
    """Its spare worker notes who is asked, and answers as the easy bot, which is much faster."""

    def _join(self, app):
        self.asked, self.closed = [], 0
        app.device.spare_worker = lambda: SpareWorker(self._think, self._close)
        super()._join(app)
        app.install(*assembly.sharing(app))

    def _think(self, question, done):
        asked = json.loads(question)
        self.asked.append(asked["level"])
        self.device.think(json.dumps(asked | {"level": "easy"}), done)

    def _close(self):
        self.closed += 1

    def another_tab(self, address=""):
        return Dealt(address, storage=self.storage, clock=self.device.clock)

    def move(self):
        self.click(self.having("data-move")[0])
        return self

    def shown(self, id):
        return int(re.search(rf'id="{id}"[^>]*>(\d+)<', self.html)[1])


def test_the_home_screen_leads_to_the_days_deal_and_back_into_it():
    tab = Dealt()
    tab.click("daily")
    assert "Only your first try counts." in tab.text
    assert draws(tab.match) == draws(play(at_random))[:4]
    first = tab.move().session.save.id
    tab.click("home")
    assert f"The deal of {DATE}" in tab.text
    tab.click("daily")
    assert (tab.session.save.id, tab.saves) == (first, [first])


def test_a_try_keeps_its_own_deal_after_a_reload_on_a_later_day():
    tab = Dealt(LINK).move()
    tab.device.clock.time += 2 * DAY
    tab = tab.reload().finish()
    assert draws(tab.match) == draws(play(at_random))
    assert f"The deal of {DATE}" in tab.text and "This was your first try." in tab.text
    tab.go(LINK)
    assert tab.session.save.seed == "daily-2027-01-17"
    assert "Only your first try counts." in tab.text


def test_the_end_compares_with_the_master_on_the_same_deal_and_gives_lines_to_paste():
    tab = Dealt(LINK).finish()
    score, master = tab.shown("daily-own"), tab.shown("daily-master")
    assert score == tab.match.result.scores[0]
    assert set(tab.asked) == {"master"} and tab.closed
    tab.click("daily-copy")
    assert f"I score {score} points, and the master bot {master}." in tab.device.clipboard
    assert tab.device.clipboard.endswith("http://localhost/?game=zoo&daily=1")
    assert "first try" not in tab.device.clipboard and "hints" not in tab.device.clipboard

    own = tab.match
    tab.click("daily-watch")
    watched = tab.page.cursor.replay.match
    assert (draws(watched), watched.result.scores) == (draws(own), (master,))
    tab.click("review-back")
    again = tab.reload()
    assert (again.shown("daily-master"), again.asked) == (master, [])


def test_a_later_try_says_that_it_does_not_count_and_earns_nothing():
    tab = Dealt(LINK).finish()
    xp, first = tab.xp, tab.session.save.id
    deal, game, *rewards = map(int, re.findall(r"(?:\+|earns you )(\d+) XP", tab.text))
    assert (xp, game) == (deal + game, sum(rewards))
    assert tab.go(LINK).session.save.id == first
    tab.click("rematch")
    assert "this try does not count" in tab.text
    assert draws(tab.match) == draws(play(at_random))[:4]
    tab.finish().click("daily-copy")
    assert "this try does not count" in tab.text
    assert "This was not my first try." in tab.device.clipboard
    assert (tab.go("?profile=today").xp, len(results(tab))) == (xp, 1)


@pytest.mark.parametrize(("moves", "counts"), [(0, True), (1, False)])
def test_deleting_a_first_try_gives_it_back_only_before_a_move(moves, counts):
    tab = Dealt(LINK)
    first = (tab.move() if moves else tab).session.save.id
    tab.click("home", f"delete-{first}", "confirm-yes")
    assert ("does not count" not in tab.go(LINK).text) == counts


def test_a_resigned_first_try_has_no_score_and_is_used_up():
    tab = Dealt(LINK).move().resign()
    assert tab.has("daily-master") and not (tab.has("daily-own") or tab.has("daily-copy"))
    tab.click("rematch")
    assert "does not count" in tab.text


def test_a_backup_carries_the_try_and_first_tries_on_two_devices_count_once():
    phone = Dealt(LINK).finish()
    xp, score = phone.xp, phone.shown("daily-own")
    laptop = Dealt(LINK, clock=FakeClock(phone.device.clock.time + 60))
    laptop.click(laptop.having("data-move")[-1])
    assert laptop.finish().shown("daily-own") != score
    later = laptop.session.save.id
    laptop.take(phone.export())
    assert (laptop.go("?profile=today").xp, len(results(laptop))) == (xp, 1)
    assert f"Your score is {score} points." in laptop.go("").text
    assert "does not count" in laptop.go(f"?match={later}").text


def test_a_hint_does_not_wait_for_the_master():
    tab = Dealt()
    tab.device.spare_worker = lambda: SpareWorker(lambda *_: tab.asked.append("silent"), print)
    tab.go(f"{LINK}&hints=1")
    for _ in range(2):
        tab.click(tab.next_hint())
    assert tab.asked == ["silent"]
    tab.click("menu", "guided", "menu-dialog-close")
    tab.finish().click("daily-copy")
    assert tab.has("daily-wait") and "I had hints." in tab.device.clipboard
    assert "master" not in tab.device.clipboard


def test_no_weaker_bot_stands_in_for_the_master():
    tab = Dealt(LINK)
    tab.device.worker_alive = False
    tab.finish()
    assert "could not play this deal" in tab.text and "engine has stopped" not in tab.text
    assert KEY not in tab.storage.items
    tab.device.worker_alive = True
    tab.click("daily-retry")
    assert tab.has("daily-master")


def test_the_deal_plays_and_is_tried_once_while_storage_is_blocked():
    tab = Dealt()
    tab.storage.blocked = True
    assert tab.go(LINK).finish().has("daily-master")
    tab.click("rematch")
    assert "does not count" in tab.text


def test_a_try_in_an_embed_earns_nothing_and_is_still_the_first():
    tab = Dealt(f"{LINK}&embed=1").finish()
    assert "This was your first try." in tab.text and "XP" not in tab.text
    assert tab.go(LINK).go("?profile=today").xp == 0
    tab.go(LINK).click("rematch")
    assert "this try does not count" in tab.text


def test_another_game_has_no_deal():
    assert "Only Night at the Zoo has a deal" in Dealt("?game=hunt&daily=1").text


def master_with(stored):
    device = FakeDevice()
    device.storage.items[KEY] = stored
    return MasterGame(DATE, device)


def test_stored_moves_of_the_master_still_fit_their_dates_deal():
    """So this also fails if a release changes the deals."""
    (moves,) = json.loads(SAMPLE)["deals"].values()
    master = master_with(SAMPLE)
    assert [event.move for event in master.match.log if event.actor != CHANCE] == moves
    assert master.score


@quick
@given(spoiled([{"format": 1, "deals": {DATE: json.loads(SAMPLE)["deals"][DATE][:6]}}]))
def test_damaged_moves_of_the_master_leave_a_game_to_go_on_with(stored):
    assert master_with(json.dumps(stored)).match.actors == (0,)
