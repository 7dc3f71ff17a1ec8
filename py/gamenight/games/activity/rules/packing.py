"""Serialises a view to JSON for a guest, and validates it when it is read."""

import json
from collections.abc import Container, Sequence
from functools import lru_cache

from gamenight.engine.data import Json
from gamenight.engine.persistent_list import PersistentList
from gamenight.engine.refusal import MalformedMove
from gamenight.games.activity.rules.editions import MAX_SEATS, MAX_TEAMS, PILES, Colour, Edition
from gamenight.games.activity.rules.house_rules import METHODS, HouseRules
from gamenight.games.activity.rules.moves import parse_task, parse_verdict
from gamenight.games.activity.rules.state import Board, Mode, Pawns, Team, Turn
from gamenight.games.activity.rules.view import Step, View


def pack_view(view: View, editions: Sequence[Edition]) -> Json:
    board = view.board
    return {
        "rules": editions.index(board.edition) + 1,
        "family": board.house.family,
        "children": list(board.house.children),
        "swap": board.house.swap,
        "methods": [method.value for method in board.house.methods],
        "sketches": board.house.sketches,
        "mode": board.mode.value,
        "finish": board.finish,
        "teams": [[list(team.members), team.bot] for team in board.teams],
        "bench": list(board.bench),
        "playing": board.playing,
        "pawns": list(board.pawns),
        "turns": [_pack_turn(turn) for turn in board.turns],
        "disputable": board.disputable,
        "swapped": board.swapped,
        "step": view.step.value,
        "pile": view.pile,
        "colour": view.colour and view.colour.value,
        "open": view.open_round,
        "secret": [str(task) for task in view.secret],
        "clues": list(view.clues),
    }


def unpack_view(data: Json, editions: Sequence[Edition]) -> View:
    """Raises ValueError on anything that `pack_view` cannot have made."""
    try:
        step = Step(data["step"])
        in_play = step in (Step.MEMORISING, Step.BRIEFING, Step.PERFORMING)
        return View(
            _unpack_board(data, editions),
            step,
            _among(data["pile"], PILES) if in_play else _among(data["pile"], (*PILES, None)),
            Colour(data["colour"]) if in_play else None,
            data["open"] is True,
            tuple(map(parse_task, data["secret"])),
            tuple(map(str, data["clues"])),
        )
    except (LookupError, TypeError, MalformedMove) as error:
        raise ValueError("not a view of Activity") from error


def _pack_turn(turn: Turn) -> Json:
    task, verdict = turn.task and str(turn.task), str(turn.verdict)
    return [turn.team, turn.presenter, turn.pile, task, verdict, [*turn.before], [*turn.after]]


def _unpack_board(data: Json, editions: Sequence[Edition]) -> Board:
    def seats(given: Json) -> tuple[int, ...]:
        return tuple(_among(seat, range(MAX_SEATS)) for seat in given)

    edition = editions[_among(data["rules"], range(1, len(editions) + 1)) - 1]
    finish = _among(data["finish"], range(1, len(edition.track) + 2))
    teams = tuple(Team(seats(members), bot and str(bot)) for members, bot in data["teams"])
    if not 2 <= len(teams) <= MAX_TEAMS or not all(team.members for team in teams):
        raise ValueError("no such teams")
    methods = tuple(method for method in METHODS if method in data["methods"])
    if not methods:
        raise ValueError("no methods")
    turns = _unpack_turns(json.dumps(data["turns"]), len(teams), finish)
    return Board(
        edition=edition,
        house=HouseRules(
            family=data["family"] is True,
            children=seats(data["children"]),
            swap=data["swap"] is True,
            sketches=data["sketches"] is True,
            methods=methods,
        ),
        mode=Mode(data["mode"]),
        finish=finish,
        teams=teams,
        bench=seats(data["bench"]),
        playing=_among(data["playing"], range(len(teams))),
        pawns=_unpack_pawns(data["pawns"], len(teams), finish),
        turns=turns,
        disputable=_among(data["disputable"], (*range(len(turns)), None)),
        swapped=data["swapped"] is True,
    )


@lru_cache(maxsize=1)
def _unpack_turns(text: str, teams: int, finish: int) -> PersistentList[Turn]:
    """From their JSON, by which they are known again: most moves leave them as they were."""

    def turn(team: Json, presenter: Json, pile: Json, task: Json, *outcome: Json) -> Turn:
        said, before, after = outcome
        verdict = parse_verdict(said)
        _among(verdict.guesser, (*range(teams), None))
        return Turn(
            _among(team, range(teams)),
            _among(presenter, range(MAX_SEATS)),
            _among(pile, PILES),
            None if task is None else parse_task(task),
            verdict,
            _unpack_pawns(before, teams, finish),
            _unpack_pawns(after, teams, finish),
        )

    return PersistentList.of(turn(*packed) for packed in json.loads(text))


def _unpack_pawns(given: Json, teams: int, finish: int) -> Pawns:
    _among(len(given), (teams,))
    return tuple(_among(cell, range(finish + 1)) for cell in given)


def _among(value: Json, allowed: Container[int | None]) -> Json:
    if isinstance(value, (bool, float)) or value not in allowed:
        raise ValueError("out of range")
    return value
