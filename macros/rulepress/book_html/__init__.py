"""Render checked pages as HTML, for the site and for paper alike."""
