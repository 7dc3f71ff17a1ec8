"""Which puzzle a day has. It is the same for everyone, and in every release."""

from gamenight.ports.clock import Clock, local_day

POOL = 240
STRIDE = 149
"""It shares no factor with the pool, so each puzzle comes once, and easy and hard ones mix."""


def todays_number(clock: Clock) -> int:
    return local_day(clock.now(), clock.utc_offset()) * STRIDE % POOL + 1
