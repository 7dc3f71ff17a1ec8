"""The rules of Treasure Hunt."""
