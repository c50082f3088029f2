"""What a build makes for the browser: Python itself, each game's pack, and the lists for offline use."""
