"""The home screen, the set-up and the match."""
