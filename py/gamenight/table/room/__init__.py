"""A room's two sides, as state machines to which the network is passed in."""
