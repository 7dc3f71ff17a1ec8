import json
from pathlib import Path

import pytest

from gamenight.engine.refusal import Refusal
from gamenight.features.backup.file import read_backup
from gamenight.progress.results import unpack_ledger
from tests.features.profile.players import Player, save_of, zoo_match
from tests.support.google import StandIn

SAMPLES = Path(__file__).parents[2] / "samples"
MATCH = zoo_match()
END = len(read_backup((SAMPLES / "backup-finished-1.json").read_bytes()).saves["a"].record["log"])


def holding(ply, google=None):
    return Player("", google).shelve(save_of(MATCH.at(ply))).go("")


def deleting(player):
    player.go("").click(f"delete-{player.saves[0]}", "confirm-yes")
    return player


def plies(player):
    return [len(save.record["log"]) for save in player.app.saves.readable()]


def by_file(one, other):
    one.take(other.take(one.export()).export())


def by_drive(one, other):
    one.sign_in(), other.sign_in(), one.sync()


@pytest.mark.parametrize("exchange", [by_file, by_drive])
@pytest.mark.parametrize("order", [1, -1], ids=["the deletion first", "the game first"])
def test_a_copy_that_went_further_survives_a_deletion_and_is_no_loss(exchange, order):
    google = StandIn()
    devices = deleting(holding(10, google)), holding(30, google)
    assert devices[0].rating() < 1500
    exchange(*devices[::order])
    assert [(plies(player), player.rating()) for player in devices] == [([30], 1500)] * 2


@pytest.mark.parametrize("ply", [5, 10])
def test_a_copy_that_went_no_further_goes_and_the_import_says_so(ply):
    old, other = deleting(holding(10)), holding(ply)
    assert "1 game is removed here" in other.take(old.export()).text
    assert other.saves == [] and other.rating() == old.rating() < 1500


def test_deleting_the_survivor_too_is_one_loss():
    old = deleting(holding(10))
    other = deleting(holding(30).take(old.export()))
    assert other.rating() == old.rating() < 1500


@pytest.mark.parametrize(("ply", "left"), [(5, []), (10, []), (30, [30]), (END, [END])], ids=str)
def test_an_old_deletion_by_id_spares_a_copy_that_its_results_show_to_be_further(ply, left):
    file = (SAMPLES / "backup-deleted-1.json").read_bytes()
    save = read_backup((SAMPLES / "backup-finished-1.json").read_bytes()).saves["a"]
    save.follow(save.replay().at(ply))
    player = Player().shelve(save).take(file).take(file)
    assert plies(player) == plies(Player().take(file).take(player.export())) == left
    assert ("Deleted" in player.go("?profile=games").text) == (not left)


def test_the_samples_of_deletions_that_know_their_game():
    file = (SAMPLES / "backup-deletions-1.json").read_bytes()
    games = (SAMPLES / "backup-finished-1.json").read_bytes()
    noted = Player()
    noted.storage.items |= json.loads((SAMPLES / "discarded-deletion-1.json").read_bytes())
    for player in (Player().take(file), noted):
        assert player.rating() < 1500
        save = read_backup(games).saves["a"]
        save.follow(save.replay().at(9))
        assert player.take(Player().shelve(save).export()).saves == []
        assert player.take(games).saves == ["a"]


@pytest.mark.parametrize("deletions", [{}, [1], [["a", "a", 0, ""]], [["a", "a", -1, "abc"]]])
def test_damaged_deletions_are_refused(deletions):
    with pytest.raises(Refusal, match="damaged"):
        unpack_ledger({"results": [], "deleted": [], "deletions": deletions})
