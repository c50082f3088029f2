"""The site's menu, in the form of MkDocs's `nav`: the games first, then the pages of `docs/`."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from markupsafe import escape
from mkdocs.config.defaults import MkDocsConfig

from rulepress.book.contents import Part, as_parts, in_order
from rulepress.book.page import Page
from rulepress.play.narration import Narrator
from rulepress.publish.pages import HOME, LanguageSite


def menu(language_site: LanguageSite, config: MkDocsConfig) -> list[Any]:
    """The whole menu of the site in one language."""
    narrator, checked = Narrator(None, language_site.language), language_site.checked
    nav: list[Any] = []
    for game in checked.games:
        written = _entries(language_site, checked.books[game].contents(language_site.language))
        generated = (page for page in language_site.pages.values() if page.game is game and not page.source)
        title = str(escape(narrator.text(game.manifest.title)))
        nav.append({title: [*written, *(f"{page.name}.md" for page in generated)]})
    if config.nav:
        return [
            *nav,
            *_published(
                config.nav, Path(config.docs_dir), {page.path for page in checked.docs} | checked.files.docs
            ),
        ]
    docs = [page.source for page in language_site.pages.values() if page.source and not page.game]
    shown = in_order([page for page in docs if page.name != HOME], [], checked.docs)
    return [*nav, *_entries(language_site, as_parts(shown))]


def _entries(language_site: LanguageSite, contents: Iterable[Page | Part]) -> Iterator[Any]:
    for entry in contents:
        if isinstance(entry, Part):
            inside = [entry.page, *entry.entries] if entry.page else entry.entries
            yield {str(escape(entry.title)): list(_entries(language_site, inside))}
        else:
            yield f"{language_site.site.names[entry]}.md"


def _published(entries: Iterable[Any], docs: Path, files: set[Path]) -> Iterator[Any]:
    """The project's `nav`, less the other files of `docs` than these, and the sections left empty."""
    for entry in entries:
        for label, target in entry.items() if isinstance(entry, dict) else [(None, entry)]:
            if isinstance(target, list | dict):
                if inside := list(_published(target if isinstance(target, list) else [target], docs, files)):
                    yield {label: inside}
            elif (file := docs / str(target).lstrip("/")) in files or not file.is_file():
                yield target if label is None else {label: target}
