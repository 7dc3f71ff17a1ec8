"""A poster's reading of a bare log, in Node, against the rules themselves."""

import json
import os
from random import Random

import pytest

from gamenight.engine.match import Match
from gamenight.engine.record import pack_record
from gamenight.games.registry import GAMES
from gamenight.games.zoo.rules.pieces import cell_name
from gamenight.games.zoo.rules.state import ENTRANCE, STONE
from gamenight.tools.builder.checkout import ASSETS, node
from gamenight.tools.builder.site import filled
from tests.support.matches import sample

ROUNDS = max(int(os.environ.get("GAMENIGHT_EXAMPLES", "0")) // 100, 1)
DRIVER = """
import { readFileSync } from "node:fs";
import { lasting } from "./poster.mjs";
import { position, stamps } from "./reader.mjs";
const { record, figures, seat } = JSON.parse(readFileSync(new URL("given.json", import.meta.url)));
const positionAt = (at) => position(lasting(record.log.slice(0, at)), seat, record, figures);
const positions = record.log.map((_, index) => positionAt(index + 1));
const placed = positions.flatMap((each) => stamps(each, figures));
const names = [...new Set(placed.map(([name]) => name))];
console.log(JSON.stringify([positions, names, /NaN|undefined/.test(placed)]));
"""


def wandering(game, people, options, seed):
    """Random moves of any seat, some of them taken back."""
    rules, rng = GAMES[game].game, Random(seed)
    match = Match.start(rules, rules.seating([""] * people, ()), options).settle(seed)
    while match.actors and match.ply < 260:
        seat = rng.choice(match.actors)
        move = "undo" if match.can_undo(seat) and rng.random() < 0.1 else None
        match = match.play(seat, move or str(rng.choice(match.moves(seat)))).settle(seed)
    return match


def read(match, seat, folder):
    """Each moment with its position as the poster reads it. Every stamp that it names exists."""
    scripts, source = ASSETS / "scripts/posters", GAMES[match.game.id].part("stamps")
    files = {
        "poster.mjs": filled((scripts / "poster.js").read_text("utf-8"), {"files": "{}"}),
        "reader.mjs": (scripts / f"{match.game.id}.js").read_text("utf-8"),
        "given.json": json.dumps(
            {"record": pack_record(match), "figures": source.figures(), "seat": seat}
        ),
        "driver.mjs": DRIVER,
    }
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
    positions, stamped, misplaced = json.loads(node(folder / "driver.mjs"))
    assert set(stamped) <= dict(source.stamps()).keys() and not misplaced
    return zip(list(match.backwards())[-2::-1], positions, strict=True)


@pytest.mark.parametrize("seed", range(ROUNDS))
@pytest.mark.parametrize(("people", "species"), [(1, ["sloth", "snake"]), (2, ["raccoon"])])
def test_the_zoo_is_sketched_as_the_rules_have_it(people, species, seed, tmp_path):
    match = wandering("zoo", people, {"species": species, "latecomers": True}, seed)
    for moment, sketch in read(match, people - 1, tmp_path):
        board = moment.state.boards[-1]
        spots = {STONE: "stone", ENTRANCE: "entrance"}
        assert {cell: tile[0] for cell, tile in sketch["tiles"].items()} == {
            cell_name(cell): tile.terrain for cell, tile in enumerate(board.tiles) if tile
        }
        assert [tuple(animal.values()) for animal in sketch["animals"]] == [
            (
                a.species,
                a.heading or "asleep" * a.asleep,
                spots.get(a.spot) or cell_name(board.edition.zoo if a.home else a.spot),
            )
            for a in board.animals
        ]


def assert_hunt_agrees(match, folder):
    for moment, sketch in read(match, 0, folder):
        state, table = moment.state, moment.state.table
        assert list(map(tuple, sketch["discs"])) == list(table.discs)
        assert sketch["treasure"] == (table.treasure and list(table.treasure))
        assert [each["kind"] for each in sketch["obstacles"]] == [o.kind for o in table.obstacles]
        assert {hero["colour"]: hero["disc"] for hero in sketch["heroes"]} == {
            hero.colour: hero.disc for hero in state.heroes if hero
        }


@pytest.mark.parametrize("seed", range(ROUNDS))
@pytest.mark.parametrize(("people", "quick"), [(2, False), (3, True)])
def test_the_hunt_is_sketched_as_the_rules_have_it(people, quick, seed, tmp_path):
    assert_hunt_agrees(wandering("hunt", people, {"quick": quick}, seed), tmp_path)


def test_heroes_who_hunt_together_are_sketched_at_home(tmp_path):
    match = sample("hunt-together")
    assert len(match.state.walkers) < len(match.seats)
    assert_hunt_agrees(match, tmp_path)
