"""The lessons that can wait until after a first game."""

from gamenight.engine.text import say
from gamenight.game_api.lessons import Lesson, Mistake, played
from gamenight.games.zoo.lessons.basics import NO_PATH, WOLF_HOME, WRONG_WAY
from gamenight.games.zoo.lessons.positions import (
    EVERY_CELL,
    board_of,
    district,
    has_a_path,
    home,
    laid_off,
)
from gamenight.games.zoo.rules.scoring import score
from gamenight.games.zoo.rules.state import Origin

NOT_LAID = say("Only tiles on the board count here. Lay this one.")

FURTHER = (
    Lesson(
        name="plus",
        title=say("A bonus tile"),
        picture="zoo/plus",
        teaches=("plus",),
        rules=("Z12",),
        idea=say("A plus gives you a blank tile of any terrain. You play it right away."),
        goal=say("Build a path from the wolf to the zoo."),
        position=district("wolf a4 before", "a4 grass", hand="rocks:plus"),
        reached=has_a_path,
        solution="place hand b4; bonus sand; place bonus b3",
        praise=say("Two tiles in one turn! The path is ready for the next arrows."),
        mistakes=(
            Mistake(
                say("The path needs both tiles, so don’t discard either."),
                "discard hand",
                played("discard *"),
                at_once=True,
            ),
            Mistake(
                say("The path is still broken. Its tiles must join side to side, up to the zoo."),
                "place hand b4; bonus sand; place bonus b5",
            ),
        ),
    ),
    Lesson(
        name="food",
        title=say("Food"),
        picture="zoo/apple",
        teaches=("food",),
        rules=("Z19",),
        idea=say(
            "Different kinds of food on your board score together. "
            "Two kinds are worth 6 points, and all seven 30."
        ),
        goal=say("Get a third kind of food."),
        position=district(
            "wolf a4 before", "c1 grass:fish, d3 sand:carrot", market="rocks:fish grass:honey"
        ),
        reached=lambda attempt: score(board_of(attempt)).food >= 8,
        solution="take 2; place hand b4",
        praise=say("Three kinds make 8 points. Food counts wherever you lay it."),
        mistakes=(
            Mistake(
                say("You already have a fish, and a second one adds nothing."),
                "take 1",
                played("take 1"),
                at_once=True,
            ),
            Mistake(NOT_LAID, "take 2; discard hand"),
        ),
    ),
    Lesson(
        name="pairs",
        title=say("Linked cells"),
        picture="zoo/pair",
        teaches=("pair",),
        rules=("Z11",),
        idea=say(
            "Cover two linked cells with one terrain to get their bonus. "
            "Once one is covered, the other shows what it needs."
        ),
        goal=say("Win the bonus of 5 points."),
        position=district(
            "wolf a4 before",
            "c5 rocks",
            market="sand:star2 rocks:star1",
            printed="d1 e1 a2 a3 c5 d5",
        ),
        reached=lambda attempt: score(board_of(attempt)).stars[Origin.PAIR] > 0,
        solution="take 2; place hand d5",
        praise=say("Rocks and rocks! The other two pairs give two steps and two bonus tiles."),
        mistakes=(
            Mistake(
                say("Half of that pair is rocks already. Sand would spoil it for good."),
                "take 1",
                played("take 1"),
                at_once=True,
            ),
            Mistake(NOT_LAID, "take 2; discard hand", played("discard *")),
            Mistake(
                say("That cell isn’t linked to your rocks. Look for the 5 beside them."),
                "take 2; place hand b5",
            ),
        ),
    ),
    Lesson(
        name="store",
        title=say("The store"),
        picture="zoo/basket",
        teaches=("store",),
        rules=("Z9", "Z7"),
        idea=say(
            "The baskets store up to two tiles for later turns. "
            "You saved one, so play both of your tiles, in the best order."
        ),
        goal=WOLF_HOME,
        position=district("wolf c1 before", "d3 rocks", hand="sand:double", store="grass:arrow"),
        reached=home(),
        solution="place store1 c1; move 1 c1 arrow; place hand c2; move 1 c2 double; move 1 c3",
        praise=say("Three steps in one turn! Store a tile whenever it’s of no use yet."),
        mistakes=(
            Mistake(
                say("The wolf needs both tiles for its path, so lay them both."),
                "discard hand",
                played("discard *", "end"),
                at_once=True,
            ),
            Mistake(NO_PATH, "place hand b1", laid_off("c1 c2"), at_once=True),
            Mistake(
                say("A step with nowhere to go is lost. Start with the stored tile, by the wolf."),
                "place hand c1",
                played("place hand c1"),
                at_once=True,
            ),
            Mistake(
                say("The wolf needs all three steps. Lay each tile just ahead of it."),
                "place hand c2; place store1 c1; move 1 c1 arrow",
            ),
        ),
    ),
    Lesson(
        name="leftovers",
        title=say("The round’s end"),
        picture="zoo/moon",
        teaches=("leftovers",),
        rules=("Z14", "Z5"),
        idea=say(
            "The tile that nobody takes is left over. "
            "After five turns, animals on the commonest leftover terrain take a step."
        ),
        goal=say("It’s the fifth turn. Get the wolf home."),
        position=district(
            "wolf c1",
            "c1 sand, c2 sand",
            market="sand:arrow rocks:arrow",
            leftovers="rocks:star1 sand:plus sand:fish rocks:apple",
        ),
        reached=home(),
        solution="take 2; place hand a1; move 1 c2 arrow; end; move 1 c3",
        praise=say(
            "You left the sand, so the wolf got a free step. "
            "If two terrains tie, the one that is further left wins."
        ),
        mistakes=(
            Mistake(
                say("That leaves three rocks, and your wolf is on sand. Leave the sand instead."),
                "take 1",
                played("take 1"),
                at_once=True,
            ),
            Mistake(
                say("The round’s end gives only one step. Lay the tile to use its arrow first."),
                "take 2; discard hand; end; move 1 c2",
                played("discard *", "store *"),
            ),
            Mistake(WRONG_WAY, "take 2; place hand a1; move 1 c2 arrow; end; move 1 c1"),
        ),
    ),
    Lesson(
        name="chain",
        title=say("A chain of actions"),
        picture="zoo/arrow",
        teaches=("chain",),
        rules=("Z12",),
        idea=say(
            "Bonus tiles earn the board’s symbols too, so one tile can start a chain. "
            "You do the actions in any order."
        ),
        goal=WOLF_HOME,
        position=district("wolf c1", "c1 grass, c2 rocks", hand="sand:plus", printed=EVERY_CELL),
        reached=home(),
        solution="place hand b2; move 1 c2 arrow; bonus grass; place bonus b1; move 1 c3 arrow",
        praise=say("Two steps from a tile without an arrow! Chains like that win games."),
        mistakes=(
            Mistake(
                say("A discarded tile gives no plus. Lay it on an arrow."),
                "discard hand",
                played("discard hand"),
            ),
            Mistake(
                say("The wolf needs two steps toward the zoo. Cover an arrow with each tile."),
                "place hand a1; bonus grass; place bonus b1; move 1 c2 arrow",
            ),
        ),
    ),
)
