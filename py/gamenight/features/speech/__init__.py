"""Prompts read aloud, for a player who cannot read."""
