"""The page that shows a match."""
