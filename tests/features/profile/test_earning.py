import json
import re

import pytest

from gamenight.engine.record import write_record
from gamenight.engine.seats import NAME_LIMIT, Seat
from gamenight.ports.clock import DAY
from gamenight.progress.result_store import ResultStore
from gamenight.progress.results import End, Ledger, Rival
from gamenight.progress.summary import own_rating
from tests.features.profile.players import RATED, Player, results, save_of, zoo_match
from tests.progress.results import full_day

FINISHED = zoo_match()


def test_a_game_earns_experience_once_however_often_and_wherever_it_is_opened():
    player = Player(RATED).finish()
    assert player.xp >= 30 + 20 + 40
    for text in ("First game of the day", "You earn “Pull up a chair”", "Your rating is"):
        assert text in player.text
    again = player.reload().reload()
    assert again.xp == again.another_tab("?profile=today").xp == player.xp
    assert "First game of the day" in again.text
    assert len(results(player)) == player.device.asked_to_persist == 1


def test_games_in_two_tabs_both_count():
    one = Player(RATED)
    other = one.another_tab(RATED)
    one.resign()
    assert other.resign().xp == 10
    one.app.storage_changed()
    one.draw()
    assert one.xp == 10


def test_the_home_screen_shows_the_level_without_loading_anything():
    player = Player().shelve(save_of(FINISHED), save_of(FINISHED, "b")).go("?profile=today")
    player.device.online = False
    home = Player(storage=player.storage)
    home.device.require = None
    home.wait(10)
    assert 'aria-label="Your profile, level 2"' in home.html


def test_a_game_that_ended_before_the_rest_could_load_is_counted_later():
    player = Player(RATED)
    player.device.online = False
    assert "will be counted" in player.resign().text
    assert player.another_tab("?profile=today").xp == 5


def test_the_rewards_open_with_one_line_that_sums_them_up():
    player = Player("?game=hunt&bots=gentle&hints=1&seed=1&pace=instant")
    player.follow_hints()
    haul = player.html.partition('class="haul"')[2].partition('class="level-bar"')[0]
    assert f"+{player.xp} XP" in haul
    assert haul.count("<svg") == player.text.count("You earn") > 0


def test_resigning_a_rated_game_is_a_loss_and_says_so_first():
    player = Player(RATED.replace("random", "normal"))
    player.click("menu")
    assert "This game is rated." in player.text
    player.click("resign")
    assert "count as a loss" in player.text
    player.click("confirm-yes")
    assert player.rating() < 1500
    assert player.has("rating-graph")
    assert own_rating(player.storage, "zoo")[0] < 25


def test_deleting_an_unfinished_rated_game_is_a_loss_even_if_the_page_closes_at_once():
    player = Player(RATED).go("")
    player.device.online = False
    player.click(f"delete-{player.saves[0]}")
    assert "count as a loss" in player.text
    player.click("confirm-yes")
    assert player.another_tab().rating() < 1500
    assert [result.end for result in results(player)] == [End.DELETED]
    assert not player.storage.keys("discarded:")


def test_deleting_a_finished_or_unrated_game_costs_nothing():
    player = Player(RATED).resign().go(RATED + "&seed=1").go("")
    for name in player.saves:
        player.click(f"delete-{name}")
        assert "loss" not in player.text
        player.click("confirm-yes")
    assert [result.end for result in results(player)] == [End.RESIGNED]


def test_the_first_hint_asks_and_then_unrates_the_game():
    player = Player("?game=hunt&bots=easy&pace=instant")
    player.wait(30)
    player.click("menu", "guided")
    assert "no longer counts for your rating" in player.text
    player.click("confirm-no")
    assert not player.session.save.hinted
    player.click("menu", "guided", "confirm-yes")
    assert "Unrated: hints were shown." in player.resign().text
    assert player.rating("hunt") == 1500


@pytest.mark.parametrize(
    ("address", "reason"),
    [
        (RATED + "&seed=7", "a chosen seed"),
        ("?game=zoo&humans=2", "several people"),
        ("?game=zoo&humans=1", "a solo game"),
    ],
)
def test_an_unrated_game_says_why_and_still_earns_experience(address, reason):
    player = Player(address)
    player.click("menu")
    assert reason in player.text
    player.click("menu-dialog-close")
    assert reason in player.finish().text
    assert player.xp >= 90
    assert results(player)[0].rivals == ()


def test_an_opened_record_earns_nothing():
    player = Player("?pace=instant")
    player.fire("open-record", "file", "game.json", write_record(FINISHED).encode())
    assert player.having("data-result") and not player.has("earned")
    nearly = write_record(zoo_match(seats=(Seat(), Seat(bot="random"))).at(20)).encode()
    player.go("?pace=instant").fire("open-record", "file", "game.json", nearly)
    assert "began in the middle of another" in player.finish().text
    assert results(player) == []


def test_a_room_game_freezes_the_rivals_rating_and_is_counted_when_the_player_resigns():
    extras = {"progress": True, "ratings": [None, [31.0, 2.0], None]}
    left = zoo_match(seats=(Seat(), Seat(), Seat())).at(20).play(0, "resign")
    player = Player().shelve(save_of(left, origin="room", extras=extras)).go("?profile=today")
    player.shelve(save_of(left.play(1, "resign"), origin="room", extras=extras)).go(
        "?profile=games"
    )
    [result] = results(player)
    assert result.rivals == (Rival(31.0, 2.0, 1), Rival(25.0, 8.33, 1))


def test_a_spectator_earns_nothing():
    assert Player().shelve(save_of(FINISHED, mine=())).go("?profile=today").xp == 0


def test_nothing_shows_or_asks_in_an_embed():
    player = Player(RATED + "&embed=1")
    player.click("menu", "guided")
    assert not player.has("confirm")
    player.click("menu-dialog-close")
    assert not player.resign().having("data-xp")
    player.go("?embed=1&profile=today")
    assert not any(map(player.has, ("profile", "quests", "profile-page")))
    assert player.another_tab("?profile=today").xp == 0


def test_with_storage_blocked_a_game_still_counts_and_the_player_is_told():
    player = Player()
    player.storage.blocked = True
    assert player.go(RATED).resign().xp == 5
    assert "until the page closes" in player.text


def test_what_chests_give_can_be_worn():
    player = Player()
    today = int(player.device.now() // DAY)
    days = [result for day in range(today - 2, today + 1) for result in full_day(day)]
    ResultStore(player.storage, player.device.token).add(Ledger.of(days))
    assert "3 days in a row" in player.go("?profile=today").text
    player.click("wear", "section-looks", "wear-avatar-fox", "wear-table-baize")
    worn = {"hero": "spouting-whale", "avatar": "fox", "table": "baize"}
    assert player.app.preferences.cosmetics == worn
    assert not player.has("wear-avatar-owl")
    assert 'data-table="baize"' in player.go(RATED).html
    assert "3 of 3 done" in player.go("").text
    player.wait(DAY)
    assert "0 of 3 done" in player.text


def test_a_name_stays_text_and_is_given_to_new_games():
    player = Player("?profile=today")
    player.type("own-name", "<b>Ada ")
    assert 'value="&lt;b&gt;Ada "' in player.html
    assert player.go(RATED).match.seats[0].name == "<b>Ada"


def test_every_section_takes_any_clicks():
    player = Player().shelve(save_of(FINISHED)).go("?profile=nonsense")
    for seed, section in enumerate(("today", "games", "awards", "looks", "backup") * 2):
        player.go(f"?profile={section}").fumble(8, seed)
    assert json.loads(player.export())["content"]["results"]


def test_the_end_screen_says_when_storage_is_nearly_full():
    player = Player(RATED)
    player.wait(5)
    player.storage.capacity = 100_000
    assert "nearly full" in player.resign().text


def test_a_game_in_which_the_easy_bot_stood_in_is_unrated():
    player = Player()
    player.device.worker_alive = False
    player.go("?game=zoo&humans=1&bots=hard&pace=instant")
    player.click(player.having("data-move")[0])
    player.click("menu")
    assert "Unrated: the bots could not play at full strength." in player.text


def test_a_tab_that_follows_a_game_to_its_end_shows_what_it_earned():
    one = Player(RATED)
    other = one.another_tab(one.device.history[-1])
    one.resign()
    other.app.storage_changed()
    other.wait()
    assert other.xp == one.xp == 5


def test_an_old_game_does_not_announce_a_level_that_has_since_been_passed():
    player, games = Player(), {}
    for _ in range(6):
        player.wait(DAY)
        if level := re.search(r"You reach level (\d+)", player.go(RATED).finish().text):
            games[level[1]] = player.device.history[-1]
    assert len(games) > 1
    assert player.go(games[min(games)]).has("earned")
    assert "You reach level" not in player.text


def test_a_name_of_any_length_and_content_stays_text():
    player = Player("?profile=today")
    player.type("own-name", '"><b>😀 שלום' + "я" * 10_000)
    assert "<b>" not in player.html
    assert len(player.reload().app.preferences.name) == NAME_LIMIT


def test_the_backup_section_writes_nothing_when_another_tab_does(monkeypatch):
    player = Player().shelve(save_of(zoo_match())).go("?profile=backup")
    monkeypatch.setattr(player.storage, "write", pytest.fail)
    player.app.storage_changed()
    assert player.has("drop")


def test_the_profile_turns_to_the_new_day_at_midnight():
    player = Player()
    today = int(player.device.now() // DAY)
    ResultStore(player.storage, player.device.token).add(Ledger.of(full_day(today)))
    assert "Finish all three" not in player.go("?profile=today").text
    player.wait(DAY)
    assert "Finish all three" in player.text
