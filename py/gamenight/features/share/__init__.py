"""Links to a game or to one of its moments, and the snippets that embed them."""
