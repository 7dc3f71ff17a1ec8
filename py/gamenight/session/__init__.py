"""A running match with its bots, hints and save. It emits events, and knows no screen."""
