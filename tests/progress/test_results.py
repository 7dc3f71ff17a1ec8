import json
from contextlib import suppress

from attrs import evolve
from hypothesis import given, settings

from gamenight.engine.refusal import Refusal
from gamenight.progress.results import End, Ledger, Rival, unpack_ledger
from tests.progress.results import career, ledgers, result
from tests.support.fuzzing import quick
from tests.support.spoiling import spoiled

fewer = settings(quick, max_examples=quick.max_examples // 2)


@fewer
@given(ledgers, ledgers, ledgers)
def test_merging_is_a_union_in_any_order_and_any_number_of_times(a, b, c):
    assert a | b == b | a
    assert (a | b) | c == a | (b | c)
    assert (a | b) | b == a | b
    assert (a | b).results.keys() == a.results.keys() | b.results.keys()
    assert (a | b).deleted == a.deleted | b.deleted
    assert a | b.news_for(a) == a | b


@fewer
@given(ledgers, ledgers)
def test_progress_does_not_depend_on_the_order_of_merging(a, b):
    one, other = career(*(a | b).results.values()), career(*(b | a).results.values())
    assert (one.xp, one.ratings, one.earnings) == (other.xp, other.ratings, other.earnings)


@fewer
@given(ledgers)
def test_a_ledger_survives_json(ledger):
    assert unpack_ledger(json.loads(json.dumps(ledger.pack()))) == ledger


@quick
@given(spoiled([Ledger.of([result(rivals=[Rival(25.0, 1.0, 1)], home=3)], ["gone"]).pack()]))
def test_any_ledger_is_refused_or_adds_up(data):
    with suppress(Refusal):
        assert career(*unpack_ledger(data).results.values()).xp >= 0


def test_results_come_in_order_of_time_and_then_id():
    b = result(name="b")
    a, early = evolve(b, match="a"), evolve(b, match="z", date=evolve(b.date, time=1))
    assert Ledger.of([b, a, early]).in_order() == [early, a, b]


def test_deleting_a_stale_copy_of_a_game_that_was_won_elsewhere_is_no_loss():
    won, deleted = (
        result(name="a", end=End.WON),
        evolve(result(name="a", end=End.DELETED, rivals=[Rival(25.0, 1.0, 1)]), branch="1"),
    )
    assert Ledger.of([deleted]).in_order() == [deleted]
    assert Ledger.of([deleted, won]).in_order() == [won]
    assert Ledger.of([deleted, evolve(deleted, branch="2")]).in_order() == [deleted]
    assert Ledger.of([deleted, deleted.annulled()]).in_order() == []
