"""The rules of Night at the Zoo."""
