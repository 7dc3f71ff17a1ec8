"""A moment of a game as a picture that stands alone, and as a poster that a link carries."""
