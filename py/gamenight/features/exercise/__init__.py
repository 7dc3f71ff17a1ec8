"""The page on which lessons, puzzles and retries are played."""
