"""The set-up form: seats, species and the expansion."""

from functools import partial

from gamenight.engine.text import Text, say, say_n
from gamenight.game_api.screens import Lineup
from gamenight.game_api.seat_editor import seat_editor
from gamenight.games.zoo.game import GAME
from gamenight.games.zoo.rules.chance import moons, species_on_offer, too_few_moons, trios
from gamenight.games.zoo.rules.editions import Edition
from gamenight.games.zoo.rules.pieces import MAX_PLAYERS, SPECIES_IN_PLAY, Species
from gamenight.games.zoo.rules.words import SPECIES
from gamenight.games.zoo.screens import art, tally
from gamenight.games.zoo.screens.labels import BRIEF_GAITS, species_card
from gamenight.ui.html import Element, Node, h
from gamenight.ui.widgets import flag, labelled, switch


def form(lineup: Lineup) -> Node:
    edition, latecomers = GAME.edition(lineup.options), bool(lineup.options.get("latecomers"))
    picked = [Species(name) for name in lineup.options.get("species", [])]

    def toggle(species: Species) -> None:
        others = [kind for kind in picked if kind is not species]
        chosen = others if species in picked else [*others, species][-SPECIES_IN_PLAY:]
        lineup.options["species"] = [str(kind) for kind in chosen]

    def set_latecomers(on: bool) -> None:
        lineup.options["latecomers"] = on
        lineup.options["species"] = [str(s) for s in picked if not edition.cards[s].latecomer]

    def card(species: Species) -> Element:
        return h(
            "button",
            art.portrait(species),
            h("b", SPECIES[species]),
            h("small", BRIEF_GAITS[species]),
            tally.moons(edition, species),
            id=f"species-{species}",
            type="button",
            aria_pressed=flag(species in picked),
            data_tip=species_card(edition, species),
            on_click=partial(toggle, species),
        )

    alone = say("One player alone plays the solo against Leo, the keeper.")
    return (
        seat_editor(lineup, 1, MAX_PLAYERS, alone, GAME.levels),
        labelled(
            say("Species"),
            h("div.zoo.species-picker", map(card, species_on_offer(edition, latecomers))),
            note=_species_note(edition, picked, latecomers),
        ),
        switch(
            "latecomers",
            say("Latecomers: three more species, of our own design"),
            latecomers,
            set_latecomers,
        ),
    )


def _species_note(edition: Edition, picked: list[Species], latecomers: bool) -> Text:
    count = moons(edition, picked)
    if not trios(edition, picked, latecomers):
        return too_few_moons(edition, picked)
    if len(picked) == SPECIES_IN_PLAY:
        return say_n(
            "That is {n} moon. More moons make a harder game.",
            "That is {n} moons. More moons make a harder game.",
            count,
        )
    return say("Pick up to three, and chance picks the rest. More moons make a harder game.")
