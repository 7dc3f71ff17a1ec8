"""The engine's conformance suite, the log's notation and wording, and the golden record."""

import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamenight.engine.record import read_record, write_record
from gamenight.engine.refusal import IllegalMove, MalformedMove
from gamenight.engine.seats import Seat
from gamenight.games.zoo.game import GAME
from gamenight.games.zoo.rules.pieces import STORE_SIZE, Species
from gamenight.games.zoo.rules.state import Phase
from tests.games.zoo.positions import play, position, started
from tests.support.conformance import check_random_play
from tests.support.fuzzing import quick

GOLDEN = Path(__file__).parents[2] / "samples" / "zoo-record.json"
STORY = Path(__file__).with_name("golden-story.txt")
"""Its log in today's words. The sample beside the record has it as it was first told."""
WORDS = (
    "take place store discard move discover bonus pass end market leo species figures first hand "
    "store1 store2 a1 c2 c3 f6 0 1 2 9 10 -1 ² arrow double plus sand sand:fish wolf wolf! "
    "south wake"
)


def conserved(state):
    seen = [*state.supply, *state.market, *state.leftovers]
    for board in state.boards:
        assert [animal.entrance for animal in board.animals] == list(range(9))
        assert sorted(animal.species for animal in board.animals) == sorted(state.species * 3)
        assert all(board.tiles[a.spot] for a in board.animals if a.spot >= 0)
        assert len(board.store) <= STORE_SIZE and board.tiles[state.edition.zoo] is None
        seen += [board.hand, *board.store, *board.tiles]
    drawn = [tile for tile in seen if tile and (tile.actions or tile.food)]
    assert len(drawn) == len(set(drawn))
    markets = state.played + (state.phase is not Phase.OVER)
    assert len(state.supply) == len(state.edition.tiles) - markets * max(3, len(state.boards) + 1)


@pytest.mark.parametrize("players", [1, 2, 3, 4])
@pytest.mark.parametrize("species", Species)
def test_conformance(players, species):
    options = {"species": [str(species)], "latecomers": True}
    match = check_random_play(
        GAME, [Seat()] * players, options, seed=f"{players}{species}", conserved=conserved
    )
    assert match.result


@settings(quick, max_examples=3 * quick.max_examples)
@given(st.text() | st.lists(st.sampled_from(WORDS.split()), max_size=4).map(" ".join))
def test_any_text_is_a_move_that_reads_back_or_is_refused(text):
    try:
        move = GAME.parse(text)
    except MalformedMove:
        return
    assert str(move) == text
    turn = position("wolf c2", hand="sand:fish", pending=["arrow", "binoculars"], c2="sand")
    for state in (turn, started().state, started().previous.state):
        with suppress(IllegalMove):
            play(state, text)


def replay_golden_record():
    text = GOLDEN.read_text(encoding="utf-8")
    match = read_record(text, lambda _: GAME)
    assert json.loads(write_record(match)) == json.loads(text)
    story = [str(moment.description()) for moment in match.backwards() if moment.description()]
    told = [*reversed(story), f"Scores: {match.result.scores}"]
    assert told == STORY.read_text(encoding="utf-8").splitlines()
    first_told = GOLDEN.with_suffix(".txt").read_text(encoding="utf-8").splitlines()
    assert (len(told), told[-1]) == (len(first_told), first_told[-1])
    return match


def test_the_golden_record_replays_to_the_same_story_and_scores():
    assert replay_golden_record().result


@pytest.mark.parametrize(
    ("moves", "sentence"),
    [
        (["store hand"], "Ann stores a sand tile with an arrow or a plus."),
        (["place hand e5 plus"], "on e5, and gets 2 points, a plus and an arrow."),
        (["discard hand", "move 2 c3"], "Ann brings a wolf home for 9 points."),
        (["store hand", "end"], "Round 1 ends, and every animal on rocks moves."),
    ],
)
def test_the_log_tells_what_happens(moves, sentence):
    state = position("wolf home", "wolf c2", hand="sand:arrow/plus", c2="sand", played=4)
    before, after = play(state, *moves[:-1]), play(state, *moves)
    assert str(GAME.describe(before, 0, GAME.parse(moves[-1]), after, ["Ann"])).endswith(sentence)
