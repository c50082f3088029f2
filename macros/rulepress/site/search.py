"""The index that Material's search reads. Ours leaves out example sources, and names each page's game."""

from collections.abc import Iterator, Sequence

from markupsafe import escape

from rulepress.publish import WebPage
from rulepress.render.outline import Section

INDEX = "search/search_index.json"

# No stemmer and no stop words, so one setting serves every language; assets/fold.js does the rest.
CONFIG = {
    "lang": ["en"],
    "separator": r"""[\s\-,.:;!?=/…·()\[\]«»“”"’']+""",
    "pipeline": [],
    "fields": {"title": {"boost": 1000}, "text": {"boost": 1}, "tags": {"boost": 1}},
}
# At the table, the rule itself is wanted before any talk of it.
REFERENCE_BOOST = 3


def entries(page: WebPage, url: str, outline: Sequence[Section]) -> Iterator[dict[str, object]]:
    url = url.removeprefix("./")
    boost = REFERENCE_BOOST if page.name.endswith("/quick-reference") else 1

    def entry(location: str, title: str, paragraphs: Sequence[str]) -> dict[str, object]:
        # Material shows just the paragraphs that match.
        text = "".join(f"<p>{escape(paragraph)}</p>" for paragraph in paragraphs)
        return {"location": location, "title": str(escape(title)), "text": text, "boost": boost}

    opening = outline[0] if outline and outline[0].level == 1 else None
    yield entry(url, page.full_title, opening.paragraphs if opening else [])
    for section in outline[1 if opening else 0 :]:
        yield entry(f"{url}#{section.anchor}", section.title, section.paragraphs)
