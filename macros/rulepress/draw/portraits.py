"""A character's portrait: the image that stands beside its file."""

from pathlib import Path

from markupsafe import Markup

from .canvas import Canvas


def portrait(canvas: Canvas, stem: str | None) -> Markup:
    """Of one of the game's own characters. Empty if it has none."""
    return portrait_from(canvas, canvas.game.portraits.get(stem) if canvas.game and stem else None)


def portrait_from(canvas: Canvas, image: Path | None) -> Markup:
    """It has no description, since the character's name always stands beside it."""
    address = canvas.address(image) if image else None
    return Markup('<img class="rp-portrait" src="{}" alt="">').format(address) if address else Markup()
