"""The exact search of one turn. `search.solve` is the way in."""
