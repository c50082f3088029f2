"""A book in, outcomes and problems out."""
