import json

from gamenight.engine.bot import HINT, Question
from gamenight.engine.match import Match
from gamenight.engine.seats import Seat
from gamenight.games.registry import entry_named
from gamenight.session import bot_worker
from gamenight.session.bus import EventBus, on
from tests.support.device import FakeDevice

ZOO = entry_named("zoo")
MATCH = Match.start(ZOO.game, [Seat()]).settle(1)


def plans_for(*questions, device=None):
    device, plans = device or FakeDevice(), []
    device.hint_effort = 1
    think = bot_worker.BotWorker(device, EventBus())
    for question in questions:
        think(question, plans.append)
    device.clock.wait()
    return plans


def test_a_plan_crosses_from_the_worker_whole():
    question = Question(MATCH, 0, HINT, seed=1)
    assert plans_for(question) == [question.put_to(ZOO.bot)]


def test_the_worker_follows_a_match_forward_back_and_along_another_line():
    one, other = (MATCH.play(0, str(move)) for move in MATCH.moves(0))
    questions = [Question(match, 0, "easy", seed=1) for match in (MATCH, one, other, MATCH)]
    assert plans_for(*questions) == [question.put_to(ZOO.bot) for question in questions]


def test_a_worker_that_keeps_failing_is_rested_and_then_asked_again():
    device, failures = FakeDevice(), []
    events = EventBus()
    events.subscribe(on(bot_worker.WorkerFailed, lambda failure: failures.append(failure.first)))
    think = bot_worker.BotWorker(device, events)

    def ask(after=0):
        device.clock.wait(after)
        think(Question(MATCH, 0, "easy"), lambda plan: None)
        device.clock.wait()

    device.worker_alive = False
    for _ in range(bot_worker.MAX_FAILURES):
        ask()
    device.worker_alive = True
    ask()
    ask(after=bot_worker.REST_SECONDS)
    assert failures == [True] + [False] * bot_worker.MAX_FAILURES


def test_without_the_worker_bots_play_easy_but_a_hint_is_the_same():
    device, hint = FakeDevice(), Question(MATCH, 0, HINT)
    device.worker_alive = False
    assert plans_for(hint, Question(MATCH, 0, "hard"), device=device) == [
        hint.put_to(ZOO.bot),
        Question(MATCH, 0, "easy").put_to(ZOO.bot),
    ]


def test_a_hint_does_not_wait_behind_the_bots():
    device, levels = FakeDevice(), []
    ask = device.think
    device.think = lambda text, done: (levels.append(json.loads(text)["level"]), ask(text, done))
    plans_for(*(Question(MATCH, 0, level) for level in ("easy", "normal", HINT)), device=device)
    assert levels == [HINT, "easy", "normal"]
