import pytest

from gamenight.browser import assembly
from gamenight.features.backup.file import read_backup
from gamenight.progress.summary import own_rating
from tests.support.rooms import Friends


class Rivals(Friends):
    def _attach(self, app, node):
        super()._attach(app, node)
        app.install(*assembly.progress(app, lambda: None))


def test_a_game_in_a_room_moves_both_peoples_ratings():
    friends = Rivals()
    host = friends.open("?game=zoo&guests=1&hints=0")
    guest = friends.join(host, "&hints=0")
    friends.click(guest, "menu", "resign", "confirm-yes")
    friends.wait(1)
    assert "A win" in host.text and "A resigned game" in guest.text
    [winner, _], [loser, _] = (own_rating(tab.device.storage, "zoo") for tab in (host, guest))
    assert loser < 25 < winner


def delete_the_game(friends, tab):
    [save] = tab.app.saves.all()
    friends.click(tab, f"delete-{save.id}", "confirm-yes")


def backed_up(friends, tab):
    """The logs that a backup of this device brings back."""
    other = friends.open("?profile=backup", storage=tab.device.storage)
    other.click("export")
    return [
        save.record["log"] for save in read_backup(other.device.downloads[-1][1]).saves.values()
    ]


@pytest.mark.parametrize("online", [True, False], ids=["in the ledger", "only noted"])
def test_a_game_that_is_deleted_and_rejoined_outlives_a_merge(online):
    friends = Rivals()
    host = friends.open("?game=zoo&guests=1&hints=0")
    guest = friends.join(host, "&hints=0")
    for _ in range(2):
        friends.click(guest, "home")
        guest.device.online = online
        delete_the_game(friends, guest)
        friends.shut(guest)
        friends.wait(1)
        guest = friends.join(host, storage=guest.device.storage)
    friends.click(guest, "home", "continue")
    guest = friends.reload(guest)
    assert (guest.page.me, guest.has("room-problem")) == (1, False)
    assert backed_up(friends, guest) == [host.session.save.record["log"]]


@pytest.mark.parametrize("late", [False, True], ids=["heard at once", "heard after a move"])
@pytest.mark.parametrize("role", [0, 1], ids=["host", "guest"])
def test_a_game_that_another_tab_deletes_goes_on_and_outlives_a_merge(role, late):
    friends = Rivals()
    host = friends.open("?game=zoo&guests=1&hints=0")
    tabs = [host, friends.join(host, "&hints=0")]
    delete_the_game(friends, friends.open(storage=tabs[role].device.storage))
    if not late:
        tabs[role].app.storage_changed()
    mover = host.match.actors[0]
    tabs[mover].page.scene.play(host.match.moves(mover)[0])
    friends.wait()
    tabs[role].app.storage_changed()
    log = host.session.save.record["log"]
    tabs[role] = friends.reload(tabs[role])
    friends.wait(15)
    assert [tab.session.save.record["log"] for tab in tabs] == [log, log]
    assert backed_up(friends, tabs[role]) == [log]
