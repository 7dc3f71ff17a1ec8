"""The rules page. Its diagrams are real positions, and its tables the game's own figures."""

from attrs import evolve

from gamenight.engine.match import Match
from gamenight.engine.text import Text, say
from gamenight.game_api.rules_page import chapter, diagram, house, rule, table
from gamenight.game_api.seat_editor import STRENGTHS
from gamenight.games.activity.game import GAME
from gamenight.games.activity.rules import editions
from gamenight.games.activity.rules.editions import COLOURS, NEWEST, PILES
from gamenight.games.activity.rules.moves import FOUL, MISSED, Task, Verdict
from gamenight.games.activity.rules.scoring import gains, pawns_after
from gamenight.games.activity.rules.state import Board
from gamenight.games.activity.rules.teams import seating
from gamenight.games.activity.rules.wording import MANNERS
from gamenight.games.activity.screens.art import character, symbol
from gamenight.games.activity.screens.card import task_list
from gamenight.games.activity.screens.track import whole_track
from gamenight.ui.html import Element, Node, h
from gamenight.ui.widgets import icon

_PARTY, _SOLO = "humans=4&hints=1", "humans=1&hints=1"


def rulebook() -> Node:
    return (_set_up(), _turn(), _open_round(), _ending(), _additions(), _agreements())


def _set_up() -> Element:
    return chapter(
        say("Getting ready"),
        h("p", say("Get your team to guess tasks against the sand, and be first to the finish.")),
        rule(
            "A1",
            say(
                "Split into two to four teams. The game takes 4 to {most} people, from the age of "
                "12. A team has at least two people, and the teams are as even as they can be. "
                "Three play without teams.",
                most=editions.MAX_PEOPLE,
            ),
            house(
                say(
                    "Between turns people may join or sit out, even if the teams become uneven. "
                    "Each keeps at least two."
                )
            ),
        ),
        rule(
            "A2",
            house(
                say(
                    "Between the start and the finish lie {cells} cells in six colours. Drawing, "
                    "explaining and miming get two colours each. No method comes three times in a "
                    "row. You may agree on a shorter track.",
                    cells=len(NEWEST.track),
                )
            ),
            figures=_track(
                _board(len(NEWEST.track), (0, 0, 0)), "whole", say("Three teams on the start.")
            ),
        ),
        rule(
            "A3",
            say("The cards lie in three piles, worth 3, 4 and 5 cells."),
            house(
                say(
                    "Every colour has a task on the card, and about one task in {odds} is red. "
                    "This device repeats a task only when it runs out of new ones and shuffles the "
                    "pile.",
                    odds=editions.RED_ODDS,
                )
            ),
        ),
        rule("A4", say("Agree first whether an answer must be exact, or may have another ending.")),
        rule(
            "A5",
            say(
                "Teams take turns in order. Each picks its first presenter. After every turn, won "
                "or lost, the role passes to the next in that team."
            ),
            tried=_PARTY,
        ),
    )


def _turn() -> Element:
    before = _board(16, (10, 13, 12))
    won = pawns_after(before, 0, 3, Task("", NEWEST.track[9]), Verdict(0))
    methods = (
        h(
            "li",
            h(
                "p.method",
                character(method),
                h("b", manner.name),
                [symbol(c) for c in COLOURS if c.method is method],
            ),
            h("p", h("span.no", icon("x", say("Forbidden"))), manner.forbidden),
            h("p", h("span.yes", icon("check", say("Allowed"))), manner.allowed),
            cls=f"light-{method}",
        )
        for method, manner in MANNERS.items()
    )
    return chapter(
        say("A turn"),
        rule(
            "A6",
            say(
                "The presenter takes a card from any pile, and hides it from the team. The cell "
                "under the team’s pawn decides both the task and the method."
            ),
        ),
        rule(
            "A7",
            say("On the start, the presenter may take any task of the card."),
            house(say("That task’s colour then gives the method.")),
            figures=diagram(
                h("div.card.specimen", task_list(())),
                say("A covered card. Its tasks show only while the presenter holds the button."),
            ),
            tried=_PARTY,
        ),
        rule(
            "A8",
            say(
                "The presenter learns the task in some ten seconds, and lets the rivals read it "
                "unless it is red. Then the sand is turned."
            ),
            house(
                say(
                    "It runs for {seconds} seconds, or as agreed.", seconds=GAME.defaults["seconds"]
                )
            ),
        ),
        rule(
            "A9",
            say("Each method has its limits. Breaking one is a foul."),
            figures=h("ul.manners", methods),
        ),
        rule("A10", say("Guess in time and without a foul to earn the card’s value in cells.")),
        rule(
            "A11",
            say(
                "A foul cancels even a right answer, and the pawn stays. It also stays when the "
                "sand runs out, and the answer is shown. Then the next team plays."
            ),
        ),
        rule(
            "A12",
            say(
                "A pawn that lands on a rival after an ordinary task pushes it back one cell. The "
                "pushed pawn pushes nobody."
            ),
            house(say("If several pawns stand there, they all go back.")),
            figures=(
                _track(before, "before", say("The fox, on cell 10, solves a task from pile 3.")),
                _track(
                    evolve(before, pawns=won),
                    "after",
                    say("It pushes the whale back to cell 12. The frog stays there too."),
                ),
            ),
        ),
    )


def _open_round() -> Element:
    cases = {
        say("The presenter’s team guesses"): Verdict(0),
        say("A rival team guesses"): Verdict(1),
        say("Nobody guesses"): MISSED,
        say("A foul"): FOUL,
        say("A foul after a rival’s answer"): Verdict(1, foul=True),
    }
    board = _board(16, (0, 0))
    earned = {case: gains(board, 0, 3, verdict, red=True) for case, verdict in cases.items()}
    rows = ((case, cells.get(0, 0), cells.get(1, 0)) for case, cells in earned.items())
    return chapter(
        say("Open round"),
        rule(
            "A13",
            say("Only the presenter sees a red task, and all teams guess."),
            house(say("Red tasks elsewhere on the card change nothing.")),
            tried=_PARTY,
        ),
        rule(
            "A14",
            say("The card’s value does not count, and nobody is pushed back."),
            house(say("A rival who had answered before a foul still moves.")),
            figures=table(
                (say("Outcome"), say("Cells for the presenter"), say("Cells for the rival")), rows
            ),
            tried=_PARTY,
        ),
    )


def _ending() -> Node:
    three = rule(
        "A15",
        say(
            "Everyone has a pawn, and both rivals guess in every turn. A right answer earns the "
            "card’s value for guesser and presenter alike, with no pushing. No answer means no "
            "move, and a presenter who fouls earns nothing."
        ),
        house(say("A rival who had answered before a foul still moves.")),
        tried="humans=3&hints=1",
    )
    end = rule(
        "A16",
        say("The first pawn on or past the finish wins."),
        house(
            say(
                "If an open round takes two teams there, the guessers win. In a game of three, a "
                "joint finish is a shared win."
            )
        ),
    )
    return (chapter(say("Three players"), three), chapter(say("The end"), end))


def _additions() -> Element:
    head = (say("Bot team"), *(say("Pile {pile}", pile=pile) for pile in PILES))
    rates: list[list[Node]] = [
        [STRENGTHS[level], *(f"{rate}%" for rate in by_pile.values())]
        for level, by_pile in NEWEST.bot_rates.items()
    ]
    bots = say(
        "Add a bot team to play as a pair, or for more rivals. It picks a pile but takes no card, "
        "and succeeds by chance. It pushes like any team, and sits out others’ open rounds."
    )
    typed = say(
        "When you type, ё equals е, and capitals, Latin accents, punctuation, apostrophes, hyphens "
        "and spaces do not matter. But й differs from и, and ў from у. Only the guesser is told of "
        "a near miss. The presenter may accept any answer."
    )
    alone = say(
        "Alone, you race a bot team, and your team-mate is a bot too. You pick the pile. While the "
        "sand runs, it writes three clues, each easier than the last, and you type guesses. No "
        "task is red."
    )
    return chapter(
        say("On the screen"),
        rule(
            "A17",
            house(bots),
            figures=table(head, rates),
            tried="humans=2&bots=normal&hints=1",
        ),
        rule("A18", house(typed), tried=_SOLO),
        rule(
            "A19",
            house(say("You may change a verdict until someone takes a new card.")),
            tried=_PARTY,
        ),
        rule("A20", house(alone), tried=_SOLO),
    )


def _agreements() -> Element:
    family = say(
        "A family game keeps to tasks that a six-year-old knows. Each has a picture, so the "
        "presenter need not read. Mark a player as a child, and they present only such tasks, "
        "whatever the game."
    )
    swap = say(
        "With swapping agreed, a presenter who dislikes the card may draw again from the same "
        "pile: once in a turn, and before the sand is turned. A family game always allows it."
    )
    methods = say(
        "You can play without one or two of the methods, such as miming when you cannot see each "
        "other. The rest then take their places, on the track and on the cards."
    )
    sketches = say(
        "Alone, you get a drawing on each drawing cell: your team-mate draws the task stroke by "
        "stroke, and any usual name for it counts. Other cells keep their clues. You can turn "
        "this off before the game."
    )
    return chapter(
        say("By agreement"),
        rule("A21", house(family), tried="family=1"),
        rule("A22", house(swap)),
        rule("A23", house(methods)),
        rule("A24", house(sketches), tried=_SOLO),
    )


def _board(cells: int, pawns: tuple[int, ...]) -> Board:
    match = Match.start(GAME, seating([""] * 2 * len(pawns), (), len(pawns)), {"cells": cells})
    return evolve(match.state.board, pawns=pawns)


def _track(board: Board, id: str, caption: Text) -> Element:
    return diagram(whole_track(id, board), caption)
