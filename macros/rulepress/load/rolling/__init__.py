"""Rules that roll: from what their page says, as plain data, to plays of the game's engine."""
