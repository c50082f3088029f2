"""The two elements that pictures are made of."""

from markupsafe import Markup, escape


def span(css_class: str, *content: object, label: str | None = None, origin: object = None) -> Markup:
    """A `<span>`. With a `label` it is an image to a screen reader; `origin` names the roll that it shows."""
    attributes = f'class="{escape(" ".join(css_class.split()))}"'
    if label:
        attributes += f' role="img" aria-label="{escape(label)}"'
    if origin is not None:
        attributes += f' data-origin="{escape(origin)}"'
    return Markup(f"<span {attributes}>{''.join(map(escape, content))}</span>")


def svg(css_class: str, shapes: str, stroke: str, width: float) -> Markup:
    """A drawing 24 units square. Its colours are attributes, since on paper no style reaches inside."""
    return Markup(
        f'<svg class="{css_class}" viewBox="0 0 24 24" aria-hidden="true" fill="none" stroke="{stroke}" '
        f'stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round">{shapes}</svg>'
    )


def signed(number: int) -> str:
    """With a true minus sign, which a line never breaks after."""
    return str(number).replace("-", "\N{MINUS SIGN}")
