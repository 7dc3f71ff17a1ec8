"""Which puzzle a day has. It is the same for everyone, and in every release."""

from gamenight.ports.clock import Clock

POOL = 240
STRIDE = 149
"""It shares no factor with the pool, so each puzzle comes once, and easy and hard ones mix."""
_DAY = 86_400


def todays_number(clock: Clock) -> int:
    day = int(clock.now() + clock.utc_offset() * 60) // _DAY
    return day * STRIDE % POOL + 1
