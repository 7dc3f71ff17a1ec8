"""The page in a frame of another site: what it tells that site, and where the reader left it."""
