"""Treasure Hunt: a race over six stepping discs on an open table."""
