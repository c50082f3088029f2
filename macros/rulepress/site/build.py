"""One build of a whole site, from the check to the swap. The plugin has MkDocs write its pages in between."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.utils import CountHandler

from rulepress.load.audience import Audiences
from rulepress.publish import Publication, publish
from rulepress.publish.offline import offline_lists
from rulepress.runtime.progress import progress_shown

from . import material
from .config import NAME, root_of
from .review import refuse_the_impossible
from .staging import NO_JEKYLL, StagedSite, staging

log = logging.getLogger(f"mkdocs.plugins.{NAME}")


def publish_for(config: MkDocsConfig, *, pdf: bool, audiences: Audiences | None) -> Publication:
    """Check the project of this `mkdocs.yml`, and lay out its site."""
    refuse_the_impossible(config)
    publication = publish(
        root_of(config),
        config.theme.get("language", "en"),
        pdf=pdf,
        directory_urls=config.use_directory_urls and not material.uses(config, material.OFFLINE),
        audiences=audiences,
    )
    for note in publication.browser_play.notes:
        log.info(note)
    return publication


@dataclass
class Build:
    """A build that is under way."""

    publication: Publication
    staged: StagedSite
    show_progress: Callable[[float], None]
    warnings: CountHandler | None  # counted only in strict mode
    written: int = 0

    def count_page(self) -> None:
        self.written += 1
        self.show_progress(self.written / len(self.publication.pages))

    def commit(self) -> None:
        """Swap the new site in, unless strict mode forbids it. MkDocs would abort only after writing."""
        if self.warnings and self.warnings.get_counts():
            raise Abort("Aborted with warnings in `strict` mode, so the site was left as it was.")
        self.staged.add(self.publication.files | material.scripts() | {NO_JEKYLL: b""})
        self.staged.add(offline_lists(self.publication.site, self.staged.files()))
        self.staged.commit()


@contextmanager
def building(config: MkDocsConfig, *, pdf: bool, audiences: Audiences | None = None) -> Iterator[Build]:
    """Take the site's folder, then check the book and make all that Rulepress itself makes."""
    warnings, logger = CountHandler(level=logging.WARNING), logging.getLogger("mkdocs")
    logger.addHandler(warnings)
    try:
        with staging(Path(config.site_dir)) as staged:
            publication = publish_for(config, pdf=pdf, audiences=audiences)
            for warning in publication.checked.problems:
                log.warning(warning)
            publication.finish()
            for warning in publication.print_warnings:
                log.warning(warning)
            with progress_shown("Writing pages") as show:
                yield Build(publication, staged, show, warnings if config.strict else None)
    finally:
        logger.removeHandler(warnings)
