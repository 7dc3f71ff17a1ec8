import re

from gamenight.games.activity.referee import ink
from gamenight.games.activity.screens.pad import TIP_POINTS
from gamenight.ui.html import Pointer
from tests.games.activity.screens.playing import at_the_pad, drawing, stroke


def spots(tab):
    return [[point[:2] for point in ink.points_of(line)] for line in drawing(tab)]


def test_the_pad_has_colours_an_eraser_undo_and_a_clear_that_can_be_undone():
    tab = at_the_pad()
    stroke(tab, (10, 10), (50, 50))
    tab.click("tool-2")
    stroke(tab, (5, 900))
    tab.click("tool-e")
    stroke(tab, (20, 20), (21, 21), (90, 90))
    assert [(s[0], [p[:2] for p in ink.points_of(s)]) for s in drawing(tab)] == [
        ("0", [(10, 10), (50, 50)]),
        ("2", [(5, 900)]),
        ("e", [(20, 20), (90, 90)]),
    ]
    tab.click("undo-stroke", "clear-pad")
    assert not drawing(tab)
    tab = tab.reload()
    tab.click("undo-stroke")
    assert len(drawing(tab)) == 2


def test_a_full_pad_says_so_and_clearing_makes_room():
    tab = at_the_pad()
    stroke(tab, *[(n % 2 * 50, n % 600) for n in range(6500)])
    assert "The pad is full" in tab.text
    tab.click("clear-pad")
    stroke(tab, (1, 1))
    assert len(drawing(tab)) == 1


def test_a_growing_stroke_shows_whole_though_only_its_tip_is_outlined_again():
    tab, way = at_the_pad(), [(10 * n, 5) for n in range(1, 61)]
    for number, spot in enumerate(way):
        tab.fire("pad", "pointer", Pointer("move" if number else "down", *spot))
    trail, tip = (tab.device.adjusted[id, "d"] for id in ("trail", "wet"))
    assert set(re.findall(r"[ML](\d+ \d+)", trail + tip)) == {f"{x} {y}" for x, y in way}
    assert tip.count("L") <= TIP_POINTS
    assert f'd="{trail}"' in tab.html


def test_on_paper_there_is_no_pad():
    assert not at_the_pad(paper=True).has("pad")


def test_a_stroke_that_leaves_the_pad_ends_at_the_edge_and_begins_again_where_it_returns():
    tab = at_the_pad()
    stroke(tab, (700, 100), (900, 200), (900, 500), (700, 700), (-700, 700), (-9, -9))
    assert spots(tab) == [[(700, 100), (800, 150)], [(800, 600), (700, 700), (0, 700)]]


def test_a_resting_thumb_leaves_no_dot_and_keeps_no_pen_from_being_taken():
    tab = at_the_pad()
    stroke(tab, (5, 5), end="cancel")
    tab.fire("tool-3", "pointer", Pointer("down", 0, 0))
    stroke(tab, (9, 9))
    assert (spots(tab), drawing(tab)[0][0]) == ([[(9, 9)]], "3")


def test_the_sheet_grows_with_the_drawing_so_that_every_screen_shows_all_of_it():
    tab = at_the_pad()
    stroke(tab, (10, 10), (790, 590))
    assert 'viewBox="0 0 800 600"' in tab.html
    stroke(tab, (10, 10), (50, 950))
    assert 'viewBox="0 0 800 950"' in tab.reload().html
