"""What a player has so far: each species' animals at home, and the kinds of food."""

from gamenight.engine.text import any_of, say, say_n
from gamenight.games.zoo.rules import scoring
from gamenight.games.zoo.rules.editions import Edition
from gamenight.games.zoo.rules.pieces import FIGURES_PER_SPECIES, Food, Species
from gamenight.games.zoo.rules.state import Board, State
from gamenight.games.zoo.rules.words import FOODS, SPECIES
from gamenight.games.zoo.screens import art
from gamenight.games.zoo.screens.labels import BRIEF_GAITS, explained_group, species_card
from gamenight.ui.html import Element, Node, Region, h
from gamenight.ui.widgets import picture


def tally(state: State, board: Board) -> Region:
    edition, foods = board.edition, scoring.foods(board)
    home = [animal.species for animal in scoring.at_home(board)]

    def build() -> Element:
        rows = (_species(edition, kind, home.count(kind)) for kind in state.species)
        return h("div.takings", rows, _food(edition, foods))

    return Region("takings", (edition, state.species, home, foods), build)


def moons(edition: Edition, species: Species) -> Element:
    count = edition.cards[species].moons
    label = say_n("{n} moon", "{n} moons", count)
    return h("span.moons", [picture("moon")] * count, role="img", aria_label=label)


def worth(edition: Edition, species: Species) -> Node:
    """A card's points, in a few signs."""
    card = edition.cards[species]
    if card.per_token:
        token = art.portrait("pollen" if species is Species.BUTTERFLY else Food.APPLE)
        return f"{card.points[0]} + {card.per_token}×", token
    if len(set(card.points)) > 1:
        return " · ".join(map(str, card.points))
    return say("{points} each", points=card.points[0])


def _species(edition: Edition, species: Species, home: int) -> Element:
    words = say(
        "{card} So far {home} of three got home.", card=species_card(edition, species), home=home
    )
    away = art.drawing("picture.away", art.use(f"{species}-shape"))
    pen = h("span.pen", [art.portrait(species)] * home, [away] * (FIGURES_PER_SPECIES - home))
    return h(
        "div.kind",
        art.portrait(species, id=f"kind-{species}"),
        h("b.brief", home),
        h("span.full.habit", h("b", SPECIES[species]), h("small", BRIEF_GAITS[species])),
        h("span.full.worth", pen, h("small", worth(edition, species))),
        **explained_group(words),
    )


def _food(edition: Edition, kinds: list[Food]) -> Element:
    points = edition.food_points[len(kinds)]
    words = say_n(
        "The district has {n} kind of food, worth {points}. Two or more score {table}.",
        "The district has {n} kinds of food, worth {points}. Two or more score {table}.",
        len(kinds),
        points=points,
        table=any_of(edition.food_points[2:]),
    )
    shelf = (
        picture(f"zoo/{food}", FOODS[food]) if food in kinds else art.portrait(food, cls="lacking")
        for food in Food
    )
    return h(
        "div.larder",
        art.portrait(Food.APPLE, cls="brief"),
        h("b.brief", len(kinds)),
        h("span.full", shelf, h("b", points)),
        id="larder",
        **explained_group(words),
    )
