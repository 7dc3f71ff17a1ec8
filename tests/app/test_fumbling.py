import os

import pytest

from tests.support.tab import Tab

CLICKS = int(os.environ.get("GAMENIGHT_CLICKS", "500"))


@pytest.mark.parametrize("game", ["zoo&humans=2&bots=easy", "hunt&bots=easy", "activity&humans=4"])
def test_random_clicks_and_keys_meet_no_error_and_no_dead_end(game):
    tab = Tab(f"?game={game}&seed=1&hints=1")
    tab.fumble(CLICKS, seed=1)
    tab = tab.reload()
    tab.session.save.guided = tab.session.save.mine
    tab.session.notify()
    tab.follow_hints()
    assert tab.match.result
