"""Changing a document between two layouts."""

from xml.etree.ElementTree import Element


def add_style(element: Element, declarations: str) -> None:
    """They win over those that the element has."""
    element.set("style", f"{element.get('style', '')};{declarations}")
