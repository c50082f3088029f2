"""A checked book as HTML, for the site and for paper alike."""

from pathlib import Path

ASSETS = Path(__file__).parent / "assets"
