"""What a game is, and a match of one: its log, its state and its record."""
