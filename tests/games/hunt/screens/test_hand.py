import pytest

from gamenight.games.hunt.screens.hand import free_side
from tests.support.tab import Tab


@pytest.mark.parametrize(
    ("heroes", "sides"),
    [
        ([], [28]),
        ([433 + 250j], [152]),  # on the disc at the lower right
        ([500j], [28, 152, 0, 180]),  # on the disc below, with its head over this one
        ([250 + 433j, -250 + 433j], [0, 180, -28, -152]),
    ],
)
def test_the_hand_comes_from_a_side_without_a_hero(heroes, sides):
    assert free_side(heroes) in sides


def test_the_hand_is_drawn_behind_the_heroes():
    tab = Tab("?game=hunt&bots=easy&seed=1&pace=instant&hints=1")
    while "beckon" not in tab.html:
        tab.click(tab.next_hint())
    assert tab.html.index("beckon") < tab.html.index('id="doll-0"')
