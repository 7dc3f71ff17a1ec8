"""Whatever a parameter holds, an embed shows a screen, and the text stays text."""

import re
from html import unescape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamenight.app.shell.link import Link
from gamenight.browser import assembly
from gamenight.engine.match import Match
from gamenight.engine.record import pack_record
from gamenight.engine.seats import Seat
from gamenight.features.embed.place import Place
from gamenight.features.share.fragment import write_fragment
from gamenight.games.registry import game_named
from tests.features.daily.test_daily import Dealt
from tests.support.device import ASSETS
from tests.support.fuzzing import quick
from tests.support.network import FakeNetwork
from tests.support.tab import Tab

HOSTILE = "<img src=x>"
RECORD = write_fragment(pack_record(Match.start(game_named("zoo"), [Seat()], {}).settle(1)))
LISTS = re.findall(r"(?:VALUES|SWITCHES) = \[(.*?)\]", (ASSETS / "embed.js").read_text(), re.S)
NAMES = [*re.findall(r'"(\w+)"', "".join(LISTS)), "match", "from", "profile", "slot"]
VALUES = st.sampled_from([HOSTILE, "-1", "1", "99999", "9" * 5000, "\u202e\0", "٣", ""])


def embed(fragment="", **params):
    address = str(Link({"game": "zoo", **params, "embed": "1"}, fragment))

    def attach(app):
        node = FakeNetwork(app.device.clock).node()
        app.install(
            assembly.rooms(app, node.connect, lambda *_: None, lambda: None),
            assembly.puzzles(app),
            *assembly.sharing(app),
            Place(app.navigator, app.saves, address).declare(),
        )

    return Tab(address, attach)


def line_in(tab):
    return unescape(re.search(r'id="(?:refusal|problem)"[^>]*>([^<]+)', tab.html)[1])


@pytest.mark.parametrize("name", ["game", "humans", "bots", "guests", "room", "puzzle"])
def test_a_value_that_makes_no_game_is_quoted_in_one_line(name):
    assert f"“{HOSTILE}”" in line_in(embed(**{name: HOSTILE}))


@pytest.mark.parametrize("way", [{}, {"play": "1"}, {"solve": "1"}])
def test_a_moment_that_cannot_be_shown_gets_one_line(way):
    for name in ("at", "seat"):
        assert f"“{name}” must be a number" in line_in(embed(RECORD, **way, **{name: HOSTILE}))
    assert "cut short" in line_in(embed(RECORD[:40], **way))
    assert "too long" in line_in(embed(RECORD + "A" * 100_000, **way))


@quick
@given(st.dictionaries(st.sampled_from(NAMES), VALUES, max_size=3), st.sampled_from(["", RECORD]))
def test_any_parameters_lead_to_a_screen(params, fragment):
    tab = embed(fragment, **params)
    assert tab.app.navigator.ready and HOSTILE not in tab.html


class Learner(Dealt):
    def _join(self, app):
        app.install(assembly.lessons(app), assembly.puzzles(app))
        super()._join(app)


@quick
@given(
    st.sampled_from(["zoo", "hunt", "activity", ""]),
    st.dictionaries(
        st.sampled_from(["puzzle", "lesson", "back", "daily", "rule"]),
        VALUES | st.sampled_from(["0", "daily", "all", "next", "Z11"]) | st.text(max_size=4),
        min_size=1,
    ),
)
def test_any_puzzle_lesson_or_deal_leads_to_a_screen(game, params):
    tab = Learner(str(Link({"game": game, **params})))
    assert tab.app.navigator.ready and HOSTILE not in tab.html
