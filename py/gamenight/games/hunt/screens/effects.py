"""What has changed between two positions, told in sound and motion."""

from gamenight.games.hunt.rules.editions import DICE
from gamenight.games.hunt.rules.state import Acting, State
from gamenight.games.hunt.screens.arrows import Leg
from gamenight.games.hunt.screens.players import in_turn
from gamenight.ports.device import Device
from gamenight.ports.motion import Appear, Fly, Pop, Tumble, Walk


def last_leg(old: State, new: State) -> Leg | None:
    """The way of the disc or the hero that has just moved, if it is still the same turn."""
    if old.turns != new.turns or not isinstance(old.phase, Acting):
        return None
    for disc, (was, now) in enumerate(zip(old.table.discs, new.table.discs, strict=True), 1):
        if was != now:
            return Leg(was, now, disc)
    movers = sorted(_movers(old, new), key=old.phase.seat.__ne__)
    return Leg(old.place_of(movers[0]), new.place_of(movers[0])) if movers else None


def play(device: Device, old: State, new: State) -> None:
    """Discs and heroes glide by their style, which a further move can interrupt."""
    if in_turn(old) != in_turn(new):
        device.animate(Pop("in-turn"))
    if (new.table, new.heroes) != (old.table, old.heroes):
        device.animate(*(Fly(f"racer-{seat}", seconds=0.5) for seat in range(new.seats)))
    if new.marks_left < old.marks_left:
        device.animate(Pop("candle"))
    if len(old.walkers) > len(new.walkers) > 0:
        device.sound("home", delay=0.3)
    if new.turns > old.turns:
        device.sound("dice")
        device.animate(*(Tumble(f"pips-{index}", delay=index / 16) for index in range(DICE)))
    elif leg := last_leg(old, new):
        device.sound("power" if _spent(new) - _spent(old) > 1 else "slide" if leg.disc else "hop")
        device.animate(
            *(Walk(f"doll-{seat}", ((0, 0),), seconds=0.45) for seat in _movers(old, new))
        )
    elif (new.table, new.heroes) != (old.table, old.heroes):
        device.sound("step")
        device.animate(*(Appear(f"doll-{seat}") for seat in _movers(old, new)))


def _movers(old: State, new: State) -> list[int]:
    return [seat for seat in range(new.seats) if old.heroes[seat] != new.heroes[seat]]


def _spent(state: State) -> int:
    return len(state.phase.dice.spent) if isinstance(state.phase, Acting) else 0
