"""Compare two editions of a project: what changed in each game's words, data and play."""
