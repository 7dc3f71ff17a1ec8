"""The Share dialog in the whole app: its preview, its snippets and its pictures."""

import json
import re
import zlib
from base64 import urlsafe_b64decode
from html import unescape

from gamenight.app.shell.link import Link
from gamenight.browser import assembly
from gamenight.engine.record import pack_record
from gamenight.features.picture import export
from gamenight.features.share.fragment import read_fragment, write_fragment
from gamenight.features.share.notes import with_notes
from tests.features.review.replays import with_progress
from tests.features.share.test_offer import tags_in
from tests.support.matches import played
from tests.support.tab import Tab

GOLD = "#ffcf24"


def open_tab(address):
    return Tab(address, lambda app: app.install(*assembly.sharing(app)))


def sharing(match=None, query=""):
    match = match or played(moves=8)
    tab = open_tab(f"?game={match.game.id}{query}#{write_fragment(pack_record(match))}")
    tab.click("review-share")
    return tab


def copied(tab, name):
    tab.click(f"copy-{name}")
    return tab.device.clipboard


def previewed(tab):
    return unescape(re.search(r'<iframe src="([^"]*)"', tab.html)[1])


def drawing_in(address):
    return json.loads(zlib.decompress(urlsafe_b64decode(address.partition("&drawing=")[2] + "==")))


def test_the_preview_is_the_frame_that_is_copied_at_its_width_and_theme():
    tab = sharing()
    tab.click("share-width-360", "share-theme-dark")
    ((_, frame),) = tags_in(copied(tab, "frame"))
    assert frame["src"] == previewed(tab) and "theme=dark" in frame["src"]
    assert "max-width:360px" in frame["style"] and "--width:360" in tab.html
    _, (_, element) = tags_in(copied(tab, "script"))
    assert (element["theme"], element["style"]) == ("dark", "max-width:360px")
    assert frame["src"].endswith(f"#record={element['record']}&drawing={element['drawing']}")
    assert "drawing" not in copied(tab, "link") and "theme" not in copied(tab, "link")


def test_an_embed_keeps_its_authors_language_unless_the_readers_is_chosen():
    tab = sharing(query="&lang=ru")
    assert tags_in(copied(tab, "script"))[1][1]["lang"] == "ru"
    assert "lang=ru" in copied(tab, "frame") and "lang=" not in copied(tab, "link")
    tab.click("share-language-auto")
    assert "lang=" not in copied(tab, "script") + copied(tab, "frame")


def test_a_replay_is_shared_with_its_notes_unless_they_are_switched_off():
    tab = open_tab(f"?game=zoo#{write_fragment(with_notes(pack_record(played()), {40: 'Oh!'}))}")
    tab.click("review-share")
    assert "Oh!" in open_tab(copied(tab, "link").removeprefix(tab.device.home)).text
    tab.click("share-notes")
    assert "notes" not in read_fragment(copied(tab, "link").partition("#")[2])


def test_a_frames_address_opens_its_moment():
    address = previewed(sharing(played(), "&at=40")).removeprefix("http://localhost/")
    assert 'data-at="40"' in open_tab(address).html
    assert drawing_in(address)["of"].startswith("40/0/")


def test_a_drawing_that_is_too_long_is_left_out(monkeypatch):
    monkeypatch.setattr(export, "MAX_DRAWING", 100)
    assert re.search(r"#record=[\w-]+$", previewed(sharing()))


def test_without_names_neither_the_poster_nor_the_picture_has_them():
    tab = sharing()
    capital_a_and_n = r'href="#u41"/><use href="#u6e"'
    assert capital_a_and_n in drawing_in(previewed(tab))["light"]
    tab.click("share-names")
    assert capital_a_and_n not in drawing_in(previewed(tab))["light"]
    tab.click("share-as-picture", "share-svg")
    assert b"Ann" not in tab.device.downloads[0][1]


def test_a_puzzle_carries_its_question_and_not_its_answer():
    tab = sharing(played(), "&at=40")
    tab.click("share-solve")
    tab.type("share-question", '"><b>Why? & how #1')
    link = Link.read(copied(tab, "link").removeprefix(tab.device.home))
    assert (link.get("solve"), link.get("question")) == ("1", '"><b>Why? & how #1')
    assert read_fragment(link.fragment) == pack_record(played().at(40))
    assert tags_in(copied(tab, "script"))[1][1]["question"] == link.get("question")
    assert "question" not in previewed(tab)
    tab.wait(1)
    assert "question" in previewed(tab)


def test_a_picture_is_downloaded_with_the_hint_only_if_asked_and_a_poster_never_has_it():
    tab = sharing()
    tab.click("share-as-picture", "share-svg", "picture-hint", "picture-theme-dark", "share-png")
    (plain_name, plain), (name, hinted) = tab.device.downloads
    assert (plain_name, name) == (f"zoo-{played(moves=8).ply}.svg", plain_name[:-3] + "png")
    assert b"a hint" not in plain and "a hint" in hinted and "a hint" in copied(tab, "alt")
    tab.click("share-as-frame")
    assert GOLD not in drawing_in(previewed(tab))["dark"]


def test_a_picture_leads_to_the_link_from_html_and_from_markdown():
    tab = sharing()
    tab.click("share-as-picture")
    link, words = copied(tab, "link"), copied(tab, "alt")
    tab.type("share-address", "https://a.example/my (1).png")
    (_, anchor), (_, image) = tags_in(copied(tab, "html"))
    assert (anchor["href"], image["alt"]) == (link, words)
    assert image["src"] == "https://a.example/my (1).png"
    assert image["style"] == "max-width:100%"  # or it widens a phone's page
    assert copied(tab, "markdown") == f"[![{words}](https://a.example/my%20%281%29.png)]({link})"


def test_a_running_secret_game_is_pictured_as_a_spectator_sees_it():
    tab = open_tab("?game=activity&humans=4&seed=1")
    tab.click("pile-3")
    tab.wait(1)
    tasks = [task.text for task in tab.match.state.phase.tasks]
    tab.click("menu", "share", "share-as-picture", "share-svg")
    assert not [
        task for task in tasks if task.encode() in tab.device.downloads[0][1].split(b"<defs>")[0]
    ]
    assert not tab.has("picture-hint") and "#record" not in tab.html


def test_a_running_rated_game_has_a_picture_but_no_hint():
    tab = Tab("?game=zoo&bots=easy", with_progress)
    tab.click("menu", "share", "share-as-picture")
    assert tab.has("share-png") and not tab.has("picture-hint") and "#record" not in tab.html


def test_without_a_connection_the_snippets_work_and_the_picture_can_be_tried_again():
    tab = sharing()
    tab.click("share-dialog-close")
    tab.device.online = False
    tab.click("review-share")
    assert "#record=" in copied(tab, "frame")
    tab.click("share-as-picture")
    assert "could not be loaded" in tab.text
    tab.device.online = True
    tab.click("share-retry")
    assert tab.has("share-png")


def test_a_png_that_the_browser_cannot_make_says_so():
    tab = sharing()
    tab.device.download_picture = lambda name, svg, failed: failed()
    tab.click("share-as-picture", "share-png")
    assert "could not make the picture" in tab.text
