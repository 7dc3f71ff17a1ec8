"""The interfaces of games and bots, and matches with their logs and records."""
