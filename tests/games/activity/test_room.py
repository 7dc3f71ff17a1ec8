"""Activity with a device each: whole apps on a simulated network."""

import re

import pytest

from gamenight.games.activity.referee.ink import points_of
from gamenight.games.activity.referee.notes import drawing_in, sand_in, strokes_in
from gamenight.games.activity.rules.editions import CLUE_LIMIT
from gamenight.ui.html import Pointer
from tests.games.activity.positions import pawns
from tests.support.rooms import Friends


class Party:
    """A shared screen hosts. Ann presents to Cat, and Bob and Dan are their rivals."""

    def __init__(self):
        self.friends = Friends()
        self.screen = self.friends.open("?game=activity&humans=0&guests=4&seed=1&pace=instant")
        self.phones = [self.friends.join(self.screen, "&hints=1") for _ in range(4)]
        self.ann, self.bob, self.cat, self.dan = self.phones
        self.click = self.friends.click

    def turn_the_sand(self, colour):
        self.click(self.ann, "pile-3", f"take-{colour}", "peek", "ready", "go")
        assert not self.screen.match.state.phase.task.red
        return self.screen.match.state.phase.task.text

    def say(self, tab, text):
        tab.type("say", text)
        self.click(tab, "send")


def known_to(tab):
    """All that a device's screen is given."""
    scene = tab.page.scene
    return f"{scene.view} {scene.notes} {scene.latest} {tab.html}"


def strokes_at(tab):
    return strokes_in(tab.session.source.notes)


def test_the_task_reaches_the_presenter_and_the_rivals_and_nobody_else():
    party = Party()
    task = party.turn_the_sand("pink")
    knowing = [task in known_to(tab) for tab in (party.screen, *party.phones)]
    assert knowing == [False, True, True, False, True]
    assert task not in "".join(party.cat.node.heard)
    party.click(party.bob, "peek")
    assert task in party.bob.text


def test_the_drawing_appears_live_for_all_and_for_one_who_rejoins():
    party = Party()
    party.turn_the_sand("sky")
    for pointer in (Pointer("down", 10, 10), Pointer("move", 90, 90)):
        party.ann.fire("pad", "pointer", pointer)
    party.friends.wait()
    (wet,) = strokes_at(party.cat)
    assert strokes_at(party.screen) == [wet]
    party.ann.fire("pad", "pointer", Pointer("up", 90, 90))
    cat = party.friends.reload(party.cat)
    assert strokes_at(cat) == [wet]
    party.click(party.ann, "undo-stroke")
    assert strokes_at(cat) == []


@pytest.mark.parametrize("hosting", [False, True])
def test_a_growing_stroke_redraws_every_screen_but_its_own(hosting):
    friends = Friends()
    host = friends.open(f"?game=activity&humans={int(hosting)}&guests={2 - hosting}&seed=1")
    guests = [friends.join(host) for _ in range(2 - hosting)]
    presenter, watcher = [host, *guests][-2:]
    friends.click(presenter, "pile-3", "take-sky", "peek", "ready", "go")
    presenter.fire("pad", "pointer", Pointer("down", 10, 10))
    scene = presenter.page.scene
    presenter.fire("pad", "pointer", Pointer("move", 90, 90))
    friends.wait()
    assert presenter.page.scene is scene
    assert strokes_in(watcher.page.scene.notes)


def test_a_view_that_shows_no_more_than_a_spectators_is_sent_once():
    party = Party()
    party.turn_the_sand("pink")
    views = [
        [f for f in tab.node.heard if '"views"' in f][-1].count('"pawns"') for tab in party.phones
    ]
    assert views == [2, 2, 1, 2]


def test_clues_and_guesses_are_typed_and_the_right_one_ends_the_turn():
    party = Party()
    task = party.turn_the_sand("mint")
    party.say(party.ann, f"It is {task}")
    party.say(party.ann, "Think hard")
    assert "Think hard" in party.screen.text
    assert task not in known_to(party.cat)
    party.say(party.cat, task + "zz")
    assert ["Close!" in tab.text for tab in party.phones] == [False, False, True, False]
    assert task not in known_to(party.screen)
    party.say(party.cat, task.upper())
    assert pawns(party.screen.match) == (3, 0)


def test_a_called_foul_is_confirmed_and_its_presenter_may_correct_it():
    party = Party()
    party.turn_the_sand("pink")
    party.click(party.dan, "call-foul")
    assert "calls a foul" in party.ann.text
    party.click(party.ann, "no-foul")
    party.click(party.bob, "call-foul")
    party.click(party.screen, "foul")
    assert [tab.has("correct") for tab in party.phones] == [True, False, False, False]
    party.click(party.ann, "correct", "correct-to-guessed-by-team-0")
    assert pawns(party.screen.match) == (3, 0)


def test_the_host_skips_an_absent_presenter_and_replaces_them_with_a_latecomer():
    party = Party()
    party.turn_the_sand("pink")
    party.friends.shut(party.ann)
    party.friends.join(party.screen)
    party.click(party.screen, "players", "skip", "company")
    *_, give = [name for name, _ in party.screen.handlers if re.fullmatch(r"seat-\w+", name)]
    party.click(party.screen, give, "room-dialog-close")
    party.click(party.screen, "players", "seat-0-leaves")
    assert party.screen.match.state.board.teams[0].members == (2, 4)
    assert party.cat.having("data-hint")


def test_all_hear_that_the_presenter_is_gone_and_the_host_skips_them_with_one_tap():
    party = Party()
    party.click(party.ann, "home")
    assert "Player 1 is not connected." in party.bob.text
    assert [tab.has("skip-absent") for tab in (party.screen, party.bob)] == [True, False]
    party.click(party.screen, "skip-absent")
    assert party.cat.having("data-hint")
    assert "is not connected." not in party.bob.text


def test_a_latecomer_who_is_seated_during_a_turn_joins_the_team_behind_after_it():
    party = Party()
    party.turn_the_sand("pink")
    late = party.friends.join(party.screen)
    party.click(late, "give-name")
    late.type("name-0", "Otter")
    party.click(late, "room-dialog-close")
    party.click(party.screen, "seat-latecomer")
    assert party.screen.match.state.board.bench == (4,)
    party.click(party.ann, "guessed-by-team-0")
    assert party.screen.match.state.board.teams[1].members == (1, 3, 4)
    assert "Otter joins Team Whale." in late.text
    party.click(party.screen, "players", "seat-4-leaves")
    assert party.screen.match.state.board.bench == (4,)


def test_the_prompt_is_lit_for_whoever_presents_or_guesses():
    party = Party()
    party.turn_the_sand("mint")
    lit = ['class="prompt yours"' in tab.html for tab in (party.screen, *party.phones)]
    assert lit == [False, True, False, True, False]


def test_a_guest_reads_the_options_that_the_host_chooses():
    friends = Friends()
    host = friends.open("?game=activity&guests=3")
    guest = friends.join(host)
    assert "Seconds in a turn 60" in guest.text
    assert "Deck" not in guest.text
    friends.click(host, "customise", "cells-19", "seconds-90", "language-ru", "add-words")
    host.type("pasted", "oak, elm, ash, fir, yew, pine")
    host.click("keep-words")
    friends.wait(5)
    assert "Track 19 cells Seconds in a turn 90" in guest.text
    assert "Deck ru Own words Only these" in guest.text


def test_an_endless_guess_is_cut_stays_text_and_keeps_its_sender_in_the_room():
    party = Party()
    party.turn_the_sand("mint")
    for _ in range(4):
        party.say(party.cat, '<b>"א' + "😀" * 10_000)
        party.friends.wait(1)
    assert '&lt;b&gt;"א😀' in party.ann.html
    assert "😀" * CLUE_LIMIT not in party.ann.html
    assert not party.cat.has("room-problem")


def seconds_left(party):
    return sand_in(party.screen.session.source.notes).left(party.friends.clock.now())


def draw(tab, start):
    for pointer in (Pointer("down", start, 10), Pointer("move", 90, 90), Pointer("up", 90, 90)):
        tab.fire("pad", "pointer", pointer)


def test_what_is_drawn_without_a_connection_arrives_afterwards():
    party = Party()
    party.turn_the_sand("sky")
    draw(party.ann, 10)
    draw(party.ann, 20)
    party.friends.wait()
    party.ann.node.cut = True
    party.click(party.ann, "undo-stroke")
    draw(party.ann, 30)  # before the page knows that the channel is dead
    party.friends.wait(12)
    draw(party.ann, 40)
    party.ann.node.cut = False
    party.friends.wait(6)
    assert [points_of(stroke)[0][0] for stroke in strokes_at(party.cat)] == [10, 30, 40]


@pytest.mark.parametrize(("who", "waits"), [("ann", True), ("cat", True), ("bob", False)])
def test_the_sand_waits_for_the_presenter_and_the_last_guesser(who, waits):
    party = Party()
    party.turn_the_sand("mint")
    tab = getattr(party, who)
    party.click(tab, "home")
    assert "has lost the connection." in party.dan.text
    party.friends.wait(20)
    assert ("The sand waits" in party.dan.text) == waits
    party.click(tab, "continue")
    assert "is back." in party.dan.text
    party.friends.wait(5)
    assert seconds_left(party) == (55 if waits else 35)


def test_the_presenter_may_go_on_without_the_guessers_phone_and_all_hear_who_left():
    party = Party()
    party.turn_the_sand("mint")
    party.click(party.cat, "company", "leave-room", "confirm-yes")
    assert "Player 3 has left the game." in party.bob.text
    party.click(party.ann, "pause")
    party.friends.wait(10)
    assert seconds_left(party) == 50


def test_a_phone_takes_over_from_the_screen_with_the_drawings_and_the_built_in_deck():
    friends = Friends()
    screen = friends.open("?game=activity&humans=0&guests=4&seed=1&pace=instant")
    friends.click(screen, "tv-switch", "customise", "add-words")
    screen.type("pasted", "oak, elm, ash, fir, yew, pine")
    screen.click("keep-words")
    friends.wait(2)
    phones = ann, bob, *_ = [friends.join(screen, "&hints=1") for _ in range(4)]
    friends.click(ann, "pile-3", "take-sky", "peek", "ready", "go")
    draw(ann, 10)
    friends.click(ann, "missed")
    friends.click(bob, "pile-3", "take-sky", "peek", "ready", "go", "missed")
    friends.click(phones[2], "pile-3")
    friends.shut(screen)
    phones = [friends.reload(phone) for phone in phones]
    friends.wait(45)
    (host,) = (tab for tab in phones if tab.session.source.host)
    assert "the built-in deck is in play" in host.text
    assert drawing_in(host.session.source.notes, 0)
    friends.click(phones[2], "pile-3")
    assert phones[2].has("take-sky")
    assert len(host.match.state.board.turns) == 2
