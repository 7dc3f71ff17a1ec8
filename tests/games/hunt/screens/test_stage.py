import re
from random import Random

import pytest
from attrs import evolve

from gamenight.engine.bot import Plan, Step
from gamenight.engine.seats import names_of
from gamenight.engine.text import say
from gamenight.game_api.scene import still
from gamenight.games.hunt.game import GAME
from gamenight.games.hunt.rules.editions import TABLE_LENGTH, TABLE_WIDTH
from gamenight.games.hunt.rules.state import Table
from gamenight.games.hunt.screens import SCREENS
from gamenight.games.hunt.screens.camera import CORE_LIMIT, following
from gamenight.games.hunt.screens.players import still_to_go
from gamenight.ui.html import Locale, render
from tests.games.hunt.screens.gestures import drag, tap
from tests.games.hunt.screens.tables import laying, opened, played, rolled
from tests.support.device import FakeDevice
from tests.support.short_games import with_short_game
from tests.support.tab import Tab


def drawn(scene):
    stage = SCREENS.stage(FakeDevice())
    stage.update(None, scene)
    return render(stage.render(scene), Locale())


@pytest.mark.parametrize("bots", [1, 2])
def test_the_gold_control_plays_a_whole_game_from_the_form_and_a_manual_set_up(bots):
    tab = Tab("?game=hunt&hints=1&pace=instant&seed=1")
    tab.click(*["add-bot"] * (bots - 1), "length-short", "obstacles-4", "quick")
    tab.follow_hints()
    assert len(tab.match.state.table.obstacles) == 4
    assert len(tab.match.seats) == bots + 1
    assert "Reaches the treasure" in tab.text


def test_a_hero_at_the_treasure_has_no_way_left_even_across_a_bridge():
    state = rolled("4 6 1 3").state
    bridged = evolve(state, table=evolve(state.table, treasure=(1850, 8700)))
    assert still_to_go(bridged, 0) == 0


def test_the_stage_names_the_finder_and_offers_no_undo_once_the_result_is_closed():
    tab = Tab(**with_short_game("hunt"))
    tab.follow_hints(limit=60)
    tab.click("ending-close")
    name = names_of(tab.match.seats)[tab.match.result.winners[0]]
    assert f"{name} Reaches the treasure" in tab.text
    assert not tab.has("undo")


@pytest.mark.parametrize("start", [laying, lambda: rolled("5 5 5 5", seats=3)])
def test_random_clicks_keys_and_drags_meet_no_error_and_no_dead_end(start):
    tab, rng = opened(start()), Random(1)
    before = tab.ply

    def anywhere():
        return rng.randint(-500, TABLE_WIDTH + 500), rng.randint(-500, TABLE_LENGTH + 500)

    for seed in range(25):
        tab.fumble(10, seed, avoid=("home", "menu", "hint", "first-time", "log"))
        drag(tab, rng.choice(tab.match.state.table.discs), anywhere())
        tap(tab, anywhere())
        assert tab.having("data-move")
    assert tab.ply > before + 20


@pytest.mark.parametrize(
    ("match", "moves", "arrows"),
    [
        (rolled("4 6 1 3"), ("step 4", "step 6", "relocate 1 against 6 at 0", "end"), 3),
        (rolled("4 6 1 3"), ("end",), 0),
        (laying(), ("treasure 3000,2334",), 0),
    ],
)
def test_a_still_scene_shows_the_hint_in_gold_and_offers_no_move(match, moves, arrows):
    hint = Plan(tuple(Step(GAME.parse(move), (say("Because."),)) for move in moves))
    page = drawn(evolve(still(match, 0), hint=hint))
    assert page.html.count("data-hint") == 1
    assert page.html.count('class="leg') == arrows
    assert "Because." in page.html
    assert "data-move" not in page.html


def test_every_moment_of_a_match_can_be_drawn_and_summed_up_after_a_resignation():
    for moment in rolled("4 6 1 3", "step 4", "end").backwards():
        assert "svg" in drawn(still(moment)).html
        stage, scene = SCREENS.stage(FakeDevice()), still(moment.play(0, "resign"))
        assert render(stage.summary(scene), Locale()).html.count("<li") == 2
        tableau = render(stage.tableau(scene), Locale()).html
        figures = tableau.count("#hero-") + tableau.count("#pawn-blank")
        assert (figures, tableau.count("#crown")) == (2, 1)
        assert "#chest-open" not in tableau


def test_a_chosen_picture_is_the_face_of_the_own_hero_alone():
    scene = evolve(still(rolled("4 6 1 3"), 0), mine=(0,), cosmetics={"hero": "fox"})
    masked = re.findall(r'#hero-(\w+)"[^>]*></use><use href="[^"]*#fox"', drawn(scene).html)
    assert masked == ["red"] * 3  # on the shelf, the table and the mat


def test_a_tap_on_the_table_out_of_turn_says_so():
    refusals = []
    scene = still(played(rolled("4 6 1 3"), "end", "roll 1 2 3 4"), 0)
    drawn(evolve(scene, mine=(0,), refuse=refusals.append)).handlers["table", "click"]()
    assert [str(refusal) for refusal in refusals] == ["It is not your turn."]


def test_the_view_keeps_to_the_first_sight_when_the_discs_lie_far_apart():
    near, far = (3000, 2000), (3000, 8700)
    camera = following(Table((near, (3000, 2500), far), treasure=(3000, 300)), (near, far))
    assert camera.core.span <= CORE_LIMIT
    assert near in camera.key
    assert far not in camera.core
    assert far in camera.wide


def test_picking_a_disc_up_redraws_neither_the_scenery_nor_the_players():
    stage, match = SCREENS.stage(FakeDevice()), rolled("4 6 1 3")
    scene = evolve(still(match, 0), moves=match.moves(0), instant=True)
    stage.update(None, scene)
    first = render(stage.render(scene), locale := Locale())
    first.handlers["disc-6", "click"]()
    second = render(stage.render(scene), locale, first)
    same = re.findall(r'id="([^"]*)" data-same', second.html)
    assert set(same) >= {"wood", "room", "scenery", "bridges", "players"}
    assert 'id="spot"' in second.html


def test_the_rules_page_has_every_rule_and_takes_no_input():
    page = render(SCREENS.rules(), Locale())
    assert re.findall(r' id="([^"]*)"', page.html) == [f"H{number}" for number in range(1, 16)]
    assert not page.handlers
