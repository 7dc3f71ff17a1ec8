"""A selection can outlast the moves that it was made among."""

import pytest
from attrs import evolve

from gamenight.game_api.scene import still
from gamenight.games.zoo.rules.moves import Source
from gamenight.games.zoo.rules.pieces import Action
from gamenight.games.zoo.screens.board import district
from gamenight.games.zoo.screens.choices import Choices, Selection
from gamenight.ui.html import Locale, render
from tests.support.tab import Tab


@pytest.mark.parametrize(
    "picked",
    [Selection(animal=6), Selection(Source.HAND, cell=0), Selection(spend=Action.DOUBLE)],
    ids=["animal", "tile", "arrow"],
)
def test_nothing_counts_as_picked_once_the_moves_are_gone(picked):
    match = Tab("?game=zoo&humans=1&seed=1&pace=instant").match
    choices = Choices(evolve(still(match, 0), mine=(0,)), picked)
    assert (choices.animal, choices.tile, choices.spend) == (None, None, None)
    assert "data-move" not in render(district(choices.board, choices), Locale()).html
