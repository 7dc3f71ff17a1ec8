import pytest

from gamenight.browser import assembly
from gamenight.engine.seats import Seat
from gamenight.features.backup.file import read_backup
from gamenight.progress.rated import is_committed
from gamenight.progress.summary import own_rating
from tests.features.profile.players import Player, results, save_of, zoo_match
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


def play(friends, tabs, until):
    """These tabs' people make their first legal moves."""
    while not until():
        for tab in tabs:
            if moves := tab.page.scene.moves:
                tab.page.scene.play(moves[0])
        friends.clock.wait(2)
    friends.wait()


def test_a_seat_that_a_bot_played_wins_nothing_even_after_reloads():
    friends = Rivals()
    host = friends.open("?game=zoo&guests=1&hints=0")
    guest = friends.join(host, "&hints=0")
    play(friends, [host], lambda: len(host.session.source.stand_in_moves) > 4)
    play(friends, [host], lambda: is_committed(host.session.save))
    host, guest = friends.reload(host), friends.reload(guest)
    friends.wait(15)
    assert is_committed(host.session.save)
    friends.click(host, "menu", "resign", "confirm-yes")
    for _ in range(2):
        assert guest.match.result.winners == (1,)
        assert "A bot made over a quarter of your moves" in guest.text
        guest = friends.reload(guest)
    assert results(guest) == []
    assert own_rating(host.device.storage, "zoo")[0] < 25


def test_a_loss_that_a_bot_suffered_still_counts_and_a_short_absence_costs_nothing():
    seats = (Seat(), Seat())
    match = zoo_match(seats=seats)
    [winner] = match.result.winners

    def counted(seat, share):
        made = [seat] * int(share * sum(event.actor == seat for event in match.log))
        extras = {"progress": True, "stand-in moves": made}
        save = save_of(match, mine=(seat,), origin="room", extras=extras)
        player = Player().shelve(save)
        return player.rating() - 1500, player.xp

    assert min(counted(winner, 0.2)) > 0
    assert counted(winner, 0.3) == (0, 0)
    assert counted(1 - winner, 0.3) == (counted(1 - winner, 0)[0], 0) < (0, 0)


@pytest.mark.parametrize("way", ["deleting it", "giving up the seat"])
def test_coming_back_to_a_rated_game_for_hints_is_still_a_loss(way):
    friends = Rivals()
    host = friends.open("?game=zoo&guests=1&hints=0")
    guest = friends.join(host, "&hints=0")
    play(friends, [host, guest], lambda: is_committed(guest.session.save))
    if way == "deleting it":
        friends.click(guest, "home")
        delete_the_game(friends, guest)
    else:
        friends.click(guest, "company", "leave-room")
        assert "count as a loss" in guest.text
        friends.click(guest, "confirm-yes")
    friends.wait(2)
    friends.shut(guest)
    guest = friends.join(host, "&hints=1", storage=guest.device.storage)
    friends.click(host, "menu", "resign", "confirm-yes")
    assert own_rating(guest.device.storage, "zoo")[0] < 25
