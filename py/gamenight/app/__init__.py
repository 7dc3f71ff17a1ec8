"""Screens and navigation."""
