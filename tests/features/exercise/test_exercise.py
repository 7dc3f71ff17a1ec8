"""The page of an exercise, on a Zoo turn whose goal is a tile on b1."""

from attrs import evolve

from gamenight.app.services import Services
from gamenight.engine.match import Match
from gamenight.engine.seats import Seat
from gamenight.engine.text import Text
from gamenight.features.exercise.page import ExercisePage, Onward
from gamenight.game_api.exercise import Exercise, Verdict, prepared, steps
from gamenight.games.zoo.game import GAME
from gamenight.games.zoo.rules.moves import Place, Source
from gamenight.games.zoo.rules.pieces import Food, Terrain, Tile, at
from tests.support.tab import Tab

PICKED = Match.start(GAME, [Seat()]).settle(1)
PICKED = PICKED.play(0, str(PICKED.moves(0)[0])).state
BOARD = evolve(PICKED.boards[0], hand=Tile(Terrain.SAND, food=Food.FISH))
GOAL, WRONG = at(0, 2), at(0, 0)


def judge(attempt):
    if attempt.ended:
        return Verdict(attempt.state.boards[0].tiles[GOAL] is not None, (Text("Judged."),))
    return None


EXERCISE = Exercise(
    start=prepared(GAME, evolve(PICKED, boards=(BOARD,))),
    goal="Fill <c1>",
    solution=steps(GAME, "place hand c1", "end"),
    judge=judge,
)


class Learner(Tab):
    def __init__(self, exercise=EXERCISE, **options):
        super().__init__("?pace=instant")
        app, self.outcomes = self.app, []
        services = Services(app)
        app.navigator.show(
            ExercisePage(
                services, exercise, title=Text("Try"), judged=self.outcomes.append, **options
            )
        )
        self.wait()

    def place(self, cell):
        self.click(f"cell-{cell}")
        if not self.has("end") or "end" not in self.having("data-move"):
            self.click(f"cell-{cell}")
        return self

    def miss(self):
        self.place(WRONG).click("end")
        return self


def test_the_goal_shows_as_text_and_nothing_is_gold_or_saved():
    tab = Learner()
    assert "Fill &lt;c1&gt;" in tab.html and not tab.having("data-hint")
    tab.place(GOAL).click("end")
    assert 'data-verdict="solved"' in tab.html and "Judged." in tab.text
    assert [(o.verdict.solved, o.helped, o.misses) for o in tab.outcomes] == [(True, False, 0)]
    assert not tab.device.storage.keys("match:")


def test_a_miss_can_be_tried_again_or_taken_back():
    tab = Learner().miss()
    assert 'data-verdict="missed"' in tab.html and tab.ply == 2
    tab.click("exercise-undo")
    assert tab.ply == 0 and not tab.having("data-verdict")
    tab.miss().click("exercise-again")
    tab.place(GOAL).click("end")
    assert [outcome.misses for outcome in tab.outcomes] == [1, 2, 2]


def test_a_tap_on_leo_goes_back_to_the_solution_and_counts_as_help():
    tab = Learner().place(WRONG)
    tab.click("hint")
    assert (tab.ply, tab.having("data-hint")) == (0, [f"cell-{GOAL}"])
    tab.place(GOAL).click("end")
    assert tab.outcomes[0].helped


def test_with_hints_the_gold_leads_back_from_another_way_and_then_onward():
    gone = []
    tab = Learner(hints=True, onward=Onward(Text("On"), lambda: gone.append(1), leads=True))
    tab.place(WRONG)
    assert tab.having("data-hint") == ["exercise-restart"]
    tab.click("end")
    clicked = []
    while not gone:
        clicked.append(tab.next_hint())
        tab.click(clicked[-1])
    assert clicked == ["exercise-again", f"cell-{GOAL}", "end", "exercise-onward"]


def test_help_comes_by_itself_after_so_many_misses():
    tab = Learner(help_after=2).miss()
    tab.click("exercise-again")
    assert not tab.having("data-hint")
    tab.miss().click("exercise-again")
    assert tab.having("data-hint") == [f"cell-{GOAL}"]


def test_nothing_is_gold_under_a_dialog():
    tab = Learner(hints=True)
    tab.click("menu")
    assert not tab.having("data-hint")


def test_a_forbidden_move_is_not_offered_and_is_refused_with_its_reason():
    def forbids(move):
        return Text("Later.") if move == Place(Source.HAND, WRONG) else None

    tab = Learner(evolve(EXERCISE, forbids=forbids))
    assert f"cell-{WRONG}" not in tab.having("data-move")
    tab.click(f"cell-{WRONG}")
    assert "Later." in tab.text and tab.ply == 0


def test_a_verdict_that_comes_after_a_new_start_is_dropped():
    waiting = []
    tab = Learner(evolve(EXERCISE, judge=lambda attempt: waiting.append)).place(GOAL)
    assert not tab.having("data-verdict") and "end" not in tab.having("data-move")
    tab.click("exercise-restart")
    waiting.pop()(Verdict(False))
    tab.place(GOAL)
    waiting.pop()(Verdict(True))
    tab.wait()
    assert [outcome.verdict.solved for outcome in tab.outcomes] == [True]


def test_a_turn_that_ends_with_no_verdict_is_a_miss():
    assert 'data-verdict="missed"' in Learner(evolve(EXERCISE, judge=lambda _: None)).miss().html


def test_a_paused_frame_gets_its_verdict_back_without_a_second_announcement():
    progress, tab = Learner().miss().page.progress(), Learner()
    tab.page.restore(progress)
    assert 'data-verdict="missed"' in tab.html and not tab.outcomes
    assert tab.page.progress() == progress
