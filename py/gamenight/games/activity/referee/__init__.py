"""The host's side of a match that is not in its log: the deck, the timer, strokes and guesses."""
