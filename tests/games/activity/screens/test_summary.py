from pathlib import Path
from xml.etree import ElementTree

from tests.games.activity.positions import performing, start
from tests.games.activity.screens.playing import playing, stroke
from tests.support.device import FakeStorage
from tests.support.tab import Tab

SAMPLES = Path(__file__).parents[3] / "samples"


def evening():
    """The foxes draw twice and win. The whales mime in vain."""
    tab = playing(performing(start(cells=6), 4, text="acorn/<b>"))
    stroke(tab, (10, 10), (50, 50))
    tab.click("guessed-by-team-0", "pile-3", "take-pink", "peek", "go", "missed")
    tab.click("pile-3", "peek", "go", "tool-1")
    stroke(tab, (20, 20), (60, 900))
    tab.click("guessed-by-team-0", "end")
    return tab


def test_the_end_recalls_the_tasks_and_the_drawings():
    tab = evening()
    gallery, _, others = tab.html.partition('class="gallery"')[2].partition('class="played"')
    assert "Team Fox wins!" in tab.text
    assert "acorn/&lt;b&gt;" in gallery
    assert "M10 10 50 50" in gallery
    assert tab.match.state.board.turns[1].task.text in others


def test_the_winners_alone_cheer_on_the_podium():
    podium = evening().html.partition("activity podium")[2].partition("</h2>")[0]
    assert '#fox-cheer"' in podium and '#whale"' in podium
    assert podium.count("#trophy") == 1


def test_a_drawing_is_enlarged_leafed_through_and_saved():
    tab = evening()
    tab.click("drawing-0", "save-drawing", "next-drawing", "save-drawing")
    (name, _), (_, svg) = tab.device.downloads
    picture = ElementTree.fromstring(svg)
    (line,) = picture.iter("{http://www.w3.org/2000/svg}path")
    assert name == "acorn--b.png"
    assert (picture.get("width"), picture.get("height")) == ("800", "900")
    assert (line.get("d"), line.get("stroke")) == ("M20 20 60 900h0", "#d92b3f")
    tab.device.download_picture = lambda name, svg, failed: failed()
    tab.click("save-drawing")
    assert "could not make the picture" in tab.text
    tab.fire("viewer", "key", "Escape")
    assert (tab.has("viewer"), tab.has("ending")) == (False, True)


def test_stored_drawings_keep_the_sheet_that_they_were_drawn_on():
    for sample, height in (("activity-save-1.json", 600), ("activity-save-2.json", 950)):
        storage = FakeStorage()
        storage.items["match:sample"] = (SAMPLES / sample).read_text(encoding="utf-8")
        assert f'id="pad" viewBox="0 0 800 {height}"' in Tab("?match=sample", storage=storage).html
