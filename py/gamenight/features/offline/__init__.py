"""Offline play, and the offer of a new version."""
