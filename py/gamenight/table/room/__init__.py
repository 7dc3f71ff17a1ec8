"""The host and the guest of a room, as state machines to which the network is passed in."""
