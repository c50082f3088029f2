"""Services for a run: the cache, the garbage collector, and guards round an author's Python."""
