from gamenight.features.embed.feature import Embed
from tests.support.tab import Tab


def framed(address):
    posted = []

    def attach(app):
        app.embed = Embed(app.navigator, posted.append)
        app.install(app.embed.declare())

    tab = Tab(address, attach)
    return tab, posted


def resign(tab):
    tab.click("menu", "resign", "confirm-yes")


def test_the_site_hears_of_each_start_and_each_result_once():
    tab, posted = framed("?game=zoo&bots=easy&embed=1&hints=1")
    for _ in range(4):
        tab.click(tab.next_hint())
    resign(tab)
    tab.click("rematch")
    start, result, rematch = posted
    assert [message["type"] for message in posted] == ["start", "result", "start"]
    assert start["detail"]["bots"] == [None, "easy"]
    assert result["detail"]["winners"] == (1,)
    assert start["detail"]["match"] == result["detail"]["match"] != rematch["detail"]["match"]


def test_looking_at_a_finished_match_is_no_new_result():
    tab, posted = framed("?game=zoo&bots=easy&embed=1")
    resign(tab)
    posted.clear()
    tab.reload()
    assert posted == []


def test_the_site_never_learns_the_name_of_a_player():
    tab, posted = framed("?embed=1")
    tab.app.preferences.change(name="Ann")
    tab.click("play-zoo")
    resign(tab)
    assert "Ann" in tab.text
    assert len(posted) == 2
    assert "Ann" not in str(posted)


def test_a_page_that_is_not_an_embed_tells_nothing():
    assert framed("?game=zoo&bots=easy")[1] == []


def test_a_form_asks_for_its_height_and_a_board_for_none():
    tab, posted = framed("?game=zoo&embed=1")
    embedding = tab.app.embed
    embedding.measured(lambda: 500)
    embedding.measured(lambda: 500)
    tab.click("start")
    embedding.measured(lambda: 500)
    sizes = [message["detail"]["height"] for message in posted if message["type"] == "size"]
    assert sizes == [500, None]
