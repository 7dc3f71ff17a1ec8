from html.parser import HTMLParser

import pytest

from gamenight.app.shell.link import Link
from gamenight.engine.record import pack_record
from gamenight.engine.seats import Seat
from gamenight.features.share.fragment import read_fragment
from gamenight.features.share.notes import notes_of
from gamenight.features.share.offer import Offer, Purpose
from gamenight.features.share.snippets import ALLOW, frame_snippet, markdown_snippet, script_snippet
from gamenight.games.registry import GAMES
from tests.support.device import ASSETS
from tests.support.matches import played, sample


def offer_of(match, **moment):
    return Offer(GAMES[match.game.id], match.seats, match, **moment)


def tags_in(html):
    parser, tags = HTMLParser(), []
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.feed(html)
    return tags


def test_a_link_to_step_through_holds_the_whole_record_and_names_the_moment():
    link = offer_of(played(), seat=1, ply=40).link(Purpose.STEP, hints=True)
    assert link.params == {"game": "zoo", "at": "40", "seat": "1"}
    assert read_fragment(link.fragment) == pack_record(played())


def test_a_link_to_play_on_does_not_tell_what_came_next():
    link = offer_of(played(), seat=0, ply=40).link(Purpose.PLAY, hints=True)
    assert link.params == {"game": "zoo", "seat": "0", "play": "1", "hints": "1"}
    assert read_fragment(link.fragment) == pack_record(played().at(40))


def test_nobody_is_offered_to_play_on_from_the_end():
    assert offer_of(played()).purposes == [Purpose.STEP, Purpose.NEW]


def test_names_can_be_left_out():
    link = offer_of(played()).link(Purpose.STEP, names=False)
    assert [seat["name"] for seat in read_fragment(link.fragment)["seats"]] == ["", ""]


@pytest.mark.parametrize("purpose", Purpose)
def test_an_unfinished_secret_game_gives_no_record_whatever_is_asked(purpose):
    offer = offer_of(played("activity", ("",) * 4, (), moves=0))
    assert offer.purposes == [Purpose.NEW]
    assert str(offer.link(purpose)) == "?game=activity&humans=4"


@pytest.mark.parametrize(
    ("seats", "address"),
    [
        ([Seat("Ann")], "?game=zoo&humans=1"),
        ([Seat("Ann"), Seat(bot="easy"), Seat(bot="hard")], "?game=zoo&bots=easy,hard"),
        ([Seat(), Seat(), Seat(bot="easy")], "?game=zoo&humans=2&bots=easy"),
        ([Seat(bot="hard"), Seat(bot="mcts")], "?game=zoo&bots=normal"),
    ],
)
def test_a_new_game_has_the_same_lineup_and_at_least_one_person(seats, address):
    assert str(Offer(GAMES["zoo"], seats, None).link(Purpose.NEW)) == address


def test_the_plain_frame_waits_behind_a_poster():
    snippet = frame_snippet("https://a.example/play/", Link({"game": "zoo"}, "record=eN"), "Zoo")
    ((tag, attributes),) = tags_in(snippet)
    assert tag == "iframe"
    assert attributes["src"] == "https://a.example/play/?game=zoo&embed=1&poster=1#record=eN"


def test_the_script_lies_beside_the_page_and_the_element_repeats_the_link():
    link = Link({"game": "zoo", "seat": "1", "play": "1"}, "record=eN")
    assert tags_in(script_snippet("https://a.example/play/index.html", link)) == [
        ("script", {"src": "https://a.example/play/embed.js", "async": None}),
        ("game-night", {"game": "zoo", "seat": "1", "play": None, "poster": None, "record": "eN"}),
    ]


def test_markup_in_a_snippet_stays_text():
    markup = '"><script>alert(1)</script>'
    ((_, attributes),) = tags_in(frame_snippet(markup, Link(), markup))
    assert attributes["title"] == markup
    assert len(tags_in(script_snippet(markup + "/", Link({"seed": markup})))) == 2


def test_markup_in_markdown_stays_text():
    snippet = markdown_snippet("https://a.example/?q=a)b", "](x) <b>", "a b.png")
    assert snippet == r"[![\](x) \<b\>](a%20b.png)](https://a.example/?q=a%29b)"


def test_the_plain_frame_is_allowed_what_the_element_allows():
    ((_, attributes),) = tags_in(frame_snippet("", Link(), "Zoo"))
    assert attributes["allow"] == ALLOW
    assert f'allow: "{ALLOW}"' in (ASSETS / "embed.js").read_text("utf-8")


def test_only_a_replay_carries_the_notes_and_then_it_names_its_moment():
    offer, last = offer_of(played(), ply=40, notes={50: "Oh!"}), played().ply
    assert notes_of(read_fragment(offer.link(Purpose.STEP).fragment), last) == {50: "Oh!"}
    for link in (offer.link(Purpose.STEP, notes=False), *map(offer.link, offer.purposes[1:3])):
        assert "notes" not in read_fragment(link.fragment)
    assert offer_of(played(), notes={50: "Oh!"}).link(Purpose.STEP).get("at") == str(last)


def test_a_puzzle_is_set_for_the_seat_that_is_to_move():
    match = played("hunt", moves=30)
    (mover,) = match.actors
    assert offer_of(match, seat=1 - mover).link(Purpose.SOLVE).get("seat") == str(mover)
    assert Purpose.SOLVE not in offer_of(sample("hunt"), ply=2).purposes  # the set-up
    assert Purpose.SOLVE not in offer_of(played("activity", ("",) * 4, ()), ply=0).purposes
