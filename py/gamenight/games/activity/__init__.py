"""Activity: draw, explain or mime a task before the sand runs out."""
