"""A lesson for each species, named after it."""

from functools import partial

from gamenight.engine.text import say
from gamenight.game_api.lessons import Lesson, Mistake, played
from gamenight.games.zoo.lessons.basics import NO_PATH
from gamenight.games.zoo.lessons.positions import district, home, laid_off
from gamenight.games.zoo.rules.editions import FIRST
from gamenight.games.zoo.rules.pieces import Species
from gamenight.games.zoo.rules.words import SPECIES


def _lesson(species: Species, *also_teaches: str) -> partial[Lesson]:
    return partial(
        Lesson,
        name=str(species),
        title=SPECIES[species],
        picture=f"zoo/{species}",
        teaches=(str(species), *also_teaches),
        rules=("Z18" if FIRST.cards[species].latecomer else "Z17",),
    )


SPECIES_LESSONS = (
    _lesson(Species.PENGUIN)(
        idea=say("A penguin doesn’t step, it slides. One move takes it as far as the tiles go."),
        goal=say("Get the penguin home."),
        position=district("penguin a2 before", "a2 rocks, b2 grass", hand="sand:double"),
        reached=home(),
        solution="place hand c2; move 1 c2 double; move 1 c3",
        praise=say("Four cells in two moves, and 5 points! Penguins love straight paths."),
        mistakes=(
            Mistake(
                say("A penguin turns only between moves. Two slides must bring it to the zoo."),
                "place hand b3; move 1 b2 double; move 1 b3",
                played("place hand b3"),
            ),
            Mistake(
                say("That ends short of the zoo. Make the first slide stop right above it."),
                "discard hand; move 1 b2",
            ),
        ),
    ),
    _lesson(Species.CHEETAH)(
        idea=say("A cheetah takes one step for an arrow. On a discard, it may take two."),
        goal=say("Get the cheetah home."),
        position=district("cheetah c1", "c1 grass, c2 sand", hand="grass:arrow"),
        reached=home(),
        solution="discard hand; move 1 c2; move 1 c3",
        praise=say("What a sprint! A cheetah at home is worth 6 points."),
        mistakes=(
            Mistake(
                say("The arrow gives only one step. Discard the grass, and the cheetah gets two."),
                "place hand a1; move 1 c2 arrow",
                played("place *"),
            ),
            Mistake(
                say("The cheetah had a second step. Take it into the zoo."),
                "discard hand; move 1 c2; pass",
            ),
        ),
    ),
    _lesson(Species.WOLF)(
        idea=say(
            "Wolves are worth more in a pack. The first one home scores 7, the next 9, the last 11."
        ),
        goal=say("Get two wolves home."),
        position=district(
            "wolf c2, wolf b3, wolf d5",
            "c2 grass, b3 rocks, d5 sand, d4 rocks, d3 grass",
            hand="sand:double",
        ),
        reached=home(2),
        solution="place hand a1; move 1 c3 double; move 2 c3",
        praise=say("That’s 16 points for the two. A double arrow can be shared between animals."),
        mistakes=(
            Mistake(
                say("Only one wolf stands on sand, and it’s far from home. Lay the tile instead."),
                "discard hand",
                played("discard *"),
                at_once=True,
            ),
            Mistake(
                say("You have just two steps. Give one to each wolf beside the zoo."),
                "place hand a1; move 3 d4 double; move 3 d3",
            ),
        ),
    ),
    _lesson(Species.SNAKE)(
        idea=say("A snake steps only the way it faces. Turning takes a whole move."),
        goal=say("Get the snake home."),
        position=district("snake c2 east", "b2 grass, c2 rocks, d2 grass", hand="sand:double"),
        reached=home(),
        solution="place hand a1; move 1 south double; move 1 c3",
        praise=say("A turn and a step! Snakes are slow on bends, but each is worth 10 points."),
        mistakes=(
            Mistake(
                say("The snake isn’t on sand, so that discard can’t move it. Lay the tile."),
                "discard hand",
                played("discard *"),
            ),
            Mistake(
                say("The snake wasn’t facing the zoo. Turn it that way first, then step."),
                "place hand a1; move 1 d2 double; move 1 west",
            ),
        ),
    ),
    _lesson(Species.BUTTERFLY)(
        idea=say(
            "A butterfly gathers pollen whenever a discard moves it. "
            "At home it scores 3, and 2 more for each pollen."
        ),
        goal=say("Get the butterfly home with pollen."),
        position=district("butterfly c2", "c1 grass, c2 sand", hand="sand:arrow"),
        reached=home(tokens=1),
        solution="discard hand; move 1 c3",
        praise=say("That’s 5 points instead of 3. A butterfly can carry up to four pollen."),
        mistakes=(
            Mistake(
                say("A step by an arrow gives no pollen. Discard the sand instead."),
                "place hand a1; move 1 c3 arrow",
                played("place *"),
            ),
            Mistake(
                say("It has the pollen, but flew the wrong way. Pollen counts only at home."),
                "discard hand; move 1 c1",
            ),
        ),
    ),
    _lesson(Species.SLOTH)(
        idea=say("A sloth falls asleep after every step. Waking it takes a whole move."),
        goal=say("Get one sloth home."),
        position=district(
            "sloth c1, sloth b3 asleep", "c1 grass, c2 rocks, b3 grass", hand="sand:double"
        ),
        reached=home(),
        solution="place hand a1; move 2 wake double; move 2 c3",
        praise=say("Awake, and home! A sloth is slow, but it’s worth 15 points."),
        mistakes=(
            Mistake(
                say("No sloth stands on sand, so that discard moves nobody. Lay the tile."),
                "discard hand",
                played("discard *"),
            ),
            Mistake(
                say("That sloth dozes off on the way. Wake the one beside the zoo."),
                "place hand a1; move 1 c2 double",
                played("move 1 *"),
                at_once=True,
            ),
            Mistake(
                say("The sloth went the wrong way. Once it’s awake, step into the zoo."),
                "place hand a3; move 2 wake double; move 2 a3",
            ),
        ),
    ),
    _lesson(Species.KANGAROO)(
        idea=say("A kangaroo can step, or jump straight over one empty cell."),
        goal=say("Get the kangaroo home."),
        position=district("kangaroo c1", "c1 grass", hand="sand:arrow"),
        reached=home(),
        solution="place hand a3; move 1 c3 arrow",
        praise=say("One jump, and 6 points! A kangaroo gets on best with gaps in its path."),
        mistakes=(
            Mistake(
                say("A kangaroo can’t jump over a tile. Leave that cell empty."),
                "place hand c2; move 1 c2 arrow",
                played("place hand c2"),
            ),
            Mistake(
                say("Lay the tile out of the way. Then use its arrow to jump into the zoo."),
                "discard hand",
            ),
        ),
    ),
    _lesson(Species.RACCOON, "food")(
        idea=say(
            "A raccoon picks up each new kind of food that it steps on. "
            "At home it scores 6, and 2 more for each kind."
        ),
        goal=say("Get the raccoon home with food."),
        position=district("raccoon b2", "b2 grass, c2 rocks, b3 rocks:fish", hand="sand:double"),
        reached=home(tokens=1),
        solution="place hand a1; move 1 b3 double; move 1 c3",
        praise=say("That’s 8 points, and the fish stays on your board. It can carry three kinds."),
        mistakes=(
            Mistake(
                say("The raccoon missed the fish. Take the other way round."),
                "place hand a1; move 1 c2 double; move 1 c3",
                played("move 1 c2*"),
            ),
            Mistake(
                say("Lay the tile for its two steps. Go over the fish, then into the zoo."),
                "discard hand",
            ),
        ),
    ),
    _lesson(Species.CHAMELEON)(
        idea=say("A chameleon must change terrain with every step. The zoo always lets it in."),
        goal=say("Get the chameleon home."),
        position=district("chameleon c1", "c1 grass", market="grass:double rocks:double"),
        reached=home(),
        solution="take 2; place hand c2; move 1 c2 double; move 1 c3",
        praise=say("From grass to rocks, and home for 8 points. Give chameleons a patchy path."),
        mistakes=(
            Mistake(
                say("The chameleon stands on grass, so it won’t step onto more grass."),
                "take 1",
                played("take 1"),
                at_once=True,
            ),
            Mistake(NO_PATH, "take 2; place hand b1", laid_off("c2"), at_once=True),
            Mistake(
                say("Lay the rocks between the chameleon and the zoo. Then take both steps."),
                "take 2; discard hand",
            ),
        ),
    ),
)
