"""Lessons: their pages, their list, and the offer of one when something new is in a game."""
