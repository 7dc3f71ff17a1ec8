"""Activity's statistics, quests and achievements. A team's deeds count for each member."""

from collections import Counter
from itertools import groupby
from operator import lt

from gamenight.engine.data import Json
from gamenight.engine.match import AnyMatch
from gamenight.engine.text import say
from gamenight.game_api.achievements import (
    Achievement,
    Facts,
    ProgressSpec,
    Quest,
    Statistic,
    SyncedKey,
)
from gamenight.games.activity.rules.editions import MAX_TASKS, PILES
from gamenight.games.activity.rules.scoring import succeeded
from gamenight.games.activity.rules.state import Board, Mode


def facts(match: AnyMatch, seat: int) -> Facts:
    board: Board = match.state.board
    team = board.team_of(seat)
    if team is None:
        return {}
    own = [turn for turn in board.turns if turn.team == team]
    rivals = [turn for turn in board.turns if turn.team != team]
    guessed = [turn for turn in own if succeeded(turn)]
    methods = Counter(turn.task.colour.method.value for turn in guessed if turn.task)
    solo = board.mode is Mode.SOLO
    won = match.result is not None and seat in match.result.winners
    deficit = max((max(turn.after) - turn.after[team] for turn in board.turns), default=0)
    return {
        **({} if solo else methods),
        "guessed": len(guessed),
        "fives": sum(turn.pile == max(PILES) for turn in guessed),
        "piles": len({turn.pile for turn in guessed}),
        "run": max((len(list(run)) for good, run in groupby(own, succeeded) if good), default=0),
        "cells": board.pawns[team],
        "pushes": sum(sum(map(lt, turn.after, turn.before)) for turn in own),
        "steals": sum(turn.verdict.guesser == team for turn in rivals),
        "comeback": deficit if won else 0,
        "solo_wins": won and solo,
    }


def _is_list(data: Json) -> bool:
    match data:
        case {"format": 1, "name": str(), "tasks": list(tasks)}:
            return len(tasks) <= MAX_TASKS
    return False


def _is_seen(data: Json) -> bool:
    match data:
        case {"format": 1, "tasks": list(tasks)}:
            return len(tasks) <= MAX_TASKS and all(isinstance(task, str) for task in tasks)
    return False


def _merge_seen(ours: Json, theirs: Json) -> Json:
    """Tasks that only another device has shown count as the oldest."""
    known = set(ours["tasks"])
    tasks = [*(task for task in theirs["tasks"] if task not in known), *ours["tasks"]]
    return {**ours, "tasks": tasks[-MAX_TASKS:]}


STATISTICS = (
    Statistic(say("Tasks guessed"), "guessed"),
    Statistic(say("Longest run of guessed tasks"), "run", best=True),
    Statistic(say("Rivals pushed back"), "pushes"),
    Statistic(say("Rivals’ tasks guessed"), "steals"),
)

QUESTS = (
    Quest("guessed", say("Score six tasks."), "guessed", 6),
    Quest("fives", say("Score two tasks from the pile worth 5."), "fives", 2),
    Quest("run", say("Score three tasks in a row."), "run", 3, at_once=True),
    Quest("cells", say("Move your pawn 25 cells on."), "cells", 25),
    Quest("piles", say("Score a task from each pile in one game."), "piles", 3, at_once=True),
)

ACHIEVEMENTS = (
    Achievement(
        "draw",
        say("Score ten drawn tasks."),
        "draw",
        10,
        title=say("Old master"),
        picture="activity/draw",
    ),
    Achievement(
        "explain",
        say("Score ten tasks that a person explains."),
        "explain",
        10,
        title=say("In other words"),
        picture="activity/explain",
    ),
    Achievement(
        "mime",
        say("Score ten mimed tasks."),
        "mime",
        10,
        title=say("Silent star"),
        picture="activity/mime",
    ),
    Achievement(
        "run",
        say("Score seven tasks in a row."),
        "run",
        7,
        at_once=True,
        title=say("One mind"),
        picture="activity/bulb",
    ),
    Achievement(
        "fives",
        say("Score five tasks from the pile worth 5 in one game."),
        "fives",
        5,
        at_once=True,
        title=say("High five"),
        picture="activity/high-five",
    ),
    Achievement(
        "pushes",
        say("Push rivals back twice in one game."),
        "pushes",
        2,
        at_once=True,
        title=say("Sharp elbows"),
        picture="activity/boxing-glove",
    ),
    Achievement(
        "steals",
        say("Guess a rival’s task in an open round."),
        "steals",
        title=say("Eavesdropper"),
        picture="activity/open-round",
    ),
    Achievement(
        "comeback",
        say("Win after trailing by ten cells."),
        "comeback",
        10,
        at_once=True,
        title=say("The last grain"),
        picture="activity/hourglass",
    ),
    Achievement(
        "solo",
        say("Win a game alone, from written clues."),
        "solo_wins",
        title=say("Party of one"),
        picture="activity/robot",
    ),
)

SYNCED_KEYS = (SyncedKey("deck:", _is_list), SyncedKey("seen:", _is_seen, _merge_seen))

PROGRESS = ProgressSpec(facts, STATISTICS, QUESTS, ACHIEVEMENTS, synced_keys=SYNCED_KEYS)
