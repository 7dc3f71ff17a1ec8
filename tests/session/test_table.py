from gamenight.engine.bot import Plan, Step
from gamenight.engine.match import RESIGN, UNDO, Match
from gamenight.engine.seats import Seat
from gamenight.games.registry import entry_named
from gamenight.session.planner import Planner
from gamenight.session.table import Table
from tests.support.device import FakeDevice

ZOO = entry_named("zoo")


class SlowThinker:
    """Answers only when told to."""

    def __init__(self):
        self.asked = []

    def __call__(self, question, done):
        self.asked.append((question, done))

    def answer(self, index=-1):
        question, done = self.asked[index]
        done(question.put_to(ZOO.bot))


def table_of(*seats):
    """A table whose first seat picks first."""
    matches = (Match.start(ZOO.game, seats).settle(seed) for seed in range(50))
    match = next(match for match in matches if match.actors == (0,))
    device, think = FakeDevice(), SlowThinker()
    table = Table(match, ZOO.screens, device, think, seed=1)
    table.refresh()
    return table, device.clock, think


def test_a_bot_pauses_so_that_people_can_follow():
    table, clock, think = table_of(Seat(bot="random"), Seat())
    think.answer()
    clock.wait(ZOO.screens.pause / 2)
    assert table.match.actors == (0,)
    clock.wait(ZOO.screens.pause)
    assert table.match.actors == (1,)


def test_a_bot_that_moves_beside_a_person_hurries_only_once_it_is_waited_for():
    table, clock, think = table_of(Seat(), Seat(bot="easy"))

    def pause():
        think.answer()
        began = clock.now()
        clock.step()
        return round(clock.now() - began, 2)

    table.submit(0, "take 1")
    assert (pause(), pause()) == (ZOO.screens.pause,) * 2
    table.submit(0, "store hand")
    table.submit(0, "end")
    clock.step()
    assert 0 < pause() < ZOO.screens.pause / 2


def test_a_bots_answer_to_an_undone_position_is_dropped():
    table, clock, think = table_of(Seat(), Seat(bot="random"))
    table.submit(0, "take 1")
    table.submit(0, UNDO)
    table.submit(0, "take 2")
    think.answer(0)
    clock.wait(10)
    assert table.match.actors == (1,)
    assert len(think.asked) == 2


def test_a_bots_move_that_is_due_is_cancelled_by_an_undo():
    table, clock, think = table_of(Seat(), Seat(bot="random"))
    table.submit(0, "take 1")
    think.answer()
    table.submit(0, UNDO)
    clock.wait(10)
    assert table.match.event.move == UNDO


def test_nothing_moves_at_a_closed_table():
    table, clock, think = table_of(Seat(bot="random"), Seat())
    before = table.match
    think.answer()
    table.close()
    clock.wait(10)
    assert table.match is before


def test_a_bot_stands_in_for_the_resigned_the_absent_and_an_unknown_level():
    table, _, _ = table_of(Seat(), Seat(), Seat(), Seat(bot="mcts"))
    table.submit(1, RESIGN)
    table.stand_ins.add(2)
    assert [table.bot_at(seat) for seat in range(4)] == [None, "normal", "normal", "normal"]


def test_watchers_see_a_move_together_with_the_chance_that_it_causes():
    table, _, _ = table_of(Seat())
    seen = []
    table.on_change.append(lambda: seen.append(table.match.actors))
    for move in (str(table.match.moves(0)[0]), "store hand", "end"):
        table.submit(0, move)
    assert seen == [(0,)] * 3


def test_a_plan_is_kept_while_it_is_followed_and_sought_again_when_not():
    match = Match.start(ZOO.game, [Seat(), Seat()]).settle(1)
    for _ in range(2):
        match = match.play(match.actors[0], str(match.moves(match.actors[0])[0]))
    steps = tuple(Step(ZOO.game.parse(move)) for move in ("store hand", "end"))
    asked = []
    planner = Planner(lambda q, done: (asked.append(q), done(Plan(steps))), 1, lambda: None)
    planner.plan(match, 0, "easy")
    followed = match.play(1, "store hand").play(0, "store hand")
    assert planner.plan(followed, 0, "easy").steps == steps[1:]
    assert len(asked) == 1
    planner.plan(followed.play(0, UNDO), 0, "easy")
    assert len(asked) == 2
