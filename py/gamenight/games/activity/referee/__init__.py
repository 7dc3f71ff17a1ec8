"""What runs beside the log: cards, the sand, strokes and typed words."""
