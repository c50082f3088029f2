"""A site is written aside, and takes the place of the last one only once it is whole."""

import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path

_DRAFT = ".rulepress-draft-"


class NotASite(Exception):
    pass


class Staging:
    """As with MkDocs, hidden files in the site's folder, such as `.git`, are left alone."""

    def __init__(self, site: Path) -> None:
        self.site = site
        self._draft: Path | None = None
        if site.is_file() or (_visible(site) and not (site / "sitemap.xml").is_file()):
            raise NotASite(
                f"{site} is not a built site, and a build would wipe it; empty it, or build elsewhere"
            )

    def open(self) -> Path:
        # The draft is inside the site's folder, the one place sure to be writable and on the same disk.
        self.site.mkdir(parents=True, exist_ok=True)
        for abandoned in self.site.glob(f"{_DRAFT}*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        self._draft = Path(tempfile.mkdtemp(prefix=_DRAFT, dir=self.site))
        return self._new

    @property
    def _new(self) -> Path:
        assert self._draft
        return self._draft / "new"

    def add(self, files: Mapping[str, Path | bytes]) -> None:
        for path, content in files.items():
            (self._new / path).parent.mkdir(parents=True, exist_ok=True)
            (self._new / path).write_bytes(content.read_bytes() if isinstance(content, Path) else content)

    def commit(self) -> Path:
        """Only renames stand between the old site and the new."""
        old = self._new.with_name("old")
        old.mkdir()
        fresh = sorted(self._new.iterdir(), key=lambda path: path.name != "sitemap.xml")
        for path in fresh:
            if (self.site / path.name).exists():
                (self.site / path.name).rename(old / path.name)
            path.rename(self.site / path.name)
        for stale in {path.name for path in _visible(self.site)} - {path.name for path in fresh}:
            (self.site / stale).rename(old / stale)
        self.discard()
        return self.site

    def discard(self) -> None:
        if self._draft:
            shutil.rmtree(self._draft, ignore_errors=True)


def _visible(folder: Path) -> list[Path]:
    return [path for path in folder.iterdir() if not path.name.startswith(".")] if folder.is_dir() else []
