"""The WeasyPrint adapter. It runs in processes of its own, and knows HTML but no game."""
