"""Links with solve=1."""

from pathlib import Path
from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamenight.app.shell.link import MAX_QUESTION
from gamenight.engine.record import pack_record, read_record
from gamenight.features.share.fragment import write_fragment
from gamenight.game_api.exercise import Attempt
from gamenight.game_api.puzzles import Best
from gamenight.games.registry import GAMES, game_named
from gamenight.games.zoo.puzzles import search
from gamenight.games.zoo.rules.state import Phase
from tests.features.puzzles.solvers import Solver
from tests.support.fuzzing import quick

SAMPLES = Path(__file__).parents[2] / "samples"
ZOO, HUNT, TOGETHER, ACTIVITY = (
    read_record((SAMPLES / f"{name}-record.json").read_bytes(), game_named)
    for name in ("zoo", "hunt", "hunt-together", "activity")
)
ZOO_PUZZLE, HUNT_PUZZLE = (GAMES[game].puzzles.get().numbered(1) for game in ("zoo", "hunt"))


def reading(match, **params):
    query = urlencode({"game": match.game.id, "solve": 1, "embed": 1, **params})
    return Solver(f"?{query}#{write_fragment(pack_record(match))}")


def earliest(match, fits):
    return [moment for moment in match.backwards() if fits(moment)][-1]


def first_roll(match):
    return earliest(match, lambda moment: moment.state.turns == 1)


def test_the_question_stays_text_and_the_goal_stays_secret():
    tab = reading(ZOO_PUZZLE.start, question="<img src=x>\n{n} \u202ewolf?")
    assert "&lt;img src=x&gt; {n} wolf?" in tab.html and "<img" not in tab.html
    assert "Score as much as you can" in tab.text and not tab.having("data-hint")


@pytest.mark.parametrize(("length", "small"), [(30, False), (MAX_QUESTION, True)])
def test_only_a_long_question_is_set_in_small_type(length, small):
    assert ("dense" in reading(HUNT_PUZZLE.start, question="?" * length).html) is small


def test_a_zoo_turn_is_compared_with_the_proven_best():
    tab = reading(ZOO_PUZZLE.start).make(ZOO_PUZZLE.obvious).give_up()
    missed = tab.posted[-1]["detail"]
    assert f"The best turn gains {missed['best']}." in tab.text
    tab.click("exercise-again")
    assert "The best turn!" in tab.make(*ZOO_PUZZLE.solution).text
    solved = tab.posted[-1]["detail"]
    assert (missed["verdict"], solved["verdict"], solved["proven"]) == ("missed", "solved", True)
    assert missed["value"] < missed["best"] == solved["value"]
    assert solved["moves"] == ZOO_PUZZLE.solution


def test_an_unfinished_search_gives_only_the_bots_best(monkeypatch):
    monkeypatch.setattr(search, "BUDGET", 1)
    tab = reading(ZOO_PUZZLE.start).give_up()
    assert "bot’s best" in tab.text and not tab.posted[-1]["detail"]["proven"]


def test_the_bots_best_can_be_beaten():
    weak = Best(("discard hand",), proven=False)
    attempt = Attempt.at(GAMES["zoo"].puzzles.get().quiz(ZOO_PUZZLE.start, 0, weak))
    for move in ZOO_PUZZLE.solution:
        attempt = attempt.play(move)
    verdict = attempt.exercise.judge(attempt)
    assert verdict.solved and str(verdict.words[0]) == "Better than the bot’s best!"


@pytest.mark.parametrize("phase", [Phase.DRAFT, Phase.ROUND_END])
def test_a_pick_with_its_turn_and_a_rounds_end_can_be_played(phase):
    moment = earliest(ZOO, lambda moment: moment.state.phase is phase)
    tab = reading(ZOO, at=moment.ply, hints=1)
    assert tab.ply == moment.ply and tab.follow().verdict == "solved"


def test_a_roll_that_can_win_says_so_after_a_miss():
    tab = reading(HUNT_PUZZLE.start).make("end")
    assert "This roll can win the game." in tab.text and tab.posted[-1]["detail"]["proven"]


@pytest.mark.parametrize("match", [HUNT, TOGETHER])
def test_any_other_roll_is_compared_with_the_bots_best(match):
    """The link names the moment before the roll."""
    tab = reading(match, at=first_roll(match).ply - 1).make("end")
    assert tab.verdict == "missed" and "after the bot’s best" in tab.text
    tab.click("exercise-show")
    assert "As good as the bot’s best!" in tab.follow().text


def searching(match, query=""):
    """A quiz whose search goes on until the returned function is called."""
    tab, asked = Solver(), []
    think, tab.device.think = tab.device.think, lambda *request: asked.append(request)
    tab.go(f"?solve=1{query}#{write_fragment(pack_record(match))}")
    return tab, lambda: (think(*asked.pop()), tab.wait())


@pytest.mark.parametrize("puzzle", [ZOO_PUZZLE, HUNT_PUZZLE])
def test_the_turn_can_be_played_during_the_search_and_is_judged_after_it(puzzle):
    tab, finish = searching(puzzle.start)
    assert tab.make(*puzzle.solution).verdict is None
    finish()
    assert tab.verdict == "solved"


def test_hints_wait_for_the_search():
    tab, finish = searching(ZOO_PUZZLE.start, "&hints=1")
    assert tab.has("exercise-goal") and not tab.having("data-hint") and "my way" not in tab.text
    finish()
    assert tab.follow().verdict == "solved"


def test_without_the_worker_the_page_searches():
    tab = Solver()
    tab.device.worker_alive = False
    tab.go(f"?solve=1&hints=1#{write_fragment(pack_record(HUNT_PUZZLE.start))}")
    assert tab.follow().verdict == "solved"


@pytest.mark.parametrize(
    ("match", "params", "reason"),
    [
        (ZOO, {}, "The game is over at this moment"),
        (HUNT.at(1), {}, "There is no turn to play"),
        (HUNT_PUZZLE.start, {"seat": int(not HUNT_PUZZLE.seat)}, "That player has no turn"),
        (ZOO, {"at": 9, "seat": 9}, "“seat” must be a number"),
        (ZOO, {"at": "x"}, "“at” must be a number"),
        (ZOO, {"question": "?" * (MAX_QUESTION + 1)}, "The limit is 140 characters."),
        (ACTIVITY, {}, "“Activity” has no puzzles"),
    ],
)
def test_a_link_with_nothing_to_play_gets_one_line(match, params, reason):
    tab = reading(match, **params)
    assert reason in tab.text and not tab.having("data-ply")


@pytest.mark.parametrize(
    ("fragment", "reason"),
    [("", "lost its game"), ("#record=eNq", "damaged"), ("#record=" + "A" * 100_001, "too long")],
    ids=["none", "cut", "huge"],
)
def test_a_damaged_link_names_the_cause(fragment, reason):
    assert reason in Solver(f"?game=zoo&solve=1&embed=1{fragment}").text


def test_a_match_that_has_no_room_left_for_a_turn_is_refused(monkeypatch):
    monkeypatch.setattr("gamenight.features.puzzles.quiz.MAX_EVENTS", ZOO_PUZZLE.start.ply + 1)
    assert "There is no turn to play" in reading(ZOO_PUZZLE.start).text


@settings(quick, max_examples=quick.max_examples // 5)
@given(st.text(max_size=200), st.text("01x", max_size=2), st.integers(-1, 2).map(str))
def test_any_parameters_give_a_puzzle_or_a_reason(question, seat, before):
    start = HUNT_PUZZLE.start
    tab = reading(start, question=question, seat=seat, at=start.ply + int(before))
    assert tab.has("exercise-goal") != tab.has("refusal")
