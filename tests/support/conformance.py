"""The checks that every game must pass, run over random play."""

from random import Random

import pytest

from gamenight.engine.game import CHANCE
from gamenight.engine.match import UNDO, Match
from gamenight.engine.record import read_record, write_record
from gamenight.engine.refusal import IllegalMove, MalformedMove

NONSENSE = ("", " ", "?", "no such move", "\x00", "9" * 5000)


def check_random_play(
    game, seats, options=None, *, seed, dealer=None, conserved=None, sampled=None, cap=None
):
    """Play one random match, checking each position, and return it.

    `conserved(state)` asserts that no piece was made or lost. `sampled(move)` is true of the moves
    that are too many to list, so that an unlisted one may be legal.
    """
    rng = Random(seed)
    match = Match.start(game, seats, options).settle(seed, dealer)
    elsewhere = []
    while match.actors and match.ply < (cap or game.ply_cap):
        assert CHANCE not in match.actors, "chance has no move"
        if conserved:
            conserved(match.state)
        seat = rng.choice(match.actors)
        listed = match.moves(seat)
        assert listed, f"dead end for seat {seat} after {match.log[-5:]}"
        _check_listed(match, seat, rng.sample(listed, min(3, len(listed))))
        unlisted = [move for move in rng.sample(elsewhere, min(3, len(elsewhere)))
                    if move not in listed and not (sampled and sampled(move))]  # fmt: skip
        _check_refused(match, seat, listed[0], unlisted)
        move = rng.choice(listed)
        elsewhere.append(move)
        after = match.play(seat, str(move), match.decisions[seat])
        _check_event(match, after, seat, move)
        match = after.settle(seed, dealer)
    _check_end(match)
    return match


def _check_listed(match, seat, moves):
    for move in moves:
        assert match.game.parse(str(move)) == move
        match.play(seat, str(move))


def _check_refused(match, seat, legal, unlisted):
    for move in unlisted:
        assert _illegal(match, seat, str(move))
    text = str(legal)
    for other in range(CHANCE, len(match.seats)):
        if other not in match.actors:
            assert not match.moves(other)
            assert _illegal(match, other, text)


def _illegal(match, seat, move):
    try:
        match.play(seat, move)
    except IllegalMove:
        return True
    return False


def _check_event(before, after, seat, move):
    game = before.game
    assert after.decisions[seat] != before.decisions[seat]
    assert game.apply(before.state, seat, move) == after.state, "apply changed the old state"
    assert "{" not in str(after.description() or "")
    for other in before.actors:
        if after.decisions[other] == before.decisions[other]:
            assert list(after.moves(other)) == list(before.moves(other))
    if after.can_undo(seat):
        assert after.play(seat, UNDO).state == before.state
    if game.secret:
        assert game.unpack_view(game.pack_view(after.view(seat))) == after.view(seat)


def _check_end(match):
    game = match.game
    for text in NONSENSE:
        with pytest.raises(MalformedMove):
            game.parse(text)
    copy = read_record(write_record(match), lambda _: game)
    assert (copy.state, copy.log, copy.result) == (match.state, match.log, match.result)
    if match.result:
        assert match.result.winners or game.cooperative(match.options)
        assert match.result.scores is None or len(match.result.scores) == len(match.seats)
