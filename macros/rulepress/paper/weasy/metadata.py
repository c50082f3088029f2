"""What a PDF says of itself."""

from weasyprint import Document


def metadata_of(document: Document) -> dict[str, str]:
    """The entries of its information dictionary, from the `<title>` and the `<meta>`s of its HTML."""
    about = document.metadata
    entries = {
        "Title": about.title,
        "Author": ", ".join(about.authors),
        "Subject": about.description,
        "Creator": about.generator,
        **{name: about.custom.get(name.lower()) for name in ("Publisher", "Licence", "ISBN")},
    }
    return {name: text for name, text in entries.items() if text}
