"""All that touches WeasyPrint. It runs in worker processes, and knows HTML but no game."""
