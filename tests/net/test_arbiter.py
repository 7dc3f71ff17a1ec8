"""Who holds a room's code on the server."""

import pytest

from gamenight.net import arbiter as limits
from gamenight.net.arbiter import Arbiter, digest, unpack_ruling
from gamenight.net.wire import ProtocolError

CODE = "K7QM2X"


def hold(arbiter, token, now, *, term=0, mandate=(), keys=("ann", "bob"), code=CODE):
    request = {"type": "hold", "code": code, "token": token, "term": term, "mandate": [*mandate]}
    return unpack_ruling(arbiter.answer({**request, "successors": [*map(digest, keys)]}, now))


def claim(arbiter, key, now, term=0):
    request = {"type": "claim", "code": CODE, "token": f"of-{key}", "term": term, "key": key}
    return unpack_ruling(arbiter.answer(request, now))


@pytest.fixture
def arbiter():
    arbiter = Arbiter()
    assert hold(arbiter, "host", 0).yours
    return arbiter


def test_the_code_goes_to_one_successor_under_a_higher_term(arbiter):
    rulings = [claim(arbiter, key, 25) for key in ("bob", "ann")]
    assert [(ruling.term, ruling.yours) for ruling in rulings] == [(1, True), (1, False)]
    assert [arbiter.register(CODE, token, 26) for token in ("host", "of-bob")] == [False, True]
    assert (hold(arbiter, "host", 27).yours, hold(arbiter, "host", 27).term) == (False, 1)


def test_a_host_that_renews_or_connects_again_keeps_its_code(arbiter):
    hold(arbiter, "host", 10)
    assert not claim(arbiter, "ann", 34).yours
    arbiter.register(CODE, "host", 34)
    assert not claim(arbiter, "ann", 58).yours


def test_a_socket_that_is_found_dead_late_does_not_delay_the_grant(arbiter):
    arbiter.left(CODE, "host", 24)
    assert claim(arbiter, "ann", 25).yours


def test_only_those_last_named_succeed_and_a_digest_is_no_key(arbiter):
    hold(arbiter, "host", 1, keys=["ann"])
    assert not any(claim(arbiter, key, 60).yours for key in ("bob", "eve", digest("ann")))
    assert not claim(Arbiter(), "ann", 60).yours


def test_a_claim_whose_answer_was_lost_gets_the_same_grant(arbiter):
    assert claim(arbiter, "ann", 30) == claim(arbiter, "ann", 33)


def test_waiting_grants_nothing_and_is_told_to_the_holder_for_a_while(arbiter):
    for key in ("ann", "eve"):
        wait = {"type": "wait", "code": CODE, "token": "new", "term": 0, "key": key}
        assert not arbiter.answer(wait, 30)["yours"]
    assert [hold(arbiter, "host", now).waiting for now in (35, 40)] == [[digest("ann")], []]


def test_a_successor_that_falls_silent_is_succeeded_in_turn(arbiter):
    claim(arbiter, "ann", 30)
    ruling = claim(arbiter, "bob", 55)
    assert (ruling.term, ruling.yours) == (2, True)


def test_after_a_restart_a_grant_beats_the_earlier_host_and_a_mere_number_does_not(arbiter):
    mandate = claim(arbiter, "ann", 30).mandate
    assert claim(arbiter, "bob", 30).mandate == []
    restarted = Arbiter()
    hold(restarted, "host", 0)
    assert not hold(restarted, "of-bob", 1, term=7, mandate=[digest("host")]).yours
    assert hold(restarted, "of-ann", 1, term=1, mandate=mandate).yours
    assert not hold(restarted, "host", 2).yours


def test_a_code_is_kept_for_a_day_and_the_oldest_makes_way(arbiter, monkeypatch):
    day = 24 * 3600
    assert [arbiter.admits(CODE, "eve", now) for now in (day - 1, day)] == [False, True]
    monkeypatch.setattr(limits, "MAX_ROOMS", 2)
    for code in ("B", CODE, "C"):
        hold(arbiter, "host", 1, code=code)
    assert [arbiter.admits(code, "eve", 2) for code in ("B", CODE)] == [True, False]


@pytest.mark.parametrize(
    "excess", [{"keys": map(str, range(17))}, {"mandate": [digest("a")] * 9}, {"term": 10**6}]
)
def test_a_hold_beyond_a_limit_is_refused(arbiter, excess):
    with pytest.raises(ProtocolError):
        hold(arbiter, "host", 1, **excess)
