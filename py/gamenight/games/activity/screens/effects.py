"""The sounds and motions that tell what has just changed."""

from gamenight.games.activity.referee.notes import remarks_in
from gamenight.games.activity.rules.state import Turn
from gamenight.games.activity.rules.view import Step
from gamenight.games.activity.screens import track
from gamenight.games.activity.screens.roles import Roles
from gamenight.ports.device import Device
from gamenight.ports.motion import Appear, Celebrate, CountUp, Fly, Pop, Shake, Tumble

HOP_DELAY = 0.35
"""The verdict is read first."""
COUNT_GAP = 0.4
SOURCES = 3
"""How many kinds of gain and loss the end screen lists for a team, at most."""


def announce(device: Device, before: Roles, after: Roles) -> None:
    if before.board.pawns != after.board.pawns:
        _pawns_move(device, before, after)
    if after.scene.result and not before.scene.result:
        for place, team in enumerate(reversed(after.ranking), 1):
            _count_up(device, team, place * COUNT_GAP)
    if not after.live:
        return
    if len(before.board.turns) < len(after.board.turns):
        _turn_ends(device, after.board.turns[len(before.board.turns)])
    if after.board.swapped and not before.board.swapped:
        device.sound("card")
        device.animate(Appear("card"))
    elif before.view.step is not after.view.step:
        _step_begins(device, before, after)
    elif after.view.step is Step.PERFORMING:
        _words_arrive(device, before, after)


def _count_up(device: Device, team: int, delay: float) -> None:
    device.animate(CountUp(f"reached-{team}", delay=delay, seconds=SOURCES * COUNT_GAP))
    for number in range(SOURCES):
        source, wait = f"source-{team}-{number}", delay + number * COUNT_GAP
        device.animate(Appear(source, delay=wait), CountUp(source, delay=wait, seconds=COUNT_GAP))


def _pawns_move(device: Device, before: Roles, after: Roles) -> None:
    moves = [b - a for a, b in zip(before.board.pawns, after.board.pawns, strict=True)]
    if max(map(abs, moves)) > after.board.edition.open_own:
        return  # a jump in a review, or after a lost connection
    device.animate(*track.hops(before.board.pawns, after.board, HOP_DELAY))
    device.animate(*(Pop(f"score-{team}", delay=HOP_DELAY) for team, n in enumerate(moves) if n))
    if after.live and not after.scene.instant:
        for hop in range(1, max(moves) + 1):
            device.sound("hop", delay=HOP_DELAY + hop * track.HOP_SECONDS)


def _turn_ends(device: Device, turn: Turn) -> None:
    guessed = turn.verdict.guesser is not None
    if turn.task is None:
        device.sound("score" if guessed else "missed")
    elif guessed:
        device.sound("guessed")
        device.animate(Appear("verdict"), Celebrate("verdict"))
    else:
        device.sound("foul" if turn.verdict.foul else "missed")
        device.animate(Shake("verdict"))


def _step_begins(device: Device, before: Roles, after: Roles) -> None:
    match after.view.step:
        case Step.SELECTING | Step.MEMORISING if before.view.step is not Step.SELECTING:
            device.sound("card")
            device.animate(Fly("card", source=f"pile-{after.view.pile}"))
        case Step.BRIEFING if after.red:
            device.sound("bell")
            device.animate(Shake("card"))
        case Step.MEMORISING | Step.BRIEFING:
            device.sound("tap")
        case Step.PERFORMING:
            device.sound("bell" if after.red and not before.red else "go")
            device.animate(Tumble("glass"))
        case Step.DEALING if after.bot_plays:
            device.sound("card")
            device.animate(Pop(f"pile-{after.view.pile}"))


def _words_arrive(device: Device, before: Roles, after: Roles) -> None:
    if after.foul_caller is not None and before.foul_caller is None:
        device.sound("foul")
    if len(before.view.clues) < len(after.view.clues):
        device.sound("step")
        device.animate(Appear(f"clue-{len(after.view.clues)}"))
    old, new = (remarks_in(roles.scene.notes, len(roles.names))[-1:] for roles in (before, after))
    if new and new != old:
        device.sound("tap")
        device.animate(Appear(f"said-{new[0].number}"))
