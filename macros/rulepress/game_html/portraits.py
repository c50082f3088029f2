"""A character's portrait: the image that stands beside its file."""

from pathlib import Path

from markupsafe import Markup

from .templates import Templates


def portrait(templates: Templates, stem: str | None) -> Markup:
    """Of one of the game's own characters. Empty if it has none."""
    return portrait_from(templates, templates.game.portraits.get(stem) if templates.game and stem else None)


def portrait_from(templates: Templates, image: Path | None) -> Markup:
    """It has no description, since the character's name always stands beside it."""
    address = templates.address(image) if image else None
    return Markup('<img class="rp-portrait" src="{}" alt="">').format(address) if address else Markup()
