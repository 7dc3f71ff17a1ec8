"""The player's profile, and counting finished games into it."""
