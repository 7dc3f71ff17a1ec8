"""Experience, quests, achievements and rating, all derived from finished games."""
