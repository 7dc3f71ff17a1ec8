"""Random play through the conformance checks, at a length that no routine run has time for.

.venv/bin/python -m tests.long_play GAME [--moves N] [--seed FIRST]
"""

import argparse
from random import Random

from gamenight.engine.game import CHANCE
from gamenight.engine.seats import Seat
from gamenight.games.hunt.rules.moves import PlaceObstacle, PlaceTreasure
from gamenight.games.registry import game_named
from tests.games.activity import test_conformance as activity
from tests.games.activity.positions import dealer
from tests.games.hunt import test_game as hunt
from tests.games.zoo import test_game as zoo
from tests.support.conformance import check_random_play


def zoo_table(rng):
    return {
        "seats": [Seat()] * rng.randint(1, 4),
        "options": {"latecomers": rng.random() < 0.7},
        "conserved": zoo.conserved,
    }


def hunt_table(rng):
    options = {
        "quick": rng.random() < 0.5,
        "obstacles": rng.randint(0, 6),
        "length": rng.choice(("short", "medium", "long")),
        "powers": rng.random() < 0.8,
    }
    return {
        "seats": [Seat()] * rng.randint(2, 3),
        "options": options,
        "conserved": hunt.conserved,
        "sampled": lambda move: isinstance(move, PlaceTreasure | PlaceObstacle),
    }


def activity_table(rng):
    people, bots = rng.choice(activity.TABLES)
    return {
        "seats": game_named("activity").seating([""] * people, bots),
        "dealer": dealer,
        "conserved": activity.conserved,
    }


TABLES = {"zoo": zoo_table, "hunt": hunt_table, "activity": activity_table}


def main():
    parser = argparse.ArgumentParser(description="Play random matches through the checks.")
    parser.add_argument("game", choices=TABLES)
    parser.add_argument("--moves", type=int, default=2_000_000, help="chance's are not counted")
    parser.add_argument("--seed", type=int, default=0, help="of the first match")
    given = parser.parse_args()
    seed, moves = given.seed, 0
    while moves < given.moves:
        print(f"seed {seed}:", end=" ", flush=True)
        table = TABLES[given.game](Random(seed))
        match = check_random_play(game_named(given.game), seed=seed, **table)
        moves += sum(event.actor != CHANCE for event in match.log)
        print(f"{moves} moves so far")
        seed += 1


if __name__ == "__main__":
    main()
