"""The rules of Activity."""
