"""Changing a document between two layouts."""

from xml.etree.ElementTree import Element


def add_style(element: Element, declarations: str) -> None:
    """Add CSS declarations to an element. They win over those that it has."""
    element.set("style", f"{element.get('style', '')};{declarations}")
