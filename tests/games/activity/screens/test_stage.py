"""Activity on one device, through the whole app."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamenight.game_api.scene import still
from gamenight.games.activity.screens import SCREENS
from gamenight.ui.html import Locale, Pointer, render
from tests.games.activity.positions import drawn, pawns, performing, play, start, turn
from tests.games.activity.screens.playing import at_the_pad, playing
from tests.games.activity.tables import STROKE
from tests.support.device import FakeDevice
from tests.support.fuzzing import quick
from tests.support.tab import Tab


def seconds_shown(tab):
    return int(re.search(r'class="digits lettered">(\d+)<', tab.html)[1])


@pytest.mark.parametrize("party", ["1", "2", "3", "4", "7&bots=hard", "16"])
def test_the_gold_control_alone_plays_a_whole_game(party):
    tab = Tab(f"?game=activity&humans={party}&hints=1&seed=1&pace=instant")
    tab.follow_hints()
    assert tab.match.result.winners
    assert tab.match.state.board.turns[0].task.text in tab.text


@pytest.mark.parametrize("people", [1, 2, 3, 5])
def test_random_clicks_and_keys_lead_to_no_error_and_no_dead_end(people):
    tab = playing(start(people, cells=19), guided=True)
    tab.fumble(200, people, avoid=("home", "leave", "menu", "first-time", "log"))
    for close in [name for name, event in tab.handlers if name.endswith("-close")]:
        if not tab.match.result:
            tab.click(close)
    if not tab.match.result:
        tab.follow_hints()
    assert tab.match.result


def test_a_reload_at_every_event_keeps_the_position_and_the_card():
    tab = playing(start(2, cells=9), guided=True)
    while (gold := tab.next_hint()) is not None:
        tab.click(gold)
        if gold != "peek":
            log, tab = tab.match.log, tab.reload()
            assert tab.match.log == log


def test_the_task_is_in_the_page_only_while_it_is_held():
    tab = playing(drawn(start()))
    assert "acorn" not in tab.html
    tab.fire("peek", "pointer", Pointer("down", 0, 0))
    assert "acorn" in tab.html
    tab.fire("peek", "pointer", Pointer("up", 0, 0))
    assert "acorn" not in tab.html


def test_the_keyboard_toggles_the_task_and_each_step_covers_it():
    tab = playing(drawn(start()))
    for step in (lambda: tab.wait(10), lambda: tab.click("go")):
        tab.click("peek")
        assert "acorn" in tab.html
        step()
        assert "acorn" not in tab.html
    assert not tab.has("peek")
    tab.click("pause", "peek", "pause")
    assert "acorn" not in tab.html


def test_a8_memorising_ends_ten_seconds_after_the_first_look():
    tab = playing(drawn(start()))
    tab.wait(30)
    tab.click("peek")
    tab.wait(9)
    assert "acorn" in tab.html
    tab.wait(1)
    assert "acorn" not in tab.html
    assert "Show the task to the rivals" in tab.text


def test_a9_the_methods_limits_are_recalled_before_the_sand():
    assert "No speech, gestures, letters or digits" in playing(play(drawn(start()), "ready")).text


def test_a13_an_open_round_is_announced_and_asks_who_guessed():
    tab = playing(play(drawn(start(), red=True), "ready"))
    assert "Open round! Every team guesses" in tab.text
    tab.click("go", "guessed-by-team-1")
    assert pawns(tab.match) == (2, 4)


def test_a14_a_foul_in_an_open_round_asks_whether_a_rival_had_answered():
    tab = playing(performing(start(), red=True))
    tab.click("foul", "open-foul-guessed-by-team-1")
    assert pawns(tab.match) == (0, 4)


def test_a19_the_verdict_is_corrected_from_the_recap():
    tab = playing(turn(start(), "missed"))
    tab.click("correct", "correct-to-guessed-by-team-0")
    assert pawns(tab.match) == (3, 0)
    tab.click("pile-3")
    assert not tab.has("correct")


def test_the_sand_keeps_the_screen_awake_and_ends_with_one_sound_and_buzz():
    tab = at_the_pad()
    assert tab.device.awake
    for _ in range(70):
        tab.wait(1)
    assert "The time is up! Was it guessed?" in tab.text
    assert (tab.device.sounds.count("alarm"), len(tab.device.vibrations)) == (1, 1)
    tab.click("missed")
    assert not tab.device.awake


def test_the_sand_patches_only_itself_until_it_runs_out():
    tab, redraws = at_the_pad(), []
    tab.device.redraw = lambda: redraws.append(tab.device.now())
    tab.device.clock.wait(59.5)
    assert [patch.attributes["id"] for patch in tab.device.patches] == ["sand"] * 59
    assert not redraws
    tab.device.clock.wait(1)
    assert len(redraws) == 1


def test_the_sand_stays_right_through_a_locked_screen_a_pause_and_a_reload():
    tab = at_the_pad()
    tab.device.clock.time += 20
    tab = tab.reload()
    assert seconds_shown(tab) == 40
    tab.click("pause")
    tab.wait(100)
    tab = tab.reload()
    assert (seconds_shown(tab), tab.device.sounds.count("alarm")) == (40, 0)


def test_a20_the_solo_is_played_by_typing():
    tab = playing(performing(start(1)))
    for guess, shown in (("zebra", "zebra"), ("acron", "Close!"), ("Acorn", "moves 3 cells")):
        tab.type("say", guess)
        tab.fire("say-form", "submit", {})
        assert shown in tab.text


def test_every_step_that_cannot_be_undone_is_marked_final():
    tab = playing(start(cells=5, pawns=[0, 4]), guided=True)
    seen = set()
    while gold := tab.next_hint():
        seen |= set(tab.having("data-final"))
        assert set(tab.having("data-move")) - set(tab.having("data-final")) <= {"peek"}
        tab.click(gold)
    assert {"pile-3", "take-sky", "go", "foul", "missed", "end"} <= seen


@pytest.mark.parametrize(
    ("match", "light"),
    [
        (start(), "any"),
        (start(pawns=[2, 0]), "explain"),
        (performing(start(pawns=[1, 0])), "draw"),
        (drawn(start(pawns=[3, 0]), red=True), "mime"),  # red is still the presenter's secret
        (performing(start(pawns=[3, 0]), red=True), "open"),
        (performing(start(3, pawns=[3, 0, 0])), "mime"),
        (turn(start(), "guessed by team 0"), "won"),
        (turn(start(), "foul"), "lost"),
    ],
)
def test_the_method_an_open_round_or_the_verdict_lights_the_stage(match, light):
    assert re.search(r'id="activity"[^>]* light-(\w+)', playing(match).html)[1] == light


def test_a_task_with_markup_stays_text():
    tab = playing(play(performing(start(), text='<img src=x> "&'), "missed"))
    assert "&lt;img src=x&gt;" in tab.html
    assert "<img src=x" not in tab.html


@pytest.mark.parametrize(
    ("mine", "controls"),
    [
        ([0], {"peek", "say"}),
        ([2], {"say"}),
        ([1], {"peek"}),
        ([2, 3], {"say"}),
        ([], set()),
    ],
)
def test_each_device_has_the_controls_of_its_players(mine, controls):
    tab = playing(performing(start(pawns=[2, 0])), mine=mine)
    assert {name for name in ("peek", "say") if tab.has(name)} == controls
    assert "acorn" not in tab.html


@pytest.mark.parametrize(
    ("mine", "part"), [([2], "Guess as often as you like"), ([1], "Do not guess. Call a foul")]
)
def test_first_time_mode_tells_those_with_no_move_their_part(mine, part):
    assert part in playing(performing(start(pawns=[2, 0])), mine=mine, guided=True).text


def test_no_team_is_marked_as_next_once_a_pawn_is_home():
    assert "aria-current" in playing(start()).html
    assert "aria-current" not in playing(turn(start(pawns=[48, 0]), "guessed by team 0")).html


def test_a9_a_clue_that_gives_the_task_away_is_stopped_and_kept_for_editing():
    tab = playing(performing(start(pawns=[2, 0])), mine=[0])
    for clue in ("an acorn", "two acorns", "three acorns"):
        tab.type("say", clue)
        tab.click("send")
        assert "gives the task away" in tab.text
        assert f'value="{clue}"' in tab.html


def test_a18_the_presenter_accepts_a_guess_that_the_comparison_did_not():
    tab = playing(performing(start()), mine=[0])
    tab.session.source.table.referee.hear(2, {"say": "oak nut"}, host=False)
    tab.device.clock.wait(0)  # for the word forms
    tab.draw()
    tab.click("accept-1")
    assert pawns(tab.match) == (3, 0)


def test_the_host_skips_removes_and_brings_back_players():
    tab = playing(start(5))
    tab.click("players", "seat-4-leaves", "seat-4-joins-team-1", "skip")
    assert [team.members for team in tab.match.state.board.teams] == [(2, 0), (1, 3, 4)]


def test_every_moment_of_a_match_can_be_looked_at():
    stage = SCREENS.stage(FakeDevice())
    for moment in play(turn(start(2, pawns=[48, 0]), "guessed by team 0"), "end").backwards():
        stage.update(None, still(moment))
        rendered = render(stage.render(still(moment)), Locale())
        assert "data-move" not in rendered.html
        assert 'id="feed"' not in rendered.html


NOTE = st.recursive(
    st.sampled_from([None, True, -1, 2, 99, 10**400, 1e308, "", "near", STROKE]),
    st.lists,
    max_leaves=4,
)
KEYS = st.sampled_from(["sand", "foul", "language", "said:1", "said:x", "ink:0", "drawing:0"])


@settings(quick, max_examples=quick.max_examples // 4)
@given(st.dictionaries(KEYS, NOTE, min_size=4))
def test_damaged_notes_do_not_stop_the_game(notes):
    tab = playing(performing(start()), mine=[0], notes=notes)
    tab.click("missed")
    assert "acorn" in tab.text


def test_the_rules_page_has_every_rule_and_marks_house_rules():
    page = render(SCREENS.rules(), Locale())
    assert re.findall(r'id="A(\d+)"', page.html) == [str(n) for n in range(1, 25)]
    assert "House rule" in page.html
    assert not page.handlers
