"""Tasks as words: decks, own lists, dealing, and the comparison of answers."""
