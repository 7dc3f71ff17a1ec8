"""A second edition beside the first: another board, other tiles and other points."""

import re
from random import Random

import pytest
from attrs import evolve

from gamenight.engine.bot import HINT
from gamenight.engine.refusal import IllegalMove
from gamenight.engine.seats import Seat
from gamenight.engine.selfplay import bot_player, play_out
from gamenight.games.zoo.achievements import PROGRESS
from gamenight.games.zoo.bot import BOT, styles
from gamenight.games.zoo.game import GAME, Zoo
from gamenight.games.zoo.rules.editions import EDITIONS, FIRST
from gamenight.games.zoo.rules.pieces import (
    GRID,
    Action,
    Card,
    Entrance,
    Heading,
    Mark,
    Pair,
    Species,
    Terrain,
    Tile,
    at,
)
from gamenight.games.zoo.rules.scoring import at_home, leo_band, score
from tests.games.zoo.positions import board, play, position, started
from tests.games.zoo.test_game import conserved, replay_golden_record
from tests.support.conformance import check_random_play
from tests.support.tab import Tab

SECOND = evolve(
    FIRST,
    rows=4,
    columns=6,
    zoo=at(1, 3),
    marks={at(2, 2): Mark((Action.PLUS,), Terrain.SAND), at(3, 5): Mark((Action.DOUBLE,))},
    pairs=(Pair("A", (at(0, 5), at(1, 5)), (Action.STAR5,)),),
    entrances=(
        *(Entrance(at(0, 2 * n), Heading.SOUTH, terrain) for n, terrain in enumerate(Terrain)),
        *(Entrance(at(3, 5 - 2 * n), Heading.NORTH, terrain) for n, terrain in enumerate(Terrain)),
        *(Entrance(at(3 - n, 0), Heading.EAST, terrain) for n, terrain in enumerate(Terrain)),
    ),
    tiles=(*FIRST.tiles[3:], *(Tile(terrain, (Action.STAR5,)) for terrain in Terrain)),
    cards={**FIRST.cards, Species.WOLF: Card(3, (20, 1, 1))},
    on_the_way_points=2,
    food_points=(0, 3, 4, 5, 6, 7, 8, 9),
    leo_cards=((2, 0), (1, 2)),
    leo_bands=(0, 1, 2, 3, 4),
)


@pytest.fixture(autouse=True)
def two_editions(monkeypatch):
    for name, value in vars(Zoo((FIRST, SECOND))).items():
        monkeypatch.setattr(GAME, name, value)


@pytest.mark.parametrize("edition", [*EDITIONS, SECOND])
def test_an_edition_is_a_whole_box(edition):
    assert max(edition.rows, edition.columns) <= GRID and edition.zoo in edition.cells
    assert {*edition.marks, *edition.pair_at} <= set(edition.plots)
    assert not {*edition.marks} & {*edition.pair_at}
    assert len(edition.entrances) == 9 and {e.terrain for e in edition.entrances} == set(Terrain)
    assert len(set(edition.tiles)) == len(edition.tiles) >= 15 * 5
    assert set(edition.cards) == set(Species)
    assert (len(edition.food_points), len(edition.leo_bands)) == (8, 5)


def test_a_new_game_takes_the_newest_edition_unless_rules_says_otherwise():
    assert (started().options["rules"], started().state.edition) == (2, SECOND)
    assert started(rules=1).state.edition is FIRST


def test_the_first_editions_golden_record_still_replays():
    assert replay_golden_record().state.edition is FIRST


@pytest.mark.parametrize("players", [1, 4])
def test_conformance(players):
    options = {"latecomers": True}
    assert check_random_play(GAME, [Seat()] * players, options, seed=1, conserved=conserved).result


def test_points_come_from_the_boards_edition():
    first = board("wolf home", "wolf entrance", a1="sand:fish")
    assert score(first).total == 7 + 1 + 0
    assert score(evolve(first, edition=SECOND)).total == 20 + 2 + 3
    assert (leo_band(FIRST, 4), leo_band(SECOND, 4)) == (0, 4)


def test_a_cell_of_another_edition_is_refused():
    with pytest.raises(IllegalMove, match="no such cell"):
        play(position(hand="sand"), "place hand f1")


def test_the_bots_bring_animals_home_and_the_facts_count_them():
    start = started(latecomers=True)
    match = play_out(start, [bot_player(BOT, level, 1) for level in ("normal", "easy")], 1)
    assert BOT.standing(match.state) == match.result.scores
    assert PROGRESS.facts(match, 0)["home"] == len(at_home(match.state.boards[0])) > 0


def test_a_plan_is_the_same_after_another_editions_plan():
    def plan(rules):
        return BOT.plan(started(rules=rules).state, 0, HINT, Random(0), effort=0.1)

    forwards = [plan(1), plan(2)]
    styles._features.cache_clear()
    assert [plan(2), plan(1)] == forwards[::-1]


def test_the_gold_control_plays_a_whole_game_on_the_other_board():
    tab = Tab("?game=zoo&humans=1&hints=1&seed=1")
    labelled = set(re.findall(r'aria-label="[^"]*?\b([a-f][1-6])\b', tab.html))
    assert 'aria-label="d2 is the zoo' in tab.html and "f4" in labelled
    assert "a5" not in labelled and "Two or more score 4, 5, 6" in tab.html
    tab.follow_hints()
    assert tab.match.state.edition is SECOND and "Leo hands you the keys" in tab.text
