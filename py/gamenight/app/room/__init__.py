"""The screens of a room, loaded when one is opened."""
