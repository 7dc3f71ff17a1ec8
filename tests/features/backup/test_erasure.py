"""What the player is told, or asked, before storage loses something."""

from pathlib import Path

import pytest

from gamenight.features.backup.erasure import SafariPlace, safari_place
from tests.features.profile.players import RATED, Player
from tests.support.apple import WEBKIT, iphone, mac

BLINK = "AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36"
TAB, APP, FRAME = SafariPlace


def move(player):
    while not player.page.scene.moves:
        player.wait(1)
    player.page.scene.play(player.page.scene.moves[0])
    player.wait()
    return player


@pytest.mark.parametrize(
    ("user_agent", "safari"),
    [
        (iphone("18.1"), True),
        (mac("17.4"), True),
        (f"Mozilla/5.0 (iPad; CPU OS 17_4 like Mac OS X) {WEBKIT} CriOS/140.0 Safari/604.1", True),
        (f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {BLINK}", False),
        (
            "Mozilla/5.0 (Macintosh; Intel Mac OS X 14.4; rv:130.0) Gecko/20100101 Firefox/130.0",
            False,
        ),
        (f"Mozilla/5.0 (Linux; Android 10; K) {BLINK}", False),
    ],
)
def test_only_safari_has_places(user_agent, safari):
    ways = [(False, False), (True, False), (False, True)]
    places = [safari_place(user_agent, installed=a, foreign_frame=b) for a, b in ways]
    assert places == ([TAB, APP, FRAME] if safari else [None] * 3)


def test_a_tab_tells_of_the_seven_days_once_there_is_a_move_to_lose():
    player = Player(place=TAB)
    assert not player.has("erasure") and not player.go(RATED).go("").has("erasure")
    assert not move(player.go(RATED)).has("erasure")
    assert "seven days" in player.go("").text and "starts empty" in player.text
    player.click("erasure-way-out")
    assert player.has("export") and "seven days" in player.text
    assert not player.go("").has("erasure") and not player.reload().has("erasure")


def test_whoever_never_sees_the_home_screen_is_told_at_the_end_of_a_game():
    player = Player(RATED, place=TAB).resign()
    assert player.has("erasure-way-out")
    assert not player.go("").has("erasure")
    assert not Player(RATED + "&embed=1", place=TAB).resign().has("erasure")
    assert not Player(RATED).resign().has("erasure")


def test_an_empty_home_screen_app_says_once_how_to_bring_games_over():
    player = Player(place=APP)
    assert "starts empty" in player.text
    player.click("erasure-close")
    assert not player.has("erasure") and not player.reload().has("erasure")
    assert not Player(RATED, place=APP).resign().go("").has("erasure")


def test_a_frame_offers_the_record_after_the_first_move():
    player = Player(RATED + "&embed=1", place=FRAME)
    assert not player.has("erasure")
    assert "until the browser closes" in move(player).text
    player.click("erasure-way-out")
    assert len(player.device.downloads) == 1
    assert not move(player.reload()).has("erasure")


def test_the_sample_of_what_was_told_keeps_a_tab_quiet():
    player = Player(RATED, place=TAB)
    player.storage.write("told", (Path(__file__).parents[2] / "samples/told-1.json").read_text())
    assert not player.resign().has("erasure")


def test_leaving_is_questioned_just_while_a_game_is_unsaved():
    player = Player(RATED)
    assert not player.app.holds_unsaved
    player.storage.capacity = 0
    assert move(player).app.holds_unsaved
    player.storage.capacity = 5_000_000
    assert not move(player).app.holds_unsaved
    player.storage.blocked = True
    assert move(player).go("").app.holds_unsaved


def test_leaving_is_questioned_for_a_result_that_had_no_room():
    player = Player(RATED)
    player.storage.capacity = sum(map(len, (*player.storage.items, *player.storage.items.values())))
    player.storage.capacity += 100
    assert not player.resign().app.saves.holds_unsaved
    assert player.app.holds_unsaved


def test_an_embed_lets_its_reader_go_once_the_game_is_over():
    player = Player(RATED + "&embed=1")
    player.storage.blocked = True
    assert move(player).app.holds_unsaved
    assert not player.resign().app.holds_unsaved
