"""Small positions of Activity, and a dealer that needs no deck."""

from attrs import evolve

from gamenight.engine.game import CHANCE
from gamenight.engine.match import Match
from gamenight.games.activity.game import GAME
from gamenight.games.activity.rules.moves import Card, Task
from gamenight.games.activity.rules.state import Mode, Selecting
from gamenight.games.activity.rules.steps import colours_due
from gamenight.games.activity.rules.teams import seating

CLUES = ("It is brown.", "It falls in autumn.", "An oak grows from it.")


def start(people=4, bots=(), *, teams=None, pawns=None, **options):
    """People sit in turn: with two teams, the even seats are team 0."""
    match = Match.start(GAME, seating([""] * people, bots, teams), options)
    if pawns is None:
        return match
    board = evolve(match.state.board, pawns=tuple(pawns))
    return evolve(match, state=evolve(match.state, board=board))


def card(board, text="acorn", *, red=False):
    clues = CLUES if board.mode is Mode.SOLO and not board.sketch_due else ()
    return Card(tuple(Task(text, colour, red, clues) for colour in colours_due(board)))


def dealer(state, rng):
    text, red = f"task {rng.randrange(1000)}", rng.randrange(4) == 0
    return card(state.board, text, red=red and state.board.mode is not Mode.SOLO)


def play(match, *moves):
    for move in moves:
        match = match.play(match.actors[0], str(move))
    return match


def drawn(match, pile=3, text="acorn", *, red=False):
    """The presenter has the task in hand."""
    match = play(match, f"pile {pile}")
    match = match.play(CHANCE, str(card(match.state.board, text, red=red)))
    return play(match, "take sky") if isinstance(match.state.phase, Selecting) else match


def performing(match, pile=3, text="acorn", *, red=False):
    match = drawn(match, pile, text, red=red)
    return match if match.state.board.mode is Mode.SOLO else play(match, "ready", "go")


def turn(match, verdict, pile=3, *, red=False):
    return play(performing(match, pile, red=red), verdict)


def pawns(match):
    return match.state.board.pawns
