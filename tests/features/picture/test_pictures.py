"""Pictures of moments: what they show, what they keep back, and that they stand alone."""

import os
import re
from random import Random
from xml.etree import ElementTree as xml

import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from gamenight.engine.bot import Plan
from gamenight.engine.seats import Seat
from gamenight.features.picture.export import Picture
from gamenight.features.picture.flattening import ATTRIBUTES, TAGS, Flattened
from gamenight.features.picture.kit import THEMES
from gamenight.features.picture.layout import layout
from gamenight.features.picture.lettering import EM
from gamenight.games.activity.rules.view import Step
from gamenight.games.registry import GAMES
from gamenight.tools.picture import kit_of, picture_of
from gamenight.ui.html import Locale, h
from tests.support.device import ASSETS
from tests.support.fuzzing import quick
from tests.support.matches import played, sample

RECORDS = ("zoo", "hunt", "hunt-together", "activity", "activity-family", "activity-sketches")
GOLD = "#ffcf24"


def advised(moment, seat, move):
    bot, moves = GAMES[moment.game.id].bot, [moment.game.parse(str(move))]
    hint = Plan(bot.explained(moment.view(seat), seat, moves))
    return Picture(layout(moment, seat, hint), kit_of(moment.game.id), Locale())


def lettered(svg):
    """The text that a picture shows, without spaces."""
    return "".join(chr(int(code, 16)) for code in re.findall(r'href="#u([0-9a-f]+)"', svg))


def assert_stands_alone(svg):
    root = xml.fromstring(svg)
    ids = [element.get("id") for element in root.iter() if element.get("id")]
    assert len(ids) == len(set(ids))
    assert {e.get("href") for e in root.iter() if e.get("href")} <= {f"#{id}" for id in ids}
    assert not re.findall(r"var\(|url\(|color-mix|pathLength|px\b| (?:class|style)=|<text", svg)
    for element in (inner for shown in root[3:] for inner in shown.iter()):
        assert element.tag.partition("}")[2] in TAGS
        assert set(element.attrib) <= set(ATTRIBUTES)


@pytest.mark.parametrize("name", RECORDS)
def test_any_moment_stands_alone_with_and_without_a_hint(name):
    """With `GAMENIGHT_EXAMPLES` it takes every moment."""
    match, rng = sample(name), Random(1)
    every = range(match.ply + 1)
    plies = every if "GAMENIGHT_EXAMPLES" in os.environ else (0, match.ply, *rng.sample(every, 4))
    for moment in map(match.at, plies):
        seat = max((*moment.actors, 0))
        plain = picture_of(moment, seat, language=rng.choice(("en", "ru", "be")))
        assert_stands_alone(plain.svg(rng.choice(THEMES)))
        assert GOLD not in plain.drawing["dark"]
        if moves := moment.moves(seat):
            assert_stands_alone(advised(moment, seat, rng.choice(moves)).svg("dark"))


def test_a_picture_has_the_colours_of_the_stage_in_each_theme():
    styles = (ASSETS / "styles/zoo/board.css").read_text("utf-8")
    dark, light = re.findall(r"--park: (#\w+)", styles)
    drawing = picture_of(sample("zoo").at(40), 0).drawing
    assert dark in drawing["dark"] and light not in drawing["dark"]
    assert light in drawing["light"] and dark not in drawing["light"]


def test_the_words_tell_the_zoo_as_its_log_left_it():
    # Seat 0 has taken a banana and laid it on a5, and then a bonus tile of grass on e4.
    own, rival = (picture_of(sample("zoo").at(9), seat).alternative for seat in (0, 1))
    assert own.startswith("Night at the Zoo. Round 1 of 3, draft 1 of 5. Normal bot is playing.")
    assert "A grass tile lies on e4 and a5." in own and "in hand" not in own
    assert "lies on" not in rival and re.search(r"A sand tile with [^.]* is in hand", rival)


def test_the_words_tell_the_hunt_as_its_log_left_it():
    # Seat 1 has rolled 3 5 6 3, and spent the threes on moving disc 3 and stepping onto it.
    words = picture_of(sample("hunt").at(13), 0).alternative
    assert "Player 2 is playing." in words and "The unused dice show 5 and 6." in words
    assert "Player 2 stands on disc 3." in words
    assert "lid, ball, ruler and marker." in words


def test_a_treasure_that_is_out_of_sight_is_pointed_to():
    far, near = played("hunt", moves=5), sample("hunt").at(40)
    assert ["#hunt-needle" in picture_of(each, 0).svg("dark") for each in (far, near)] == [
        True,
        False,
    ]


def test_a_hint_rings_its_cell_and_names_its_move():
    picture = advised(sample("zoo").at(5), 0, "place hand b4")
    assert (
        f'<rect height="100" rx="12" width="100" x="100" y="300" fill="none" stroke="{GOLD}"'
        in (picture.svg("light"))
    )
    assert re.search(r"Leo gives a hint\. .*b4", picture.alternative) and "b4" in lettered(
        picture.svg("dark")
    )


def test_a_dotted_arrow_keeps_its_number_of_dots_without_path_length():
    line = h("path", d="M0 0Q50 0 100 0", pathLength=4, stroke_dasharray="0 1")
    assert 'stroke-dasharray="0.0 25.0"' in Flattened(line, kit_of("hunt"), Locale(), "dark").markup


def test_a_task_shows_only_to_the_seats_that_may_see_it():
    match, seen = sample("activity"), set()
    for moment in map(match.at, range(9, 22)):
        presenter = moment.view(moment.view(None).board.presenter)
        if not presenter.secret:
            continue
        task = presenter.secret[0].text
        for seat in (None, *range(5)):
            picture = picture_of(moment, seat, hint=True)
            svg, may = picture.svg("light"), bool(moment.view(seat).secret)
            assert (task in svg, task.replace(" ", "") in lettered(svg)) == (may, may)
            seen.add((presenter.step, may))
    assert {(Step.PERFORMING, True), (Step.PERFORMING, False), (Step.SELECTING, False)} <= seen


def test_the_hint_of_a_solo_does_not_give_the_answer_away():
    moments = played("activity", ("Ann",), (), moves=12).backwards()
    moment = next(each for each in moments if each.view(0).step is Step.PERFORMING)
    svg = picture_of(moment, 0, hint=True).svg("light")
    assert GOLD in svg and moment.state.phase.task.text not in svg


@pytest.mark.parametrize("name", ['</desc><script>a("&', "\x00\ud800\uffff", "李雷", "🦊 fox"])
def test_a_name_stays_text_in_any_script(name):
    match = evolve(played(moves=0), seats=(Seat(name), Seat()))
    root = xml.fromstring(picture_of(match, 0).svg("light").encode())
    assert not [element for element in root.iter() if element.tag.endswith("script")]
    assert name in root[1].text or "\ufffd" in root[1].text


def test_only_the_letters_without_an_outline_are_left_to_a_font():
    parts = [part for part, _ in kit_of("zoo").typeface.placed("Aș שני מילים 🦊 Ж")]
    assert parts == ["A", "ș", "שני מילים 🦊", "Ж"]


@quick
@given(
    st.text(max_size=300) | st.text("ab Ж", max_size=300), st.integers(40, 600), st.integers(1, 3)
)
def test_any_text_is_fitted_into_its_room(text, room, most):
    typeface = kit_of("zoo").typeface
    lines, size = typeface.fitted(text, 20, room, most)
    assert len(lines) <= most and 13 < size <= 20
    assert all(typeface.width(line) * size / EM <= room + 1e-6 for line in lines)


def test_text_shrinks_and_wraps_before_it_is_cut():
    typeface = kit_of("zoo").typeface
    whole = typeface.width("one two") * 20 / EM
    assert typeface.fitted("one two", 20, whole, 1) == (["one two"], 20)
    assert typeface.fitted("one two", 20, whole * 0.7, 2) == (["one", "two"], 20)
    assert typeface.fitted("one two", 20, whole * 0.7, 1).lines == ["one two"]
    assert typeface.fitted("one two", 20, whole * 0.5, 1).lines[0].endswith("…")
