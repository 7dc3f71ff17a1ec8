"""Turning a checkout into the static site."""
