"""The rules page."""

from collections.abc import Iterable, Sequence

from gamenight.engine.game import CHANCE
from gamenight.engine.match import Match
from gamenight.engine.seats import Seat
from gamenight.engine.text import Text, say
from gamenight.game_api.rules_page import chapter, diagram, house, rule, table
from gamenight.games.hunt.game import GAME
from gamenight.games.hunt.rules import editions, words
from gamenight.games.hunt.rules.candle import MARKS
from gamenight.games.hunt.rules.editions import DEGREES, DIRECTIONS, MM, SHAPES
from gamenight.games.hunt.rules.moves import EndTurn, Move, Relocate, Roll, StepTo
from gamenight.games.hunt.rules.state import Acting, State
from gamenight.games.hunt.rules.turn import POWERS
from gamenight.games.hunt.rules.words import HERO_NAMES, OBSTACLE_NAMES, POWER_NAMES, centimetres
from gamenight.games.hunt.screens import art
from gamenight.games.hunt.screens.arrows import arrows, legs
from gamenight.games.hunt.screens.board import board, table_view
from gamenight.games.hunt.screens.camera import MARGIN, Box, Camera
from gamenight.games.hunt.screens.mat import EFFECTS, SIGNS, cost
from gamenight.games.hunt.screens.setup import LENGTHS
from gamenight.ui.html import Node, h

_NEWEST = GAME.editions[-1]
_OPENING = (
    "discs 1 2 3 4 5 6",
    "roll 2 5",
    "treasure 3000,5300",
    "obstacle car 3950,6500 at 330",
    "hero blue 3",
    "hero red 1",
    "roll 4 6 1 3",
)
_ROAD = (StepTo(4), StepTo(6), Relocate(1, 6, 0))


def rules() -> Node:
    start = _first_roll()
    return (
        _the_table(start),
        _the_set_up(start),
        _a_turn(start),
        _the_end(start),
        _together(),
        _the_controls(),
    )


def _the_table(start: State) -> Node:
    return chapter(
        say("The table"),
        rule(
            "H1",
            say(
                "You need a matryoshka each, four dice, six discs with numbers, a treasure and "
                "some obstacles."
            ),
            house(say("The discs are numbered 1 to 6, and two or three can play.")),
            figures=_diagram(
                start,
                (),
                say("Six discs are all the road there is, so it has to travel with you."),
                far=True,
            ),
            tried="lesson=step",
        ),
        rule(
            "H2",
            say("There is no grid: pieces lie anywhere on an open table."),
            house(
                say(
                    "The table measures {width} by {length} cm. Discs and treasure are {disc} mm "
                    "across, and a die is {die} mm wide.",
                    width=centimetres(editions.TABLE_WIDTH),
                    length=centimetres(editions.TABLE_LENGTH),
                    disc=editions.DIAMETER // MM,
                    die=editions.DIE_WIDTH // MM,
                )
            ),
        ),
        rule(
            "H3",
            say("Discs with less than a die’s width between them still count as neighbours."),
            house(
                say("The same goes for the treasure. A bridge shows each contact."),
                say("Nothing may overlap or hang over the table’s edge."),
            ),
            figures=_diagram(
                _after(start, Relocate(4, 6, 0)),
                (),
                say("Disc 4 has one bridge, so a hero can reach it only from disc 6."),
            ),
        ),
    )


def _the_set_up(start: State) -> Node:
    bands = (
        (
            LENGTHS[name],
            say(
                "{least}–{most} cm",
                least=centimetres(band.nearest),
                most=centimetres(band.farthest),
            ),
            words.length(band.usual),
            words.duration(band.usual),
        )
        for name, band in _NEWEST.bands.items()
    )
    things = (
        (
            h("span", art.sample(kind), " ", OBSTACLE_NAMES[kind]),
            say("{length} × {width} mm", length=shape.length // MM, width=shape.width // MM),
        )
        for kind, shape in SHAPES.items()
    )
    return chapter(
        say("Setting up"),
        rule(
            "H4",
            say("The discs start as a triangle at one edge of the table."),
            house(say("Three lie along the edge, then two, then one, in an order left to chance.")),
        ),
        rule(
            "H5",
            say("Everyone rolls one die. The top roll goes first, and the rest follow clockwise."),
            house(say("Those who tie for highest roll again.")),
        ),
        rule(
            "H6",
            say("Whoever goes first lays the treasure. The farther it lies, the longer the game."),
            say("A real prize, such as a sweet, can stand for the treasure."),
            house(say("The length that you chose sets how far it may be from the nearest disc.")),
            figures=_wide_table(
                (
                    say("Length of the game"),
                    say("Distance"),
                    say("Quick start"),
                    say("Playing time"),
                ),
                bands,
            ),
        ),
        rule(
            "H7",
            say("Starting with the next player, take turns to put an obstacle where it fits."),
            house(
                say("Agree on up to six. They turn in steps of {angle}°.", angle=DEGREES),
                say("No disc may overlap one."),
                say(
                    "They must leave a way to the treasure at least {cm} cm wide.",
                    cm=centimetres(_NEWEST.way),
                ),
            ),
            figures=table((say("Obstacles"), say("Size")), things),
        ),
        rule(
            "H8",
            say(
                "Going on round the table, each player picks a hero and stands it on an empty disc "
                "in the back row."
            ),
            say("The last to do so moves first."),
            figures=_diagram(
                start, (), say("The triangle of discs, with two heroes in its back row.")
            ),
        ),
        rule(
            "H9",
            house(say("A quick start places the treasure, the obstacles and the heroes for you.")),
            tried="bots=easy&hints=1",
        ),
    )


def _a_turn(start: State) -> Node:
    powers = (
        (
            (art.inline(f"power-{SIGNS[k]}", cls="sample"), " ", POWER_NAMES[k]),
            cost(k, _NEWEST.costs),
            EFFECTS[k],
        )
        for k in POWERS
    )
    return chapter(
        say("A turn"),
        rule(
            "H10",
            say("Roll four dice. Each can be spent once."),
            house(say("Spend them in any order, and leave any that you do not want.")),
        ),
        rule(
            "H11",
            say("Step: spend a die to take your hero to a matching disc next to it."),
            say("If a rival stands there, the two heroes change places."),
            figures=_diagram(start, _ROAD[:2], say("Red spends the 4 and the 6 on two steps.")),
        ),
        rule(
            "H12",
            say(
                "Move a disc: spend a die to pick up the matching disc, if nobody stands on it, "
                "and lay it anywhere else where it touches another disc."
            ),
            house(
                say(
                    "It lies against a disc of your choice, in one of {count} directions.",
                    count=len(DIRECTIONS),
                ),
                say("The treasure does not count as a disc. The road may break into pieces."),
            ),
            figures=_diagram(
                _after(start, *_ROAD[:2]),
                _ROAD[2:],
                say("Disc 1 is free now, so the 1 brings it to the front."),
            ),
        ),
        rule(
            "H13",
            say(
                "Equal dice can be spent one by one as usual, or together on a superpower, for "
                "your own hero or a rival’s."
            ),
            house(say("These three superpowers are our own, and can be switched off.")),
            figures=_wide_table((say("Superpower"), say("Dice"), say("Effect")), powers),
        ),
    )


def _the_end(start: State) -> Node:
    state = _after(start, *_ROAD, EndTurn(), Roll((3, 3, 6, 1)), EndTurn(), Roll((1, 2, 2, 4)))
    state = _after(state, StepTo(1), Relocate(2, 1, 0), StepTo(2), Relocate(4, 2, 0))
    state = _after(state, EndTurn(), Roll((3, 3, 2, 1)), EndTurn(), Roll((4, 5, 5, 3)), StepTo(4))
    return chapter(
        say("Winning"),
        rule(
            "H14",
            say("Reach the treasure first to win."),
            house(say("Your hero’s disc must touch it. That counts in a rival’s turn too.")),
            figures=_diagram(
                state,
                (Relocate(5, 4, 0), StepTo(5)),
                say("Two 5s win: one lays the disc at the treasure, and the other steps onto it."),
                far=True,
            ),
        ),
    )


def _together() -> Node:
    candles = (
        [str(seats), *(f"{MARKS[seats, True][n]} ({MARKS[seats, False][n]})" for n in LENGTHS)]
        for seats in editions.SEATS
    )
    return chapter(
        say("Together"),
        rule(
            "H15",
            house(
                say("With this option you are one team, and share a win or a loss."),
                say(
                    "A hero whose disc touches the treasure is home, and leaves the disc for good."
                ),
                say("Its player goes on rolling, and spends the dice on helping the others."),
                say("Every round costs the candle one mark."),
                say("To win, bring every hero home while the candle still burns."),
                say("If it goes out, or anyone resigns, nobody wins. The game is not rated."),
                say(
                    "The table gives its marks after a quick start. A treasure laid by hand "
                    "gets more or fewer, by its distance."
                ),
                say("In brackets are the marks without superpowers, or with a child’s hints."),
            ),
            figures=_wide_table((say("Players"), *LENGTHS.values()), candles),
            tried="together=1",
        ),
    )


def _the_controls() -> Node:
    return chapter(
        say("On the screen"),
        _wide_table(
            (say("Action"), say("Finger or mouse"), say("Keyboard")),
            (
                (
                    say("Step"),
                    say("Tap a disc that shows footprints, or drag your hero onto it."),
                    say("Press the disc’s number."),
                ),
                (
                    say("Move a disc"),
                    say("Drag it. Or tap it or its die, and then tap the new spot."),
                    say(
                        "Press Enter on its die, choose a spot with the arrow keys, and press "
                        "Enter."
                    ),
                ),
                (
                    say("Superpower"),
                    say("Tap it when it is lit, and then tap the marked discs."),
                    say("Press Enter on it, and then the discs’ numbers."),
                ),
                (say("Put a disc back"), say("Tap its die again."), say("Press Escape.")),
                (say("Turn an obstacle"), say("Tap the round arrows."), say("Press R.")),
            ),
        ),
    )


def _wide_table(head: Sequence[Node], rows: Iterable[Sequence[Node]]) -> Node:
    return h("div.hunt-columns", table(head, rows))


def _first_roll() -> State:
    match = Match.start(GAME, (Seat(), Seat()), {"length": "short", "obstacles": 1})
    for move in _OPENING:
        match = match.play(CHANCE, move)
    return match.state


def _after(state: State, *moves: Move) -> State:
    for move in moves:
        state = GAME.apply(
            state, state.phase.seat if isinstance(state.phase, Acting) else CHANCE, move
        )
    return state


def _diagram(state: State, moves: tuple[Move, ...], caption: Text, *, far: bool = False) -> Node:
    """A position, its unused dice and some moves. With `far`, the treasure is in the picture."""
    plan, treasure = legs(state, moves), state.table.treasure
    points = [*state.table.discs, *(leg.end for leg in plan)]
    points += [treasure] if far and treasure else []
    names = [HERO_NAMES[hero.colour] for hero in state.heroes if hero]
    world = table_view(state, names, over=h("g.marks", arrows(state.table, plan, gold=False)))
    left = state.phase.dice.left if moves and isinstance(state.phase, Acting) else ()
    drawing = board(Camera.on(Box.around(points, MARGIN)), world)
    return diagram(
        h(
            "div.hunt.hunt-diagram",
            drawing,
            h("div.rolled", (art.inline(f"die-{n}") for n in left)),
        ),
        caption,
    )
