"""Draw strips, pictures, profiles and sheets as HTML, given a game and no book."""
