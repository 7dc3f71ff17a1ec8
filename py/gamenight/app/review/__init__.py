"""Stepping through a match, and what the coach makes of it."""
