"""A character's portrait: the image that stands beside its file."""

from pathlib import Path

from markupsafe import Markup

from .templates import Templates


def portrait(templates: Templates, stem: str | None) -> Markup:
    """The portrait of one of the game's own characters, or nothing if it has none."""
    return portrait_from(templates, templates.game.portraits.get(stem) if templates.game and stem else None)


def portrait_from(templates: Templates, image: Path | None) -> Markup:
    """An image file as a portrait. It has no description, since the name always stands beside it."""
    address = templates.address(image) if image else None
    return Markup('<img class="rp-portrait" src="{}" alt="">').format(address) if address else Markup()
