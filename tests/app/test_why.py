"""Leo's bubble, and what "Why?" opens."""

import re
from html import unescape

import pytest

from tests.support.tab import Tab

LINKS = {"zoo": "bots=easy", "hunt": "bots=easy", "activity": "humans=4"}


def text_of(tab, pattern):
    found = re.search(pattern, tab.html, re.DOTALL)[1]
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", found)).split())


def hinted(game):
    tab = Tab(f"?game={game}&{LINKS[game]}&seed=1&pace=instant&hints=1")
    tab.next_hint()
    return tab, tab.page.scene.hint.steps[0]


@pytest.mark.parametrize("game", LINKS)
def test_the_bubble_has_the_hint_alone_and_why_opens_the_rest(game):
    tab, step = hinted(game)
    bubble = text_of(tab, r'class="bubble-words">(.*?id="advice".*?)</div>')
    assert bubble.endswith(f"{step.action} {step.reasons[0]}")
    assert len(re.findall(r"[.!?]", bubble)) == 2
    tab.click("why")
    tab.wait(1)
    assert all(str(reason) in tab.text for reason in step.reasons)
    assert re.search(r"How it works .+ Rule [ZHA]\d", tab.text)
    other, cost = text_of(tab, r'id="next-best">(.*?)</p>').split(". ")
    assert f"{other}." != str(step.action) and re.search(r"about (\d|as good)", cost)
    tab.click(tab.next_hint())
    assert not tab.has("reasons") and tab.page.scene.hint.steps[0] == step


def test_leo_gives_a_hint_and_then_its_reasons():
    tab = Tab("?game=zoo&humans=1&seed=1")
    assert not tab.has("why")
    tab.click("hint")
    tab.next_hint()
    assert tab.has("why") and not tab.has("hint")


def test_leo_shows_that_he_is_thinking_until_the_hint_comes():
    tab = Tab("?game=zoo&humans=1&seed=1")
    assert not tab.having("aria-busy")
    tab.handlers["hint", "click"]()
    assert tab.having("aria-busy") == ["hint"]
    tab.next_hint()
    assert not tab.having("aria-busy")


def test_a_late_answer_does_not_open_the_reasons_again():
    tab, _ = hinted("zoo")
    tab.handlers["why", "click"]()
    tab.app.overlays.close_dialog()
    tab.wait(1)
    assert not tab.has("reasons")


def test_a_cell_that_the_hint_does_not_advise_shows_its_own_preview():
    tab, _ = hinted("zoo")
    while not (gold := tab.next_hint()).startswith("cell-"):
        tab.click(gold)
    tab.click(next(c for c in tab.having("data-move") if c.startswith("cell-") and c != gold))
    assert text_of(tab, r'id="prompt"[^>]*>(.*?)</p>').startswith("On ")
    assert str(tab.page.scene.hint.steps[0].action) in tab.text
