"""Whether what the coach says is true, by the rules."""

from functools import reduce
from itertools import product
from random import Random
from typing import get_args

import pytest
from attrs import evolve

from gamenight.engine.bot import Highlight
from gamenight.games.zoo.bot import BOT
from gamenight.games.zoo.bot.outcome import Outcome
from gamenight.games.zoo.bot.reasons import for_tile
from gamenight.games.zoo.game import GAME
from gamenight.games.zoo.rules import turn
from gamenight.games.zoo.rules.animals import moved, terrain_under, ways
from gamenight.games.zoo.rules.draft import leading_terrain
from gamenight.games.zoo.rules.moves import Bonus, End, Go, Place, Take, TurnMove
from gamenight.games.zoo.rules.pieces import BONUS_TILES, STARS, Species
from gamenight.games.zoo.rules.scoring import at_home, foods, score
from gamenight.games.zoo.rules.state import ENTRANCE, STONE, Origin
from gamenight.games.zoo.rules.words import ON_TERRAIN, SPECIES, SPECIES_AS_OBJECT, gains
from tests.games.zoo.bot.hinted import advised, plan
from tests.games.zoo.positions import CELLS, dealt, position
from tests.support.wording import catalogues, check_hint

LEAPERS = (Species.PENGUIN, Species.KANGAROO)
OPINIONS = (
    "Better",
    "better",
    "does more",
    "not help",
    "do more later",
    "fits well",
    "would add nothing",
)
"""The search's own judgement, which no rule decides."""


def turn_steps():
    """Each hinted step of a turn: the state, the step, and the boards from then to its end."""
    steps = advised()
    for index, (before, seat, step, _) in enumerate(steps):
        if isinstance(step.move, TurnMove):
            last = next(i for i in range(index, len(steps)) if steps[i][2].move == End())
            board = before.boards[seat]
            rest = [later.move for _, _, later, _ in steps[index:last]]
            yield before, step, board, turn.after(board, step.move), reduce(turn.after, rest, board)


def walkable(board, animal, stops):
    """Whether the animal can stop on each in turn. Waking and turning come in between."""
    for stop in stops:
        pauses = [way for way in ways(board, animal) if not isinstance(way, int)]
        ready = [animal, *(moved(board, animal, way) for way in pauses)]
        animal = next((moved(board, a, stop) for a in ready if stop in ways(board, a)), None)
        if animal is None:
            return False
    return True


def moves_home(board, animal):
    front, seen, moves = {animal}, set(), 0
    while front and not any(at.home for at in front):
        seen, moves = seen | front, moves + 1
        front = {moved(board, at, way) for at in front for way in ways(board, at)} - seen
    return moves if front else None


def check(reason, state, move, before, after, end):
    says, values = reason.template, dict(reason.values)
    n, gain = values.get("n"), score(after).total - score(before).total
    arrivals = [a for a in at_home(end) if not before.animals[a.entrance].home]
    named = [a for a in after.animals if SPECIES[a.species] == values.get("animal")]
    own = after.animals[move.animal] if hasattr(move, "animal") else None
    tile = turn.playable(before).get(getattr(move, "source", None))
    fired = turn.fired(before, tile, move.cell, move.half) if isinstance(move, Place) else ()
    if "your {animal} can get home" in says:
        assert values["animal"] in [SPECIES[a.species] for a in arrivals]
    elif "animal can get home" in says:
        assert 1 < n <= len(arrivals)
    elif "It can get home" in says:
        assert end.animals[move.animal].home
    elif "That gains you" in says:
        assert n == gain
    elif "It counts" in says:
        assert values["home"] - values["away"] == gain
    elif "Each further" in says:
        assert own.species is Species.WOLF
    elif "completes the pair" in says:
        assert values["gains"] == gains(before.edition.pair_at[move.cell].bonus)
        assert any(firing.origin is Origin.PAIR for firing in fired)
    elif "starts a pair" in says:
        pair = before.edition.pair_at[move.cell]
        assert values["gains"] == gains(pair.bonus)
        assert not any(before.tiles[cell] for cell in pair.cells)
    elif "There it gives" in says:
        assert values["gains"] == gains(f.action for f in fired if f.origin is not Origin.PAIR)
    elif "The cell adds" in says:
        assert values["gains"] == gains(f.action for f in fired if f.origin is Origin.CELL)
    elif "new kind of food adds" in says:
        assert n == gain - sum(STARS.get(firing.action, 0) for firing in fired)
    elif "after this one" in says:
        assert (len(foods(before)), len(foods(after))) == (0, 1)
    elif "completes your" in says:
        assert any(moves_home(after, animal) for animal in named if animal.on_the_way)
    elif "lies on your" in says or "once it is discovered" in says:
        assert any((a.spot == STONE) == ("discovered" in says) and not a.home for a in named)
    elif "move from home" in says:
        assert moves_home(after, own) <= n
    elif "then needs" in says:
        assert 0 < n <= sum(after.tiles[cell] is None for cell in after.edition.plots)
    elif "That moves" in says:
        movers = [after.animals[index].species for index in after.underway.animals]
        assert (
            n == len(movers) if n else [values["animal"]] == [SPECIES_AS_OBJECT[m] for m in movers]
        )
    elif "moves nobody" in says:
        assert after.underway is None
    elif "On a discard your" in says:
        assert any(after.animals[index].species in says for index in after.underway.animals)
    elif "Later its discard" in says:
        assert values["on"] == ON_TERRAIN[tile.terrain] and turn.migrants(end, tile.terrain)
    elif "gains a pollen" in says or "picks up new food" in says:
        assert own.tokens == before.animals[move.animal].tokens + 1
    elif "step again" in says:
        assert before.animals[move.animal].asleep and not own.asleep
    elif "round’s end" in says:
        assert terrain_under(after, own) is leading_terrain(state.leftovers) and ways(after, own)
        assert (state.draft == 5) == ("As the leftovers lie" not in says)
    elif "Nothing is left" in says:
        assert GAME.moves(state, state.boards.index(before)) in ([End()], ())
    else:
        assert any(opinion in says for opinion in OPINIONS), says


def test_every_kind_of_decision_has_a_hint_of_two_short_sentences():
    assert {type(step.move) for _, _, step, _ in advised()} == {Take, *get_args(TurnMove)}
    for _, _, step, _ in advised():
        assert step.action
        check_hint(step)


def test_every_reason_for_a_move_is_true():
    kinds = set()
    for state, step, *boards in turn_steps():
        for reason in () if isinstance(step.move, Bonus) else step.reasons:
            check(reason, state, step.move, *boards)
            kinds.add(reason.template)
    assert len(kinds) >= 25


def test_a_route_that_is_shown_can_be_walked_once_its_gaps_are_filled():
    shown = 0
    for _, step, before, after, end in turn_steps():
        says, values = step.reasons[0].template, dict(step.reasons[0].values)
        for _, (index, *stops) in (s for s in step.shows if s.kind == "route"):
            animal = before.animals[index]
            if isinstance(step.move, Bonus) or (
                "can get home" in says and animal.species in LEAPERS
            ):
                continue  # tiles that are laid on the way change these routes
            animal = evolve(animal, spot=ENTRANCE) if animal.spot == STONE else animal
            board = end if "can get home" in says else after
            gaps = [cell for cell in crossed(board, animal, stops) if not board.tiles[cell]]
            fillings = (
                dict(zip(gaps, tiles, strict=True))
                for tiles in product(BONUS_TILES.values(), repeat=len(gaps))
            )
            boards = (
                evolve(board, tiles=tuple(new.get(c, t) for c, t in enumerate(board.tiles)))
                for new in fillings
            )
            assert stops[-1] == board.edition.zoo
            assert any(walkable(filled, animal, stops) for filled in boards), step
            if "lies on" not in says and "discovered" not in says:
                assert len(gaps) == (values["n"] if "needs" in says else 0), step
            shown += 1
            if isinstance(step.move, Place) and "way home" in says:
                assert step.move.cell in crossed(board, animal, stops)
    assert shown > 100


def crossed(board, animal, stops):
    """The cells that a route needs tiles on. A penguin slides over those between its stops."""
    edition, cells = board.edition, []
    for stop in stops:
        spot = cells[-1] if cells else animal.spot
        lines = edition.entrance_lines[animal.entrance] if spot < 0 else edition.lines[spot]
        line = next(line for line in lines.values() if stop in line)
        cells += line[: line.index(stop) + 1] if animal.species is Species.PENGUIN else [stop]
    return set(cells) - {edition.zoo}


def words(step, language="en"):
    return " ".join(sentence.worded(catalogues()[language]) for sentence in step.words)


def line(*moves):
    return [GAME.parse(move) for move in moves]


def test_a_hint_names_the_move_and_shows_the_walk_that_it_allows():
    state = position("wolf c1", hand="sand:double", c1="sand", played=14)
    place, step, home, _ = plan(state, first="place hand c2").steps
    assert words(place) == "Put the sand tile on c2. Then your wolf can get home."
    assert place.shows == (Highlight("route", (0, CELLS["c2"], CELLS["c3"])),)
    assert words(step, "ru").startswith("Ведите волка на c2.")
    assert words(home) == "Bring the wolf home. That gains you 6 points."  # 7 in place of 1


def test_a_hint_that_completes_a_pair_shows_both_its_cells():
    state = position(hand="sand:fish", c5="sand")
    (step,) = BOT.explained(state, 0, line("place hand d5"))
    assert words(step) == "Put the sand tile on d5. That completes the pair, for 5 points."
    assert step.shows == (Highlight("cells", (CELLS["c5"], CELLS["d5"])),)


def test_what_a_pick_promises_can_be_had():
    state = dealt(position("sloth c2", c2="sand"), "sand:arrow", "sand:fish", "rocks:fish")
    (step,) = plan(evolve(state, played=14), first="take 1", effort=1).steps
    assert words(step) == "Take the tile with an arrow. Then your sloth can get home."
    # 15 in place of 1, and both corners' stars
    assert "You can score 18 points this turn." in map(str, step.reasons)


def test_a_pick_with_nothing_to_show_does_not_promise_the_store():
    board = position(hand="sand").boards[0]
    (reason,) = for_tile(Outcome(board, [GAME.parse("store hand")]))
    assert str(reason.text) == "No other tile does more for you."


def test_the_food_that_a_pick_names_is_new():
    picks = [
        after.boards[seat]
        for _, seat, step, after in advised()
        if isinstance(step.move, Take) and any("you lack" in str(r) for r in step.reasons)
    ]
    assert picks and all(board.hand.food not in (None, *foods(board)) for board in picks)


@pytest.mark.parametrize(
    ("played", "best", "missed", "gist"),
    [
        (
            ["store hand"],
            ["discard hand", "move 1 c3"],
            "You could have brought the wolf home.",
            "That brings the wolf home, and the turn scores +6.",
        ),
        (
            ["place hand a1"],
            ["place hand d5"],
            "You could have completed a pair.",
            "That completes a pair, and the turn scores +7.",
        ),
        (
            ["store hand"],
            ["place hand a1"],
            "You could have scored 2 points more.",
            "That scores 2 points.",
        ),
    ],
)
def test_one_sentence_says_what_a_turn_does_and_what_another_misses(played, best, missed, gist):
    state = position("wolf c2", hand="sand:star2", c2="sand", c5="sand")
    assert str(BOT.missed(state, 0, line(*played), line(*best))) == missed
    assert str(BOT.gist(state, 0, line(*best))) == gist


def test_the_next_best_move_is_another_one_and_not_another_order():
    herd = "sloth c2", "wolf c2", "penguin c2"
    state = position(*herd, pending=["arrow", "arrow"], c2="sand", played=14)
    advised = [step.move for step in plan(state).steps]
    assert {move.animal for move in advised if isinstance(move, Go)} == {0, 1}
    assert BOT.next_best(state, 0, advised, Random(0)).steps[0].move.animal == 2
    assert not BOT.next_best(position(), 0, [End()], Random(0)).steps
