"""Game Night."""
