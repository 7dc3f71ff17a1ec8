"""Hints, the coach and the review never contradict each other, in the whole app."""

import pytest

from gamenight.browser import assembly
from tests.support.tab import Tab


@pytest.mark.parametrize("query", ["game=zoo&humans=1&bots=", "game=hunt&bots=easy"])
def test_whoever_follows_the_gold_makes_no_mistake(query):
    def attach(app):
        app.install(*assembly.sharing(app))

    tab, clicks = Tab(f"?{query}&hints=1&pace=instant&seed=4", attach), 0
    while gold := tab.next_hint():
        assert not tab.has("remark")
        tab.click(gold)
        clicks += 1
        if clicks % 7 == 0:
            tab = tab.reload()  # which asks for a new hint in mid-turn
    tab.click("ending-review")
    assert "No turn cost much" in tab.text
