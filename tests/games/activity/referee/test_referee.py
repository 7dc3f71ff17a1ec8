import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamenight.engine.game import CHANCE
from gamenight.engine.refusal import Refusal
from gamenight.games.activity.referee import ink, referee
from gamenight.games.activity.referee.notes import drawing_in, remarks_in, sand_in, strokes_in
from gamenight.games.activity.words.deck import read_deck
from tests.games.activity.positions import pawns, performing, start, turn
from tests.games.activity.tables import STROKE, host
from tests.support.device import FakeDevice, read_asset
from tests.support.fuzzing import quick

DRAWING, EXPLAINING = [1, 0], [2, 0]


def sand_running(cells=DRAWING, *, red=False, **options):
    """Seat 0 presents “acorn” to seat 2. Seats 1 and 3 are the rivals."""
    return host(performing(start(pawns=cells, **options), red=red))


def hear(table, seat, host=False, **signal):
    table.referee.hear(seat, signal, host=host)
    wait(table, 0)


def order(table, seat, move, host=False):
    hear(table, seat, host, order=move, ply=table.match.ply)


def wait(table, seconds):
    table.referee.device.clock.wait(seconds)


def left(table):
    return sand_in(table.notes).left(table.referee.device.now())


def heard_by(table, *seats):
    return [(r.kind, r.text) for r in remarks_in(table.referee.notes_for(seats), 4)]


def dealt(table):
    table.submit(0, "pile 3")
    return table.match.state.phase.task.text


def test_a3_a_task_that_this_device_has_shown_does_not_come_in_the_next_game():
    device = FakeDevice()
    tasks = [dealt(host(start(pawns=DRAWING), device)) for _ in range(3)]
    assert len(set(tasks)) == 3
    assert dealt(host(start(pawns=DRAWING))) == tasks[0]


def test_the_card_waits_for_a_deck_that_fails_to_load_at_first():
    device = FakeDevice()
    device.online = False
    table = host(start(), device)
    table.submit(0, "pile 3")
    assert (table.match.actors, table.notes["trouble"]) == ((CHANCE,), "fetch")
    device.online = True
    wait(table, 5)
    assert table.match.actors == (0,)
    assert "trouble" not in table.notes


def test_the_deck_keeps_its_language_when_the_pages_changes():
    device = FakeDevice()
    device.spoken = {"en": "English", "ru": "Русский"}
    notes = host(start(), device, language="ru").notes
    task = dealt(host(start(pawns=DRAWING), device, language="en", notes=notes))
    assert task in {entry.text for entry in read_deck(read_asset("decks/ru.tsv"))}


def test_the_built_in_deck_stands_in_for_own_words_that_are_gone():
    table = host(start(pawns=DRAWING, words="ab12"))
    assert dealt(table)
    assert table.notes["trouble"] == "words"


def test_a8_the_sand_runs_for_the_agreed_time_and_can_be_paused():
    table = sand_running(seconds=45)
    wait(table, 5)
    hear(table, 1, pause=True)
    wait(table, 5)
    hear(table, 0, pause=True)
    hear(table, 0, pause=True)
    wait(table, 100)
    hear(table, None, host=True, pause=False)
    wait(table, 5)
    assert left(table) == 30


def test_a_guess_that_arrives_during_a_pause_is_judged():
    table = sand_running()
    hear(table, 0, pause=True)
    hear(table, 2, say="oak")
    assert [remark.text for remark in remarks_in(table.notes, 4)] == ["oak"]
    hear(table, 2, say="acorn")
    assert pawns(table.match) == (4, 0)


def test_a18_a_typed_answer_gives_the_verdict():
    table = sand_running()
    hear(table, 2, say=" ACORNS! ")
    assert pawns(table.match) == (4, 0)


def test_a18_a_near_miss_is_told_to_the_guesser_alone():
    table = sand_running(red=True, exact=True)
    hear(table, 2, say="oak")
    hear(table, 2, say="acorns")
    assert heard_by(table, 2) == [("guess", "oak"), ("near", "acorns")]
    assert heard_by(table, 0) == [("guess", "oak"), ("guess", "acorns")]
    assert heard_by(table, 1) == heard_by(table) == [("guess", "oak")]


def test_a14_the_first_right_guess_of_an_open_round_counts():
    table = sand_running(red=True)
    hear(table, 3, say="acorn")
    hear(table, 2, say="acorn")
    assert pawns(table.match) == (3, 4)


@pytest.mark.parametrize("seat", [0, 1])
def test_those_who_know_the_task_cannot_guess_it(seat):
    with pytest.raises(Refusal, match="do not guess"):
        hear(sand_running(), seat, say="acorn")


def test_a11_a_guess_after_the_sand_does_not_count():
    table = sand_running()
    wait(table, 60)
    with pytest.raises(Refusal, match="time is up"):
        hear(table, 2, say="acorn")


def test_a9_a_typed_clue_with_a_form_of_the_word_reaches_nobody():
    table = sand_running(EXPLAINING)
    hear(table, 0, say="Squirrels hide acorns")  # it waits for the word forms
    assert heard_by(table, 0) == [("stopped", "Squirrels hide acorns")]
    hear(table, 0, say="Pigs eat an acorn")
    hear(table, 0, say="An oak’s seed")
    assert heard_by(table, 2) == [("clue", "An oak’s seed")]


def test_word_forms_load_with_the_first_typed_word_and_a_failed_download_is_tried_again():
    table = sand_running()
    device, fetched = table.referee.device, []
    fetch, device.online = device.fetch, False
    device.fetch = lambda asset, done: (fetched.append(asset), fetch(asset, done))
    hear(table, 2, say="acorns")
    assert heard_by(table, 2) == [("near", "acorns")]
    device.online = True
    hear(table, 2, say="acorns")
    assert (fetched, pawns(table.match)) == (["forms/en.bin"] * 2, (4, 0))


def test_only_the_latest_guesses_are_kept():
    table = sand_running()
    for number in range(100):
        hear(table, 2, say=f"{number}" + "x" * 10_000)
    texts = [text for _, text in heard_by(table, 0)]
    assert (len(texts), texts[-1][:2], len(texts[-1])) == (referee.KEPT_REMARKS, "99", 160)


def test_a_rival_calls_a_foul_and_the_presenter_or_the_host_decides():
    table = sand_running()
    hear(table, 2, foul=True)
    assert "foul" not in table.notes
    hear(table, 1, foul=True)
    hear(table, 3, foul=False)
    assert table.notes["foul"] == 1
    with pytest.raises(Refusal, match="presenter or the host"):
        order(table, 1, "foul")
    order(table, None, "foul", host=True)
    assert table.match.state.board.turns[-1].verdict.foul


def test_a19_a_verdict_is_corrected_by_its_presenter_or_the_host_and_by_no_rival():
    table = host(turn(start(), "missed"))
    assert table.referee.reserved("correct to foul")
    with pytest.raises(Refusal):
        order(table, 1, "correct to foul")
    order(table, 0, "correct to guessed by team 0")
    assert pawns(table.match) == (3, 0)


def test_only_the_host_skips_a_presenter_and_a_repeated_order_skips_once():
    table = sand_running()
    assert table.referee.reserved("skip")
    assert table.referee.reserved("seat 1 leaves")
    with pytest.raises(Refusal):
        order(table, 0, "skip")
    ply = table.match.ply
    for _ in range(2):
        hear(table, None, host=True, order="skip", ply=ply)
    assert (table.match.actors, sand_in(table.notes)) == ((2,), None)


def test_a_growing_stroke_is_told_to_all_but_saved_only_when_it_ends():
    table, told, saved = sand_running(), [], []
    table.on_announce.append(lambda: told.append(strokes_in(table.referee.notes_for([2]))))
    table.on_change.append(lambda: saved.append(strokes_in(table.notes)))
    hear(table, 0, ink=0, stroke=STROKE[:6], wet=True)
    hear(table, 2, ink=0, stroke=STROKE, wet=False)
    hear(table, 0, ink=0, stroke=STROKE, wet=False)
    assert (told, saved) == ([[STROKE[:6]]], [[STROKE]])


def test_a_drawing_is_kept_for_the_end_within_a_limit(monkeypatch):
    monkeypatch.setattr(referee, "GALLERY_SIZE", 40)
    table = host(start(pawns=[1, 1]))
    for seat in (0, 1, 2):
        for move in ("pile 3", "ready", "go"):
            table.submit(seat, move)
        hear(table, seat, ink=0, stroke=STROKE, wet=False)
        table.submit(seat, "missed")
    assert [drawing_in(table.notes, n) for n in range(3)] == [(), (STROKE,), (STROKE,)]
    assert strokes_in(table.notes) == []


def test_a_flood_of_strokes_stays_within_the_pads_size():
    table, longest = sand_running(), "0" + STROKE[1:6] * ink.STROKE_POINTS
    for number in range(40):
        hear(table, 0, ink=number, stroke=longest, wet=True)
    assert ink.DRAWING_SIZE / 2 < ink.size_of(strokes_in(table.notes)) <= ink.DRAWING_SIZE


def test_a20_clues_come_with_each_third_of_the_sand_and_its_end_ends_the_turn():
    table, given = host(performing(start(1))), []
    for seconds in (19, 2, 18, 2):
        wait(table, seconds)
        given.append(len(table.match.view(0).clues))
    wait(table, 19)
    assert given == [1, 2, 2, 3]
    assert str(table.match.state.board.turns[0].verdict) == "missed"


def test_a20_a_paused_solo_gives_no_clue():
    table = host(performing(start(1)))
    hear(table, 0, pause=True)
    wait(table, 500)
    assert len(table.match.view(0).clues) == 1


VALUES = st.sampled_from(
    [None, True, False, -1, 0, 4, 10**30, 1.5, "", "skip", "go", "oak", STROKE, "0zz", [], {}]
)
SIGNALS = VALUES | st.one_of(
    st.fixed_dictionaries(dict.fromkeys(keys.split(), VALUES))
    for keys in ("order ply", "pause", "say", "foul", "ink stroke wet")
)


@settings(quick, max_examples=quick.max_examples // 4)
@given(st.lists(st.tuples(st.sampled_from([None, 0, 1, 2]), SIGNALS, st.booleans()), min_size=8))
def test_any_signal_is_heard_or_refused_and_no_note_holds_the_task(signals):
    table = sand_running()
    for seat, signal, from_host in signals:
        with suppress(Refusal):
            table.referee.hear(seat, signal, host=from_host)
    assert "acorn" not in json.dumps(table.referee.notes_for([2]))


def test_a13_the_presenter_cannot_guess_an_open_round():
    with pytest.raises(Refusal, match="do not guess"):
        hear(sand_running(red=True), 0, say="acorn")


def test_a4_endings_follow_the_language_of_the_deck():
    table = host(performing(start(pawns=DRAWING, language="be"), text="кот"))
    hear(table, 2, say="каты")
    assert pawns(table.match) == (4, 0)


def test_a_saved_note_whose_number_is_misspelt_is_passed_over():
    table = sand_running()
    table.notes["said:01"] = [2, "near", "acorm"]
    assert heard_by(table, 1) == []
