"""Numbered puzzles, the puzzle of the day, and any moment of a game as a puzzle."""
