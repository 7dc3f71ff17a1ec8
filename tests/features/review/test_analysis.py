"""The analysis of a counting game, in which what a move costs can be worked out by hand."""

import pytest

from gamenight.engine.bot import Bot, Plan, Step
from gamenight.engine.game import Game
from gamenight.engine.match import Match
from gamenight.engine.seats import Seat
from gamenight.engine.text import say
from gamenight.features.review.analysis import GRAPH_POINTS, Analysis
from gamenight.features.review.graph import heights
from gamenight.features.review.turns import turns_of
from tests.support.device import FakeClock


class Counting(Game):
    """A turn is two digits, which are the seat's points. The state is the digits so far."""

    id = "counting"
    defaults = {"rules": 1}  # noqa: RUF012

    def start(self, options, seats):
        return ()

    def actors(self, state):
        return (len(state) // 2 % 2,)

    def moves(self, state, seat):
        return range(10)

    def apply(self, state, actor, move):
        return (*state, move)

    def parse(self, text):
        return int(text)

    def view(self, state, seat):
        return state

    def undoable(self, state, move):
        return len(state) % 2 == 0

    draw = winners = describe = None


class Counter(Bot):
    """Would say `top` every time, and thinks that a single point hardly matters."""

    def __init__(self, top=9):
        self.top = top

    def plan(self, view, seat, level, rng, *, first=None, effort=1.0):
        digits = [self.top if first is None else first, self.top][: 2 - len(view) % 2]
        return Plan(tuple(map(Step, digits)), self.standing(view)[seat] + sum(digits))

    def standing(self, view):
        return tuple(sum(view[2 * seat :: 4] + view[2 * seat + 1 :: 4]) for seat in (0, 1))

    def shortfall(self, loss):
        return say("Lost: {points}", points=loss) if loss > 1 else None


def counted(log):
    match = Match.start(Counting(), [Seat(), Seat()])
    for move in log.replace(" ", ""):
        match = match.play(match.actors[0], move)
    return match


class Bench:
    def __init__(self, match, seat=0, bot=None):
        self.clock, self.asked, bot = FakeClock(), [], bot or Counter()

        def think(question, done):
            self.asked.append(question)
            done(question.put_to(bot))

        self.analysis = Analysis(list(match.backwards())[::-1], seat, bot, think, self.clock)
        self.analysis.run()

    def costliest(self):
        self.clock.wait()
        assert self.analysis.finished
        return [(turn.played[0].before.ply, turn.loss) for turn in self.analysis.mistakes]


def test_the_costly_turns_come_worst_first_each_with_all_that_it_lost():
    assert Bench(counted("69 00 91 00 47 00 79")).costliest() == [(5, 8), (8, 7), (0, 3), (12, 2)]


def test_slips_that_hardly_matter_alone_make_a_costly_turn_together():
    assert Bench(counted("88")).costliest() == [(0, 2)]


def test_a_costly_turn_is_shown_from_the_slip_that_matters():
    assert Bench(counted("83")).costliest() == [(1, 6)]


def test_only_the_chosen_seat_is_judged():
    assert Bench(counted("00 95"), seat=1).costliest() == [(3, 4)]


def test_a_loss_that_hardly_matters_is_no_mistake():
    assert Bench(counted("89 00 99")).costliest() == []


def test_a_mistake_comes_with_both_lines_and_the_verdict():
    bench = Bench(counted("29"))
    bench.clock.wait()
    (mistake,) = bench.analysis.mistakes
    assert [decision.move for decision in (*mistake.played, *mistake.better)] == list("2999")
    assert str(mistake.cost) == "Lost: 7"


def test_a_plan_that_was_followed_is_not_sought_again():
    bench = Bench(counted("99 00 99"))
    bench.clock.wait()
    assert [question.match.ply for question in bench.asked] == [0, 4]


def test_a_player_who_saw_further_than_the_search_is_blamed_only_for_what_was_lost():
    # The bot's 5 and 5 make 10. The turn 2 and 9 beats that, and the turn 0 and 7 is 3 short.
    assert Bench(counted("29 00 07"), bot=Counter(top=5)).costliest() == [(4, 3)]


class Fickle(Counter):
    """Turns have three digits here. What it advises depends on where in the turn it is asked."""

    HINTS = ((5, 5, 5), (5, 1), (9,))

    def plan(self, view, seat, level, rng, *, first=None, effort=1.0):
        digits = self.HINTS[len(view)]
        digits = digits if first is None else (first, *digits[1:])
        return Plan(tuple(map(Step, digits)), sum((*view, *digits)))


@pytest.mark.parametrize(
    ("turn", "mistakes"), [("555", []), ("551", []), ("559", []), ("552", [(2, 7)])]
)
def test_following_a_hint_is_no_mistake_wherever_in_the_turn_it_was_asked_for(turn, mistakes):
    game = Counting()
    game.actors = lambda state: (0,)
    game.undoable = lambda state, move: len(state) < 2
    match = Match.start(game, [Seat(), Seat()])
    for digit in turn:
        match = match.play(0, digit)
    assert Bench(match, bot=Fickle()).costliest() == mistakes


def test_a_move_that_was_taken_back_is_not_judged():
    match = counted("0").play(0, "undo").play(0, "7").play(0, "9")
    assert [[decision.move for decision in turn] for turn in turns_of(match, 0)] == [["7", "9"]]
    assert Bench(match).costliest() == [(2, 2)]


def test_progress_grows_and_a_pause_loses_nothing():
    bench, shares = Bench(counted("69 00 91 00 47 00")), []
    while not bench.analysis.finished:
        bench.clock.step()
        bench.analysis.pause()
        asked = len(bench.asked)
        bench.clock.wait()
        assert len(bench.asked) == asked
        shares.append(bench.analysis.progress)
        bench.analysis.run()
    assert shares == sorted(shares)
    assert shares[0] < shares[-1] == 1
    assert bench.costliest() == [(5, 8), (8, 7), (0, 3)]


def test_a_long_match_gets_no_more_points_than_the_graph_can_show():
    bench = Bench(counted("99 00" * 400))
    bench.clock.wait()
    assert len(bench.analysis.standings) == GRAPH_POINTS + 1
    assert bench.analysis.standings[1600] == (18 * 400, 0)


def test_the_graph_shows_the_lead_over_the_best_rival():
    standings = {0: (0, 0, 0), 1: (5, 1, 3), 2: (4, 8, 0), 3: (9, 5, 0)}
    assert heights(standings, 0) == {0: 0, 1: 0.5, 2: -1, 3: 1}


def test_a_won_game_does_not_flatten_the_graph():
    levels = heights({**dict.fromkeys(range(20), (3, 0)), 20: (100_000, 0)}, 0)
    assert (levels[0], levels[20]) == (pytest.approx(2 / 3), 1)


def test_a_solo_is_drawn_from_its_lowest_prospects_to_its_highest():
    assert heights({0: (40,), 1: (30,), 2: (50,)}, 0) == {0: 0, 1: -1, 2: 1}


def test_a_game_that_stays_level_is_a_flat_line():
    assert heights({0: (2, 2), 1: (3, 3)}, 1) == {0: 0, 1: 0}
