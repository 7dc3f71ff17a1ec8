import pytest

from gamenight.games.registry import GAMES
from tests.features.puzzles.solvers import Solver

DAY = 86_400


def first(game):
    return GAMES[game].puzzles.get().numbered(1)


@pytest.mark.parametrize("game", ["zoo", "hunt"])
def test_a_puzzle_is_missed_then_solved_and_counts_once(game):
    tab, puzzle = Solver(f"?game={game}&puzzle=1&pace=instant"), first(game)
    assert tab.ply == puzzle.start.ply and not tab.having("data-hint")
    assert tab.make(puzzle.obvious).give_up().verdict == "missed"
    tab.click("exercise-again")
    assert tab.make(*puzzle.solution).verdict == "solved"
    assert "+10 XP 1 of 240" in tab.text
    tab.click("exercise-again")
    assert "XP" not in tab.make(*puzzle.solution).text
    assert not tab.saves and tab.go("?profile=today").xp == 10


def test_a_line_other_than_the_stored_one_solves_it_too():
    puzzle = first("hunt")
    start, last = puzzle.start, len(puzzle.solution) - 1
    for move in puzzle.solution[:last]:
        start = start.play(puzzle.seat, move)
    wins = (m for m in map(str, start.moves(puzzle.seat)) if start.play(puzzle.seat, m).result)
    other = next(move for move in wins if move != puzzle.solution[last])
    tab = Solver("?game=hunt&puzzle=1").make(*puzzle.solution[:last], other)
    assert tab.verdict == "solved"


def test_show_me_leads_to_the_goal_and_is_tallied_as_help():
    tab = Solver("?game=zoo&puzzle=1").give_up()
    tab.click("exercise-show")
    assert "+5 XP" in tab.follow().text
    tab.click("exercise-back")
    assert "1 of 240 solved 0 of them without help" in tab.text


def test_the_next_puzzle_is_the_next_unsolved_one():
    tab = Solver("?game=zoo&puzzle=2&hints=1").follow().go("?game=zoo&puzzle=1&hints=1").follow()
    tab.click("exercise-onward")
    assert "Puzzle 3" in tab.text and tab.having("data-hint")


def test_the_puzzle_of_the_day_changes_at_midnight_and_is_ticked_off_at_home():
    tab = Solver()
    tab.click("puzzle-hunt")
    today = tab.page.trial.attempt.state
    tab.click("hint")
    tab.follow().click("home")
    assert "Today’s puzzle of Treasure Hunt, solved" in tab.html and "1 solved" in tab.text
    assert Solver("?game=hunt&puzzle=daily").page.trial.attempt.state == today
    tab.wait(DAY)
    assert "Hunt, solved" not in tab.go("").html
    tab.click("puzzle-hunt")
    assert tab.page.trial.attempt.state != today


@pytest.mark.parametrize("embed", "01")
@pytest.mark.parametrize("number", ["0", "241", "-1", "", "<b>", "٣", "9" * 500])
def test_a_number_that_does_not_exist_says_how_many_there_are(number, embed):
    tab = Solver(f"?game=zoo&puzzle={number}&embed={embed}")
    assert "This game has 240 puzzles" in tab.text and "<b>" not in tab.html


@pytest.mark.parametrize(
    ("link", "reason"),
    [
        ("?game=activity&puzzle=1", "“Activity” has no puzzles"),
        ("?puzzle=1", "game=zoo or game=hunt"),
    ],
)
def test_a_link_without_a_fitting_game_says_so(link, reason):
    assert reason in Solver(link).text


def test_an_embed_reports_the_verdict_and_stores_nothing():
    tab = Solver("?game=zoo&puzzle=1&hints=1&embed=1").follow()
    (message,) = tab.posted
    detail = message["detail"]
    assert (message["type"], detail["puzzle"], detail["verdict"]) == ("verdict", 1, "solved")
    assert detail["value"] == detail["best"] > 0 and detail["helped"]
    assert not tab.storage.keys("learned:")


@pytest.mark.parametrize("game", ["zoo", "hunt"])
def test_random_clicks_break_nothing(game):
    tab = Solver(f"?game={game}&puzzle=100&embed=1")
    tab.fumble(30, seed=1)
    assert tab.having("data-ply")
