"""Check pages against their game: examples, claims, macros, links and translations."""
