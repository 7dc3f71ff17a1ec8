from gamenight.features.offline.feature import Offline
from tests.support.tab import Tab


def outdated(app):
    offline = Offline(app.navigator, app.saves, lambda: None)
    app.install(offline.declare())
    offline.outdated = True


def test_an_update_is_offered_at_home_unless_the_reload_would_lose_a_game():
    tab = Tab(attach=outdated)
    assert tab.has("update")
    tab.device.storage.blocked = True
    tab.click("play-zoo")
    assert not tab.has("update")
    tab.click("home")
    assert (tab.has("continue"), tab.has("update")) == (True, False)
