"""The sounds that every game has: your turn, a win and a loss."""
