"""Night at the Zoo: draft tiles, lay paths, and walk the animals home."""
