"""The set-up, and all that chance decides (Z1 to Z4, Z6, Z22): drawing it and checking it."""

from collections.abc import Sequence
from itertools import combinations
from random import Random

from attrs import evolve

from gamenight.engine.refusal import BadSetup, IllegalMove, excerpt
from gamenight.engine.text import Text, say
from gamenight.games.zoo.rules.draft import market_size, open_draft
from gamenight.games.zoo.rules.editions import Edition
from gamenight.games.zoo.rules.moves import (
    ChanceMove,
    DealFigures,
    FillMarket,
    Move,
    PickFirst,
    PickSpecies,
    TurnLeoCard,
)
from gamenight.games.zoo.rules.pieces import (
    FIGURES_PER_SPECIES,
    MAX_PLAYERS,
    SPECIES_IN_PLAY,
    Species,
    Terrain,
    Tile,
)
from gamenight.games.zoo.rules.state import ENTRANCE, LEO, STONE, Animal, Board, Leo, Phase, State
from gamenight.games.zoo.rules.words import SPECIES


def moons(edition: Edition, species: Sequence[Species]) -> int:
    return sum(edition.cards[kind].moons for kind in species)


def species_on_offer(edition: Edition, latecomers: bool) -> list[Species]:
    return [kind for kind in Species if latecomers or not edition.cards[kind].latecomer]


def too_few_moons(edition: Edition, species: Sequence[Species]) -> Text:
    return say(
        "The three species need at least {least} moons between them. These have {moons}.",
        least=edition.min_moons,
        moons=moons(edition, species),
    )


def trios(
    edition: Edition, picked: Sequence[Species], latecomers: bool
) -> list[tuple[Species, ...]]:
    """Every legal set of species that includes those picked."""
    return [
        trio
        for trio in combinations(species_on_offer(edition, latecomers), SPECIES_IN_PLAY)
        if moons(edition, trio) >= edition.min_moons and all(kind in trio for kind in picked)
    ]


def start(edition: Edition, players: int, names: Sequence[object], *, latecomers: bool) -> State:
    if not 1 <= players <= MAX_PLAYERS:
        reason = say("Night at the Zoo takes 1 to {most} players.", most=MAX_PLAYERS)
        raise BadSetup(reason, "Z1")
    species = tuple(_species_named(edition, name, latecomers) for name in names)
    if len(set(species)) != len(species) or len(species) > SPECIES_IN_PLAY:
        raise BadSetup(say("Pick at most three species, each of them once."), "Z2")
    if not trios(edition, species, latecomers):
        raise BadSetup(too_few_moons(edition, species), "Z2")
    phase = Phase.FIGURES if len(species) == SPECIES_IN_PLAY else Phase.SPECIES
    state = State(phase, (Board(edition),) * players, species, latecomers, supply=edition.tiles)
    return evolve(state, leo=Leo(), moon=LEO) if players == 1 else state


def draw(state: State, rng: Random) -> ChanceMove:
    match state.phase:
        case Phase.SPECIES:
            return PickSpecies(rng.choice(trios(state.edition, state.species, state.latecomers)))
        case Phase.FIGURES:
            return _draw_figures(state, rng)
        case Phase.FIRST_PLAYER:
            return PickFirst(rng.randrange(len(state.boards)))
        case Phase.LEO_CARD:
            return TurnLeoCard(rng.choice(_leo_deck(state)))
    return FillMarket(tuple(rng.sample(state.supply, market_size(state))))


def happen(state: State, move: Move) -> State:
    """The state after chance's move. Raises IllegalMove if `draw` could not have made it."""
    match state.phase, move:
        case Phase.MARKET, FillMarket(tiles):
            return _fill_market(state, tiles)
        case Phase.LEO_CARD, TurnLeoCard(card):
            if card not in _leo_deck(state):
                raise IllegalMove(say("That card is not in Leo’s deck."), "Z22")
            unseen = tuple(other for other in _leo_deck(state) if other != card)
            return open_draft(evolve(state, leo=Leo(unseen, card)))
        case Phase.SPECIES, PickSpecies(species):
            if species not in trios(state.edition, state.species, state.latecomers):
                raise IllegalMove(say("Chance cannot pick those species."), "Z2")
            return evolve(state, phase=Phase.FIGURES, species=species)
        case Phase.FIGURES, DealFigures(figures):
            return _deal_figures(state, figures)
        case Phase.FIRST_PLAYER, PickFirst(seat) if seat < len(state.boards):
            return evolve(state, phase=Phase.MARKET, moon=seat)
    raise IllegalMove(say("Chance cannot do that now."))


def _species_named(edition: Edition, name: object, latecomers: bool) -> Species:
    species = next((kind for kind in Species if kind == name), None)
    if species is None:
        raise BadSetup(say("There is no species “{name}”.", name=excerpt(name)), "Z2")
    if edition.cards[species].latecomer and not latecomers:
        reason = say("Switch the Latecomers on to play with the {animal}.", animal=SPECIES[species])
        raise BadSetup(reason, "Z18")
    return species


def _draw_figures(state: State, rng: Random) -> DealFigures:
    species, entrances = state.species, state.edition.entrances
    found = rng.sample(species, len(species))
    hidden = list(species) * (FIGURES_PER_SPECIES - 1)
    rng.shuffle(hidden)
    starts = [rng.choice([e for e in entrances if e.terrain is terrain]) for terrain in Terrain]
    return DealFigures(
        tuple((found.pop(), True) if e in starts else (hidden.pop(), False) for e in entrances)
    )


def _deal_figures(state: State, figures: Sequence[tuple[Species, bool]]) -> State:
    entrances = state.edition.entrances
    box = [(kind, n == 0) for kind in state.species for n in range(FIGURES_PER_SPECIES)]
    if sorted(figures) != sorted(box):
        raise IllegalMove(say("Each species has three figures, one of them discovered."), "Z3")
    starts = {e.terrain for e, (_, found) in zip(entrances, figures, strict=True) if found}
    if len(starts) < SPECIES_IN_PLAY:
        raise IllegalMove(say("The discovered animals start on different terrains."), "Z4")
    animals = tuple(
        Animal(
            index,
            kind,
            ENTRANCE if found else STONE,
            entrances[index].inward if kind is Species.SNAKE else None,
        )
        for index, (kind, found) in enumerate(figures)
    )
    phase = Phase.MARKET if state.leo else Phase.FIRST_PLAYER
    return evolve(state, phase=phase, boards=(Board(state.edition, animals),) * len(state.boards))


def _fill_market(state: State, tiles: tuple[Tile, ...]) -> State:
    drawn = set(tiles)
    supply = tuple(tile for tile in state.supply if tile not in drawn)
    if not len(tiles) == len(state.supply) - len(supply) == market_size(state):
        raise IllegalMove(say("Those tiles cannot fill the market from the supply."), "Z6")
    state = evolve(state, market=tiles, supply=supply)
    return evolve(state, phase=Phase.LEO_CARD) if state.leo else open_draft(state)


def _leo_deck(state: State) -> tuple[tuple[int, int], ...]:
    return state.leo.unseen if state.leo and state.leo.unseen else state.edition.leo_cards
