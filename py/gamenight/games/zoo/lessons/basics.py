"""The five lessons that a first game needs."""

from gamenight.engine.text import say
from gamenight.game_api.lessons import Lesson, Mistake, played
from gamenight.games.zoo.lessons.positions import district, has_a_path, home, laid_off

WOLF_HOME = say("Get the wolf home.")
WRONG_WAY = say("The wolf went the wrong way. Spend every step on the way to the zoo.")
NO_PATH = say("That leaves a gap before the zoo. Animals never step onto an empty cell.")

BASICS = (
    Lesson(
        name="path",
        title=say("A path home"),
        picture="zoo/double-arrow",
        teaches=("tile", "arrow"),
        rules=("Z8", "Z16"),
        idea=say(
            "Animals walk to the zoo in the middle, but only over tiles. "
            "When you lay a tile, each arrow on it gives a step."
        ),
        goal=WOLF_HOME,
        position=district("wolf c1", "c1 grass", hand="sand:double"),
        reached=home(),
        solution="place hand c2; move 1 c2 double; move 1 c3",
        praise=say("The wolf is home! It counted 1 point on its way, and now it counts 7."),
        mistakes=(
            Mistake(
                say("Animals never step diagonally. Lay the tile between the wolf and the zoo."),
                "place hand b2",
                played("place hand [bd]2"),
                at_once=True,
            ),
            Mistake(NO_PATH, "place hand b1", laid_off("c2"), at_once=True),
            Mistake(WRONG_WAY, "place hand c2; move 1 c2 double; move 1 c1"),
        ),
    ),
    Lesson(
        name="market",
        title=say("The market"),
        picture="zoo/star",
        teaches=("market", "slash", "star"),
        rules=("Z6", "Z10"),
        idea=say(
            "Each turn you take one tile from the market. "
            "A split tile gives you just one of its two symbols."
        ),
        goal=say("Get both wolves home."),
        position=district(
            "wolf c2, wolf b3",
            "c1 grass, c2 sand, a3 sand, b3 rocks",
            market="sand:arrow grass:double/star2",
        ),
        reached=home(2),
        solution="take 2; place hand d3 double; move 1 c3 double; move 2 c3",
        praise=say("Both are home! A double arrow moves one animal twice, or two animals once."),
        mistakes=(
            Mistake(
                say("One arrow is one step. Two wolves need two."),
                "take 1",
                played("take 1"),
                at_once=True,
            ),
            Mistake(
                say("The star scores 2 points, but moves nobody. Pick the arrows."),
                "take 2; place hand d3 star2",
                played("place * star2"),
            ),
            Mistake(
                say("Two animals can share a double arrow. Send each wolf straight into the zoo."),
                "take 2; place hand d3 double; move 1 c1 double; move 1 c2",
            ),
        ),
    ),
    Lesson(
        name="binoculars",
        title=say("Binoculars"),
        picture="zoo/binoculars",
        teaches=("binoculars",),
        rules=("Z3",),
        idea=say(
            "Animals on white stones are hiding, and can’t move. "
            "Binoculars bring one out to the entrance beside it."
        ),
        goal=say("Bring out the wolf that has a path home."),
        position=district(
            "wolf c1 hiding, wolf e2 hiding",
            "e2 grass, d2 sand, d3 rocks",
            hand="grass:arrow/binoculars",
        ),
        reached=has_a_path,
        solution="place hand c4 binoculars; discover 2",
        praise=say("Found it! That’s 1 point already, and now arrows can walk it home."),
        mistakes=(
            Mistake(
                say("A hiding wolf can’t move, so the arrow is lost. Pick the binoculars."),
                "place hand c1 arrow",
                played("place * arrow"),
            ),
            Mistake(
                say("No path leads from that wolf to the zoo. Look where the tiles begin."),
                "place hand c2 binoculars; discover 1",
            ),
        ),
    ),
    Lesson(
        name="cells",
        title=say("Symbols on the board"),
        picture="zoo/star-plot",
        teaches=("printed cell",),
        rules=("Z10",),
        idea=say(
            "Cover a symbol on the board, and you get it too. "
            "If it has a bubble, your tile must match what’s in the bubble."
        ),
        goal=WOLF_HOME,
        position=district(
            "wolf c2", "c1 grass, c2 sand", hand="grass:star1", printed="b2 b3 d3 b4 c4 d4"
        ),
        reached=home(),
        solution="place hand b4; move 1 c3 arrow",
        praise=say(
            "You got the tile’s star and the board’s arrow. You must use every symbol you can."
        ),
        mistakes=(
            Mistake(
                say("That arrow needs another terrain. Your tile is grass, so look for green."),
                "place hand b2",
                played("place hand b2", "place hand d4"),
            ),
            Mistake(
                say("That star needs a tile with binoculars. The wolf needs an arrow anyway."),
                "place hand b3",
                played("place hand [bd]3", "place hand c4"),
            ),
            Mistake(
                say("Your tile has no arrow, and neither has that cell. Cover an arrow."),
                "place hand a1",
                laid_off("b4"),
            ),
            Mistake(WRONG_WAY, "place hand b4; move 1 c1 arrow"),
        ),
    ),
    Lesson(
        name="discard",
        title=say("Discarding"),
        picture="zoo/paw",
        teaches=("discard",),
        rules=("Z13", "Z15"),
        idea=say(
            "You can discard your tile instead of laying it. "
            "Then every animal on its terrain (grass, sand or rocks) takes a step."
        ),
        goal=say("Get all three wolves home."),
        position=district(
            "wolf c2, wolf b3, wolf d3",
            "c1 grass, c2 sand, a3 rocks, b3 sand, d3 sand",
            market="grass:double sand:star1",
        ),
        reached=home(3),
        solution="take 2; discard hand; move 1 c3; move 2 c3; move 3 c3",
        praise=say(
            "Three wolves with one tile! A discard also moves animals at entrances of its colour."
        ),
        mistakes=(
            Mistake(
                say("Two arrows move only two wolves. All three stand on sand, so take the sand."),
                "take 1",
                played("take 1"),
                at_once=True,
            ),
            Mistake(
                say("Laying it only scores the star. Tap “Discard” to move everyone on sand."),
                "take 2; place hand a1",
                played("place *"),
            ),
            Mistake(
                say("Each wolf gets just one step. Send each straight into the zoo."),
                "take 2; discard hand; move 1 c1; move 2 c3; move 3 c3",
            ),
        ),
    ),
)
