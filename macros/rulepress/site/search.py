"""The index that Material's search reads. Ours leaves out example sources, and names each page's game."""

from collections.abc import Iterator, Sequence

from markupsafe import escape

from rulepress.check.narration import Narrator
from rulepress.publish import WebPage
from rulepress.publish.outline import Section

INDEX = "search/search_index.json"

# No stemmer and no stop words, so one setting serves every language; assets/fold.js does the rest.
CONFIG = {
    "lang": ["en"],
    "separator": r"""[\s\-,.:;!?=/…·()\[\]«»“”"’']+""",
    "pipeline": [],
    "fields": {"title": {"boost": 1000}, "text": {"boost": 1}, "tags": {"boost": 1}},
}


def entries(
    page: WebPage, url: str, outline: Sequence[Section], narrator: Narrator
) -> Iterator[dict[str, str]]:
    url = url.removeprefix("./")
    opening = outline[0] if outline and outline[0].level == 1 else None
    title = f"{page.title} · {narrator.text(page.game.manifest.title)}" if page.game else page.title
    yield {"location": url, "title": str(escape(title)), "text": f"<p>{opening.text}</p>" if opening else ""}
    for section in outline[1 if opening else 0 :]:
        yield {
            "location": f"{url}#{section.anchor}",
            "title": section.title,
            "text": f"<p>{section.text}</p>",
        }
