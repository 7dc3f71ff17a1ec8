"""A room's protocol: its host and guest, as state machines without I/O."""
