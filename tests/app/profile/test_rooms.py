from gamenight.app.progress import Progress
from gamenight.app.standing import own_rating
from tests.app.profile.players import FakeOutside
from tests.support.rooms import Friends


class Rivals(Friends):
    def _attach(self, app, node):
        super()._attach(app, node)
        app.addons.append(Progress(app, FakeOutside(app.device, None)))


def test_a_game_in_a_room_moves_both_peoples_ratings():
    friends = Rivals()
    host = friends.open("?game=zoo&guests=1&hints=0")
    guest = friends.join(host, "&hints=0")
    friends.click(guest, "menu", "resign", "confirm-yes")
    friends.wait(1)
    assert "A win" in host.text and "A resigned game" in guest.text
    [winner, _], [loser, _] = (own_rating(tab.device.storage, "zoo") for tab in (host, guest))
    assert loser < 25 < winner
