"""Fitting the bot’s evaluation by self-play. CPython only, with NumPy."""
