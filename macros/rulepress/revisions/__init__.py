"""Compare two revisions of a project: what changed in each game's words, data and play."""
