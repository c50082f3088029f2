"""The pages that are made for every game: its quick reference, gallery and downloads."""

from collections.abc import Iterator, Mapping

from markupsafe import Markup

from rulepress.book.book import Book
from rulepress.book.documents import PAPERS, pdf_file, pdf_names, sheet_name
from rulepress.check.checked import character_anchor, rule_anchor
from rulepress.draw.profile import lines
from rulepress.render.figures import character
from rulepress.render.markdown import rule_text
from rulepress.render.outline import Section, rule_words
from rulepress.render.reference import reference_parts
from rulepress.render.view import View

from .addresses import Web, preview_path


def generated_html(name: str, book: Book, view: View, web: Web, page_counts: Mapping[str, int]) -> Markup:
    def download(pdf: str) -> dict[str, object]:
        paths = {paper: web.site.pdf_path(book.game, web.language, pdf_file(pdf, paper)) for paper in PAPERS}
        return {
            "papers": {paper: web.relative(path) for paper, path in paths.items()},
            "preview": web.relative(preview_path(paths[PAPERS[0]])),
            "pages": page_counts.get(paths[PAPERS[0]]),
        }

    return view.canvas.fill(
        f"{name}.html",
        view=view,
        parts=reference_parts(book, view.language),
        house_rules=view.narrator.settings(book.game.house_rules()),
        downloads={pdf: download(pdf) for pdf in pdf_names(book.game)} if web.site.pdf else {},
        sheet_name=sheet_name,
        rule_text=rule_text,
        character=character,
    )


def generated_outline(name: str, book: Book, view: View, web: Web) -> Iterator[Section]:
    narrator = view.narrator
    yield Section(1, "top", narrator.phrase(name), [])
    if name == "quick-reference":
        for number, part in enumerate(reference_parts(book, view.language), 1):
            yield Section(
                2, f"part-{number}", narrator.text(part.title) or narrator.phrase("other-rules"), []
            )
            for rule, rulings in part.entries:
                more = (
                    words for ruling in rulings for words in (view.title(ruling), *rule_words(view, ruling))
                )
                yield Section(3, rule_anchor(rule.id), view.title(rule), [*rule_words(view, rule), *more])
    elif name == "gallery":
        for stem, shown in book.game.characters.items():
            yield Section(2, character_anchor(stem), narrator.text(shown.name), lines(shown, narrator))
    elif web.site.pdf:
        for anchor in ("for-the-table", *(["ready-to-play"] if book.game.characters else [])):
            yield Section(2, anchor, narrator.phrase(anchor), [])
