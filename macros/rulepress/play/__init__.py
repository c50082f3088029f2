"""Play examples with a game's engine, and put what happens into words."""
