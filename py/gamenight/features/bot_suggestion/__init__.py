"""The end screen's suggestion of a stronger or a weaker bot."""
