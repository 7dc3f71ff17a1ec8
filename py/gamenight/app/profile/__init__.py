"""A player's profile, and keeping it: backups and sync. Loads when first needed."""
