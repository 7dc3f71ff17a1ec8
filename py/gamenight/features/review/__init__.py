"""Stepping through a match, and the analysis of its decisions."""
